<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="hazard" color="#ffd43a48">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="pause" type="float" default="0.0"/>
  <property name="phase" type="float" default="0.0"/>
 </objecttype>
 <objecttype name="coin" color="#ffffb83d">
  <property name="point_value" type="int" default="1"/>
 </objecttype>
 <objecttype name="spring" color="#ffd066be">
  <property name="height" type="float" default="6.0"/>
 </objecttype>
 <objecttype name="crumble" color="#ffd066be">
  <property name="delay" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="walker" color="#ffd43a48">
  <property name="speed" type="float" default="2.0"/>
  <property name="path" type="object" default="0"/>
  <property name="stompable" type="bool" default="true"/>
  <property name="point_value" type="int" default="2"/>
 </objecttype>
 <objecttype name="flyer" color="#ffd43a48">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="pause" type="float" default="0.0"/>
  <property name="phase" type="float" default="0.0"/>
  <property name="stompable" type="bool" default="true"/>
  <property name="point_value" type="int" default="2"/>
 </objecttype>
 <objecttype name="ball" color="#ffd43a48">
  <property name="speed" type="float" default="4.0"/>
  <property name="gravity" type="bool" default="false"/>
 </objecttype>
 <objecttype name="mover" color="#ffd066be">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3.0"/>
  <property name="pause" type="float" default="0.0"/>
  <property name="phase" type="float" default="0.0"/>
  <property name="one_way" type="bool" default="false"/>
 </objecttype>
 <objecttype name="key" color="#ffffb83d">
  <property name="colour" type="string" propertytype="colour" default=""/>
 </objecttype>
 <objecttype name="door" color="#ffd066be">
  <property name="colour" type="string" propertytype="colour" default=""/>
 </objecttype>
 <objecttype name="food" color="#ffffb83d">
  <property name="nourishment" type="float" default="0.5"/>
  <property name="point_value" type="int" default="1"/>
 </objecttype>
 <objecttype name="spawner" color="#ffd066be">
  <property name="interval" type="float" default="4.0"/>
  <property name="cap" type="int" default="3"/>
  <property name="nourishment" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="snake" color="#ffd066be">
  <property name="speed" type="float" default="6.0"/>
 </objecttype>
 <objecttype name="sign" color="#ffd066be">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="chime" color="#ffd066be">
  <property name="colour" type="string" propertytype="colour" default=""/>
  <property name="length" type="int" default="4"/>
 </objecttype>
 <objecttype name="teleporter" color="#ffd066be">
  <property name="target" type="object" default="0"/>
 </objecttype>
</objecttypes>
