<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="houses" tilewidth="64" tileheight="64" tilecount="8" columns="8">
 <image source="houses.png" width="512" height="64"/>
 <tile id="0" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="28" width="56" height="34"/>
  </objectgroup>
 </tile>
 <tile id="1" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="28" width="56" height="34"/>
  </objectgroup>
 </tile>
 <tile id="2" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="28" width="56" height="34"/>
  </objectgroup>
 </tile>
 <tile id="3" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="28" width="56" height="34"/>
  </objectgroup>
 </tile>
</tileset>
