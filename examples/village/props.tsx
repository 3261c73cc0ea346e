<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="props" tilewidth="32" tileheight="32" tilecount="8" columns="8">
 <image source="props.png" width="256" height="32"/>
 <tile id="0" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="1" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="2" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="3" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24" width="8" height="6"/>
  </objectgroup>
 </tile>
 <tile id="4" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="19" width="22" height="11"/>
  </objectgroup>
 </tile>
 <tile id="5" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="20" width="28" height="10"/>
  </objectgroup>
 </tile>
</tileset>
