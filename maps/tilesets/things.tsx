<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="things" tilewidth="16" tileheight="16" tilecount="96" columns="8">
 <image source="things.png" width="128" height="192"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="one_way"/>
 <tile id="2" type="ladder"/>
 <tile id="3" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="9" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="4" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="2" width="12" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="45"/>
   <frame tileid="5" duration="45"/>
   <frame tileid="6" duration="45"/>
  </animation>
 </tile>
 <tile id="7" type="coin">
  <animation>
   <frame tileid="7" duration="220"/>
   <frame tileid="8" duration="100"/>
   <frame tileid="9" duration="80"/>
   <frame tileid="10" duration="100"/>
  </animation>
 </tile>
 <tile id="11" type="coin">
  <properties>
   <property name="point_value" type="int" value="5"/>
  </properties>
  <animation>
   <frame tileid="11" duration="500"/>
   <frame tileid="12" duration="120"/>
   <frame tileid="13" duration="140"/>
   <frame tileid="12" duration="120"/>
  </animation>
 </tile>
 <tile id="14" type="coin">
  <properties>
   <property name="point_value" type="int" value="25"/>
  </properties>
  <animation>
   <frame tileid="14" duration="170"/>
   <frame tileid="15" duration="170"/>
   <frame tileid="16" duration="170"/>
   <frame tileid="17" duration="170"/>
  </animation>
 </tile>
 <tile id="18" type="goal">
  <animation>
   <frame tileid="18" duration="130"/>
   <frame tileid="19" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="21" duration="130"/>
  </animation>
 </tile>
 <tile id="22" type="goal">
  <animation>
   <frame tileid="22" duration="600"/>
   <frame tileid="25" duration="400"/>
  </animation>
 </tile>
 <tile id="23" type="goal">
  <properties>
   <property name="state" value="active"/>
  </properties>
  <animation>
   <frame tileid="23" duration="200"/>
   <frame tileid="24" duration="200"/>
  </animation>
 </tile>
 <tile id="26" type="player"/>
 <tile id="27" type="checkpoint"/>
 <tile id="28" type="checkpoint">
  <properties>
   <property name="state" value="active"/>
  </properties>
  <animation>
   <frame tileid="28" duration="140"/>
   <frame tileid="29" duration="140"/>
   <frame tileid="30" duration="140"/>
  </animation>
 </tile>
 <tile id="31" type="spring"/>
 <tile id="32" type="spring">
  <properties>
   <property name="state" value="active"/>
  </properties>
 </tile>
 <tile id="33" type="crumble"/>
 <tile id="34" type="walker">
  <animation>
   <frame tileid="34" duration="120"/>
   <frame tileid="35" duration="120"/>
   <frame tileid="36" duration="120"/>
   <frame tileid="37" duration="120"/>
  </animation>
 </tile>
 <tile id="38" type="walker">
  <animation>
   <frame tileid="38" duration="140"/>
   <frame tileid="39" duration="180"/>
   <frame tileid="38" duration="140"/>
   <frame tileid="40" duration="180"/>
  </animation>
 </tile>
 <tile id="41" type="walker">
  <animation>
   <frame tileid="41" duration="140"/>
   <frame tileid="42" duration="140"/>
   <frame tileid="43" duration="140"/>
   <frame tileid="44" duration="140"/>
  </animation>
 </tile>
 <tile id="45" type="walker">
  <properties>
   <property name="stompable" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="45" duration="120"/>
   <frame tileid="46" duration="120"/>
   <frame tileid="47" duration="120"/>
   <frame tileid="48" duration="120"/>
  </animation>
 </tile>
 <tile id="49" type="flyer">
  <animation>
   <frame tileid="49" duration="50"/>
   <frame tileid="50" duration="50"/>
   <frame tileid="51" duration="50"/>
   <frame tileid="50" duration="50"/>
  </animation>
 </tile>
 <tile id="52" type="flyer">
  <animation>
   <frame tileid="52" duration="130"/>
   <frame tileid="53" duration="70"/>
   <frame tileid="54" duration="130"/>
   <frame tileid="53" duration="70"/>
  </animation>
 </tile>
 <tile id="55" type="flyer">
  <animation>
   <frame tileid="55" duration="130"/>
   <frame tileid="56" duration="130"/>
   <frame tileid="57" duration="130"/>
  </animation>
 </tile>
 <tile id="58" type="ball"/>
 <tile id="59" type="mover">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="7"/>
  </objectgroup>
 </tile>
 <tile id="60" type="key"/>
 <tile id="61" type="key">
  <properties>
   <property name="colour" value="red"/>
  </properties>
 </tile>
 <tile id="62" type="key">
  <properties>
   <property name="colour" value="blue"/>
  </properties>
 </tile>
 <tile id="63" type="key">
  <properties>
   <property name="colour" value="green"/>
  </properties>
 </tile>
 <tile id="64" type="key">
  <properties>
   <property name="colour" value="yellow"/>
  </properties>
 </tile>
 <tile id="65" type="door"/>
 <tile id="66" type="door">
  <properties>
   <property name="colour" value="red"/>
  </properties>
 </tile>
 <tile id="67" type="door">
  <properties>
   <property name="colour" value="blue"/>
  </properties>
 </tile>
 <tile id="68" type="door">
  <properties>
   <property name="colour" value="green"/>
  </properties>
 </tile>
 <tile id="69" type="door">
  <properties>
   <property name="colour" value="yellow"/>
  </properties>
 </tile>
 <tile id="70" type="teleporter">
  <animation>
   <frame tileid="70" duration="100"/>
   <frame tileid="71" duration="100"/>
   <frame tileid="72" duration="100"/>
   <frame tileid="73" duration="100"/>
  </animation>
 </tile>
 <tile id="74" type="sign"/>
 <tile id="75" type="sign">
  <animation>
   <frame tileid="75" duration="1800"/>
   <frame tileid="76" duration="160"/>
  </animation>
 </tile>
 <tile id="77" type="sign">
  <animation>
   <frame tileid="77" duration="2300"/>
   <frame tileid="78" duration="180"/>
  </animation>
 </tile>
 <tile id="79" type="food"/>
 <tile id="80" type="food"/>
 <tile id="81" type="food"/>
 <tile id="82" type="spawner">
  <animation>
   <frame tileid="82" duration="500"/>
   <frame tileid="83" duration="500"/>
  </animation>
 </tile>
 <tile id="84" type="chime"/>
 <tile id="85" type="chime">
  <properties>
   <property name="state" value="active"/>
  </properties>
 </tile>
 <tile id="86" type="snake">
  <animation>
   <frame tileid="86" duration="900"/>
   <frame tileid="88" duration="220"/>
  </animation>
 </tile>
 <tile id="87" type="snake">
  <properties>
   <property name="state" value="body"/>
  </properties>
 </tile>
 <tile id="89" type="breakable">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
</tileset>
