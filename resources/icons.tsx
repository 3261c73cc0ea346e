<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="icons" tilewidth="16" tileheight="16" tilecount="64" columns="8">
 <image source="icons.png" width="128" height="128"/>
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
 <tile id="28" type="hero_shot">
  <animation>
   <frame tileid="28" duration="60"/>
   <frame tileid="29" duration="60"/>
  </animation>
 </tile>
 <tile id="30" type="enemy_shot">
  <animation>
   <frame tileid="30" duration="70"/>
   <frame tileid="31" duration="70"/>
   <frame tileid="32" duration="70"/>
   <frame tileid="33" duration="70"/>
  </animation>
 </tile>
 <tile id="34" type="slash">
  <animation>
   <frame tileid="34" duration="35"/>
   <frame tileid="35" duration="55"/>
   <frame tileid="36" duration="40"/>
  </animation>
 </tile>
 <tile id="37" type="charge">
  <animation>
   <frame tileid="37" duration="80"/>
   <frame tileid="38" duration="80"/>
   <frame tileid="39" duration="80"/>
   <frame tileid="40" duration="80"/>
   <frame tileid="41" duration="80"/>
  </animation>
 </tile>
 <tile id="42" type="alert"/>
 <tile id="43" type="splash">
  <animation>
   <frame tileid="43" duration="90"/>
   <frame tileid="44" duration="90"/>
   <frame tileid="45" duration="90"/>
   <frame tileid="46" duration="90"/>
  </animation>
 </tile>
 <tile id="47" type="bubble">
  <animation>
   <frame tileid="47" duration="160"/>
   <frame tileid="48" duration="200"/>
   <frame tileid="49" duration="240"/>
   <frame tileid="50" duration="60"/>
  </animation>
 </tile>
 <tile id="51" type="shard">
  <animation>
   <frame tileid="51" duration="80"/>
   <frame tileid="52" duration="80"/>
   <frame tileid="53" duration="80"/>
   <frame tileid="54" duration="80"/>
   <frame tileid="55" duration="80"/>
  </animation>
 </tile>
 <tile id="56" type="ring">
  <animation>
   <frame tileid="56" duration="55"/>
   <frame tileid="57" duration="60"/>
   <frame tileid="58" duration="65"/>
   <frame tileid="59" duration="70"/>
  </animation>
 </tile>
 <tile id="60" type="talk"/>
 <tile id="61" type="boss"/>
 <tile id="62" type="more"/>
</tileset>
