<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="icons" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="icons.png" width="128" height="64"/>
 <tile id="0" type="heart"/>
 <tile id="1" type="heart_empty"/>
 <tile id="2" type="coin"/>
 <tile id="3" type="clock"/>
 <tile id="4" type="star"/>
 <tile id="5" type="star_empty"/>
 <tile id="6" type="lock"/>
 <tile id="7" type="life"/>
 <tile id="8" type="hunger"/>
 <tile id="9" type="slot"/>
 <tile id="10" type="cursor"/>
 <tile id="11" type="dust">
  <animation>
   <frame tileid="11" duration="70"/>
   <frame tileid="12" duration="70"/>
   <frame tileid="13" duration="70"/>
   <frame tileid="14" duration="70"/>
  </animation>
 </tile>
 <tile id="15" type="sparkle">
  <animation>
   <frame tileid="15" duration="65"/>
   <frame tileid="16" duration="65"/>
   <frame tileid="17" duration="65"/>
   <frame tileid="18" duration="65"/>
  </animation>
 </tile>
 <tile id="19" type="burst">
  <animation>
   <frame tileid="19" duration="60"/>
   <frame tileid="20" duration="60"/>
   <frame tileid="21" duration="60"/>
   <frame tileid="22" duration="60"/>
  </animation>
 </tile>
 <tile id="23" type="scroll_wall">
  <animation>
   <frame tileid="23" duration="100"/>
   <frame tileid="24" duration="100"/>
   <frame tileid="25" duration="100"/>
   <frame tileid="26" duration="100"/>
  </animation>
 </tile>
 <tile id="27" type="panel"/>
</tileset>
