<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tiles" tilewidth="16" tileheight="16" tilecount="64" columns="8">
 <image source="tiles.png" width="128" height="128"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="breakable">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10" type="switch">
  <properties>
   <property name="mode" value="hold"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="3" width="10" height="10"/>
  </objectgroup>
 </tile>
 <tile id="11" type="switch">
  <properties>
   <property name="state" value="active"/>
  </properties>
 </tile>
 <tile id="12" type="door">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="13" type="door">
  <properties>
   <property name="state" value="open"/>
  </properties>
 </tile>
 <tile id="14" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="6" width="12" height="9"/>
  </objectgroup>
 </tile>
 <tile id="15" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="7" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="33" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="34" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="35" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="36" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="37" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="38" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="39" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="40" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="41" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="42" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="43" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="44" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="45" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="46" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="3" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="49" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="3" width="11" height="10"/>
  </objectgroup>
 </tile>
 <tile id="50" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="3" width="11" height="10"/>
  </objectgroup>
 </tile>
 <tile id="51" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="3" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="52" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="0" width="6" height="13"/>
  </objectgroup>
 </tile>
 <tile id="53" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="3" width="11" height="10"/>
   <object id="2" x="5" y="0" width="6" height="13"/>
  </objectgroup>
 </tile>
 <tile id="54" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="3" width="11" height="10"/>
   <object id="2" x="5" y="0" width="6" height="13"/>
  </objectgroup>
 </tile>
 <tile id="55" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="3" width="16" height="10"/>
   <object id="2" x="5" y="0" width="6" height="13"/>
  </objectgroup>
 </tile>
 <tile id="56" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="3" width="6" height="13"/>
  </objectgroup>
 </tile>
 <tile id="57" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="3" width="11" height="10"/>
   <object id="2" x="5" y="3" width="6" height="13"/>
  </objectgroup>
 </tile>
 <tile id="58" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="3" width="11" height="10"/>
   <object id="2" x="5" y="3" width="6" height="13"/>
  </objectgroup>
 </tile>
 <tile id="59" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="3" width="16" height="10"/>
   <object id="2" x="5" y="3" width="6" height="13"/>
  </objectgroup>
 </tile>
 <tile id="60" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="0" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="61" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="3" width="11" height="10"/>
   <object id="2" x="5" y="0" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="62" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="3" width="11" height="10"/>
   <object id="2" x="5" y="0" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="63" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="3" width="16" height="10"/>
   <object id="2" x="5" y="0" width="6" height="16"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pond" type="corner" tile="-1">
   <wangcolor name="pond" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
