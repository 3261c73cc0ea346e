<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="solid" color="#ff4293dc">
  <property name="friction" type="float" default="1.0"/>
  <property name="conveyor" type="float" default="0.0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="one_way" color="#ff4293dc">
  <property name="friction" type="float" default="1.0"/>
  <property name="conveyor" type="float" default="0.0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="ladder" color="#ff4293dc">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="hazard" color="#ffd43a48">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="pause" type="float" default="0.0"/>
  <property name="phase" type="float" default="0.0"/>
  <property name="damage" type="int" default="0"/>
  <property name="on" type="float" default="0.0"/>
  <property name="off" type="float" default="0.0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="coin" color="#ffffb83d">
  <property name="point_value" type="int" default="1"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="goal" color="#ff45a348">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="checkpoint" color="#ff45a348">
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="spring" color="#ffd066be">
  <property name="height" type="float" default="6.0"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="crumble" color="#ffd066be">
  <property name="delay" type="float" default="0.5"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="walker" color="#ffd43a48">
  <property name="speed" type="float" default="2.0"/>
  <property name="path" type="object" default="0"/>
  <property name="stompable" type="bool" default="true"/>
  <property name="point_value" type="int" default="2"/>
  <property name="health" type="int" default="1"/>
  <property name="chase" type="float" default="0.0"/>
  <property name="jumps" type="float" default="0.0"/>
  <property name="shoots" type="float" default="0.0"/>
  <property name="boss" type="bool" default="false"/>
  <property name="next_phase" type="object" default="0"/>
  <property name="faces" type="string" propertytype="faces" default="right"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="flyer" color="#ffd43a48">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="pause" type="float" default="0.0"/>
  <property name="phase" type="float" default="0.0"/>
  <property name="stompable" type="bool" default="true"/>
  <property name="point_value" type="int" default="2"/>
  <property name="health" type="int" default="1"/>
  <property name="chase" type="float" default="0.0"/>
  <property name="jumps" type="float" default="0.0"/>
  <property name="shoots" type="float" default="0.0"/>
  <property name="boss" type="bool" default="false"/>
  <property name="next_phase" type="object" default="0"/>
  <property name="faces" type="string" propertytype="faces" default="right"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="ball" color="#ffd43a48">
  <property name="speed" type="float" default="4.0"/>
  <property name="gravity" type="bool" default="false"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="mover" color="#ffd066be">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="pause" type="float" default="0.0"/>
  <property name="phase" type="float" default="0.0"/>
  <property name="one_way" type="bool" default="false"/>
  <property name="friction" type="float" default="1.0"/>
  <property name="conveyor" type="float" default="0.0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="key" color="#ffffb83d">
  <property name="colour" type="string" propertytype="colour" default=""/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#ffd066be">
  <property name="colour" type="string" propertytype="colour" default=""/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="food" color="#ffffb83d">
  <property name="nourishment" type="float" default="0.5"/>
  <property name="point_value" type="int" default="1"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="spawner" color="#ffd066be">
  <property name="interval" type="float" default="4.0"/>
  <property name="cap" type="int" default="3"/>
  <property name="nourishment" type="float" default="0.5"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="snake" color="#ffd066be">
  <property name="speed" type="float" default="6.0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="sign" color="#ffd066be">
  <property name="text" type="string" default=""/>
  <property name="speaker" type="string" default=""/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="chime" color="#ffd066be">
  <property name="colour" type="string" propertytype="colour" default=""/>
  <property name="length" type="int" default="4"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="teleporter" color="#ffd066be">
  <property name="target" type="object" default="0"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="switch" color="#ffd066be">
  <property name="sets" type="string" default=""/>
  <property name="mode" type="string" propertytype="mode" default="once"/>
  <property name="seconds" type="float" default="3.0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="trigger" color="#ffd066be">
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="powerup" color="#ffffb83d">
  <property name="air_jumps" type="int" default="0"/>
  <property name="dash" type="bool" default="false"/>
  <property name="attack" type="string" propertytype="attack" default="none"/>
  <property name="wall_jump" type="bool" default="false"/>
  <property name="hero_height" type="float" default="0.9"/>
  <property name="run_speed" type="float" default="9.0"/>
  <property name="jump_height" type="float" default="3.3"/>
  <property name="jump_time" type="float" default="0.35"/>
  <property name="fall_speed" type="float" default="20.0"/>
  <property name="climb_speed" type="float" default="5.0"/>
  <property name="hearts" type="int" default="3"/>
  <property name="heal" type="int" default="0"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="turret" color="#ffd43a48">
  <property name="shoots" type="float" default="2.0"/>
  <property name="phase" type="float" default="0.0"/>
  <property name="faces" type="string" propertytype="faces" default="right"/>
  <property name="stompable" type="bool" default="true"/>
  <property name="point_value" type="int" default="2"/>
  <property name="health" type="int" default="1"/>
  <property name="chase" type="float" default="0.0"/>
  <property name="jumps" type="float" default="0.0"/>
  <property name="boss" type="bool" default="false"/>
  <property name="next_phase" type="object" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="pause" type="float" default="0.0"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="boss_phase" color="#ffd066be">
  <property name="health" type="int" default="1"/>
  <property name="speed" type="float" default="0.0"/>
  <property name="chase" type="float" default="0.0"/>
  <property name="jumps" type="float" default="0.0"/>
  <property name="shoots" type="float" default="0.0"/>
  <property name="stompable" type="bool" default="true"/>
  <property name="next_phase" type="object" default="0"/>
  <property name="sets" type="string" default=""/>
 </objecttype>
 <objecttype name="pushable" color="#ffd066be">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="breakable" color="#ffd066be">
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="prize" color="#ffd066be">
  <property name="point_value" type="int" default="1"/>
  <property name="contains" type="object" default="0"/>
  <property name="sets" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="water" color="#ff4293dc">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="room" color="#ffd066be">
  <property name="title" type="string" default=""/>
  <property name="music" type="string" default=""/>
  <property name="backdrop" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="decoration" color="#ffd066be">
  <property name="when" type="string" default=""/>
 </objecttype>
</objecttypes>
