<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="things" tilewidth="16" tileheight="16" tilecount="184" columns="8">
 <image source="things.png" width="128" height="368"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="one_way"/>
 <tile id="2" type="ladder"/>
 <tile id="3" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="9" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="4" type="hazard">
  <properties>
   <property name="part" value="saw"/>
  </properties>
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
 <tile id="90" type="switch">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="3" width="12" height="13"/>
  </objectgroup>
 </tile>
 <tile id="91" type="switch">
  <properties>
   <property name="state" value="active"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="3" width="12" height="13"/>
  </objectgroup>
 </tile>
 <tile id="92" type="switch">
  <properties>
   <property name="mode" value="toggle"/>
   <property name="part" value="toggle"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="3" width="12" height="13"/>
  </objectgroup>
 </tile>
 <tile id="93" type="switch">
  <properties>
   <property name="state" value="active"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="3" width="12" height="13"/>
  </objectgroup>
 </tile>
 <tile id="94" type="switch">
  <properties>
   <property name="mode" value="hold"/>
   <property name="part" value="hold"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="95" type="switch">
  <properties>
   <property name="state" value="active"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="96" type="switch">
  <properties>
   <property name="mode" value="timed"/>
   <property name="part" value="timed"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="1" width="12" height="15"/>
  </objectgroup>
 </tile>
 <tile id="97" type="switch">
  <properties>
   <property name="state" value="active"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="1" width="12" height="15"/>
  </objectgroup>
  <animation>
   <frame tileid="97" duration="125"/>
   <frame tileid="98" duration="125"/>
   <frame tileid="99" duration="125"/>
   <frame tileid="100" duration="125"/>
  </animation>
 </tile>
 <tile id="101" type="trigger">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="102" type="powerup">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="1" width="14" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="102" duration="170"/>
   <frame tileid="103" duration="170"/>
   <frame tileid="104" duration="170"/>
   <frame tileid="105" duration="170"/>
  </animation>
 </tile>
 <tile id="106" type="powerup">
  <properties>
   <property name="air_jumps" type="int" value="1"/>
   <property name="part" value="air_jumps"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="1" width="14" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="106" duration="170"/>
   <frame tileid="107" duration="170"/>
   <frame tileid="108" duration="170"/>
   <frame tileid="109" duration="170"/>
  </animation>
 </tile>
 <tile id="110" type="powerup">
  <properties>
   <property name="dash" type="bool" value="true"/>
   <property name="part" value="dash"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="1" width="14" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="110" duration="170"/>
   <frame tileid="111" duration="170"/>
   <frame tileid="112" duration="170"/>
   <frame tileid="113" duration="170"/>
  </animation>
 </tile>
 <tile id="114" type="powerup">
  <properties>
   <property name="attack" value="melee"/>
   <property name="part" value="melee"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="1" width="14" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="114" duration="170"/>
   <frame tileid="115" duration="170"/>
   <frame tileid="116" duration="170"/>
   <frame tileid="117" duration="170"/>
  </animation>
 </tile>
 <tile id="118" type="powerup">
  <properties>
   <property name="attack" value="shoot"/>
   <property name="part" value="shoot"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="1" width="14" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="118" duration="170"/>
   <frame tileid="119" duration="170"/>
   <frame tileid="120" duration="170"/>
   <frame tileid="121" duration="170"/>
  </animation>
 </tile>
 <tile id="122" type="powerup">
  <properties>
   <property name="heal" type="int" value="1"/>
   <property name="part" value="heal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="1" width="14" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="122" duration="170"/>
   <frame tileid="123" duration="170"/>
   <frame tileid="124" duration="170"/>
   <frame tileid="125" duration="170"/>
  </animation>
 </tile>
 <tile id="126" type="turret">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="3" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="127" type="turret">
  <properties>
   <property name="state" value="active"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="3" width="14" height="13"/>
  </objectgroup>
  <animation>
   <frame tileid="127" duration="70"/>
   <frame tileid="128" duration="70"/>
  </animation>
 </tile>
 <tile id="129" type="pushable">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="130" type="prize">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="130" duration="700"/>
   <frame tileid="131" duration="80"/>
   <frame tileid="132" duration="80"/>
   <frame tileid="133" duration="80"/>
  </animation>
 </tile>
 <tile id="134" type="prize">
  <properties>
   <property name="state" value="active"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="135" type="water">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="135" duration="240"/>
   <frame tileid="136" duration="240"/>
   <frame tileid="137" duration="240"/>
   <frame tileid="138" duration="240"/>
  </animation>
 </tile>
 <tile id="139" type="water">
  <properties>
   <property name="state" value="surface"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="139" duration="120"/>
   <frame tileid="140" duration="120"/>
   <frame tileid="141" duration="120"/>
   <frame tileid="142" duration="120"/>
   <frame tileid="143" duration="120"/>
   <frame tileid="144" duration="120"/>
   <frame tileid="145" duration="120"/>
   <frame tileid="146" duration="120"/>
  </animation>
 </tile>
 <tile id="147" type="solid">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="148" type="solid">
  <properties>
   <property name="conveyor" type="float" value="4"/>
   <property name="part" value="belt_right"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="148" duration="31"/>
   <frame tileid="149" duration="31"/>
   <frame tileid="150" duration="31"/>
   <frame tileid="151" duration="31"/>
  </animation>
 </tile>
 <tile id="152" type="solid">
  <properties>
   <property name="conveyor" type="float" value="-4"/>
   <property name="part" value="belt_left"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="152" duration="31"/>
   <frame tileid="153" duration="31"/>
   <frame tileid="154" duration="31"/>
   <frame tileid="155" duration="31"/>
  </animation>
 </tile>
 <tile id="156" type="hazard">
  <properties>
   <property name="damage" type="int" value="1"/>
   <property name="part" value="thorns"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="7" width="12" height="9"/>
  </objectgroup>
 </tile>
 <tile id="157" type="hazard">
  <properties>
   <property name="off" type="float" value="1.5"/>
   <property name="on" type="float" value="1.5"/>
   <property name="part" value="flame"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="2" width="8" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="157" duration="70"/>
   <frame tileid="158" duration="70"/>
   <frame tileid="159" duration="70"/>
   <frame tileid="160" duration="70"/>
  </animation>
 </tile>
 <tile id="161" type="hazard">
  <properties>
   <property name="state" value="off"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="2" width="8" height="14"/>
  </objectgroup>
 </tile>
 <tile id="162" type="hazard">
  <properties>
   <property name="state" value="warning"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="2" width="8" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="162" duration="70"/>
   <frame tileid="163" duration="70"/>
   <frame tileid="164" duration="70"/>
  </animation>
 </tile>
 <tile id="165" type="walker">
  <properties>
   <property name="boss" type="bool" value="true"/>
   <property name="health" type="int" value="6"/>
   <property name="part" value="boss"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="2" width="14" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="165" duration="150"/>
   <frame tileid="166" duration="150"/>
   <frame tileid="167" duration="150"/>
   <frame tileid="168" duration="150"/>
  </animation>
 </tile>
 <tile id="169" type="flyer">
  <properties>
   <property name="chase" type="float" value="7"/>
   <property name="part" value="chaser"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="1" width="12" height="13"/>
  </objectgroup>
  <animation>
   <frame tileid="169" duration="110"/>
   <frame tileid="170" duration="110"/>
   <frame tileid="171" duration="110"/>
  </animation>
 </tile>
 <tile id="172" type="sign">
  <properties>
   <property name="part" value="speaker"/>
   <property name="speaker" value="Villager"/>
  </properties>
  <animation>
   <frame tileid="172" duration="1100"/>
   <frame tileid="173" duration="140"/>
   <frame tileid="172" duration="700"/>
   <frame tileid="174" duration="170"/>
   <frame tileid="175" duration="170"/>
   <frame tileid="174" duration="170"/>
   <frame tileid="175" duration="170"/>
  </animation>
 </tile>
 <tile id="176" type="door">
  <properties>
   <property name="part" value="gate"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="177" type="door">
  <properties>
   <property name="state" value="open"/>
  </properties>
 </tile>
</tileset>
