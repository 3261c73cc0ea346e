<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="hero" tilewidth="24" tileheight="24" tilecount="64" columns="8">
 <image source="hero.png" width="192" height="192"/>
 <tile id="0" type="idle">
  <objectgroup draworder="index" id="2">
   <object id="1" x="6.5" y="9.5" width="11" height="14.5"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="520"/>
   <frame tileid="1" duration="140"/>
   <frame tileid="2" duration="380"/>
   <frame tileid="0" duration="520"/>
   <frame tileid="1" duration="140"/>
   <frame tileid="2" duration="380"/>
   <frame tileid="0" duration="260"/>
   <frame tileid="3" duration="110"/>
  </animation>
 </tile>
 <tile id="4" type="run">
  <animation>
   <frame tileid="4" duration="65"/>
   <frame tileid="5" duration="65"/>
   <frame tileid="6" duration="65"/>
   <frame tileid="7" duration="65"/>
   <frame tileid="8" duration="65"/>
   <frame tileid="9" duration="65"/>
  </animation>
 </tile>
 <tile id="10" type="rise">
  <animation>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
  </animation>
 </tile>
 <tile id="12" type="fall">
  <animation>
   <frame tileid="12" duration="90"/>
   <frame tileid="13" duration="90"/>
  </animation>
 </tile>
 <tile id="14" type="climb">
  <animation>
   <frame tileid="14" duration="110"/>
   <frame tileid="15" duration="110"/>
   <frame tileid="16" duration="110"/>
   <frame tileid="15" duration="110"/>
  </animation>
 </tile>
 <tile id="17" type="wall">
  <animation>
   <frame tileid="17" duration="100"/>
   <frame tileid="18" duration="100"/>
  </animation>
 </tile>
 <tile id="19" type="die">
  <animation>
   <frame tileid="19" duration="110"/>
   <frame tileid="20" duration="110"/>
  </animation>
 </tile>
 <tile id="21" type="ride">
  <animation>
   <frame tileid="21" duration="160"/>
   <frame tileid="22" duration="160"/>
  </animation>
 </tile>
 <tile id="23" type="cheer">
  <animation>
   <frame tileid="23" duration="200"/>
   <frame tileid="24" duration="200"/>
  </animation>
 </tile>
 <tile id="25" type="dash">
  <animation>
   <frame tileid="25" duration="50"/>
   <frame tileid="26" duration="50"/>
  </animation>
 </tile>
 <tile id="27" type="swim">
  <animation>
   <frame tileid="27" duration="130"/>
   <frame tileid="28" duration="130"/>
   <frame tileid="29" duration="130"/>
   <frame tileid="30" duration="130"/>
  </animation>
 </tile>
 <tile id="31" type="attack">
  <animation>
   <frame tileid="31" duration="30"/>
   <frame tileid="32" duration="75"/>
   <frame tileid="33" duration="45"/>
  </animation>
 </tile>
 <tile id="34" type="push">
  <animation>
   <frame tileid="34" duration="150"/>
   <frame tileid="35" duration="150"/>
   <frame tileid="36" duration="150"/>
   <frame tileid="37" duration="150"/>
  </animation>
 </tile>
 <tile id="38" type="flip">
  <animation>
   <frame tileid="38" duration="75"/>
   <frame tileid="39" duration="75"/>
   <frame tileid="40" duration="75"/>
   <frame tileid="41" duration="75"/>
  </animation>
 </tile>
 <tile id="42" type="idle_down">
  <animation>
   <frame tileid="42" duration="700"/>
   <frame tileid="43" duration="400"/>
   <frame tileid="42" duration="700"/>
   <frame tileid="43" duration="400"/>
   <frame tileid="42" duration="300"/>
   <frame tileid="44" duration="110"/>
  </animation>
 </tile>
 <tile id="45" type="run_down">
  <animation>
   <frame tileid="45" duration="95"/>
   <frame tileid="46" duration="95"/>
   <frame tileid="47" duration="95"/>
   <frame tileid="48" duration="95"/>
  </animation>
 </tile>
 <tile id="49" type="attack_down">
  <animation>
   <frame tileid="49" duration="30"/>
   <frame tileid="50" duration="75"/>
   <frame tileid="51" duration="95"/>
  </animation>
 </tile>
 <tile id="52" type="idle_up">
  <animation>
   <frame tileid="52" duration="700"/>
   <frame tileid="53" duration="400"/>
   <frame tileid="52" duration="700"/>
   <frame tileid="53" duration="400"/>
  </animation>
 </tile>
 <tile id="54" type="run_up">
  <animation>
   <frame tileid="54" duration="95"/>
   <frame tileid="55" duration="95"/>
   <frame tileid="56" duration="95"/>
   <frame tileid="57" duration="95"/>
  </animation>
 </tile>
 <tile id="58" type="attack_up">
  <animation>
   <frame tileid="58" duration="30"/>
   <frame tileid="59" duration="75"/>
   <frame tileid="60" duration="95"/>
  </animation>
 </tile>
</tileset>
