<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="frost" tilewidth="16" tileheight="16" tilecount="304" columns="16">
 <image source="frost.png" width="256" height="304"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="47" probability="0.35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="48" probability="0.35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="49" probability="0.35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="50" probability="0.35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="51" probability="0.35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="52" probability="0.35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="53" probability="0.08">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="54" probability="0.015">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="55" probability="0.015">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="56" probability="0.02">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="57" probability="0.6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="58" probability="0.6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="59" probability="0.25">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="60" probability="0.5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="61" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="62" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="63" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="part" value="slope_up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="part" value="slope_down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="part" value="under_up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="67">
  <properties>
   <property name="part" value="under_down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="part" value="gentle_up_low"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="part" value="gentle_up_high"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <properties>
   <property name="part" value="gentle_down_high"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="71">
  <properties>
   <property name="part" value="gentle_down_low"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="72">
  <properties>
   <property name="part" value="under_gentle_up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="73">
  <properties>
   <property name="part" value="under_gentle_down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="74" type="one_way">
  <properties>
   <property name="part" value="one_way_left"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="75" type="one_way">
  <properties>
   <property name="part" value="one_way_middle"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="76" type="one_way">
  <properties>
   <property name="part" value="one_way_right"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="77" type="one_way">
  <properties>
   <property name="part" value="one_way_single"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="78" type="ladder">
  <properties>
   <property name="part" value="ladder"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="79" type="ladder">
  <properties>
   <property name="part" value="ladder_top"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="80" type="hazard">
  <properties>
   <property name="part" value="spikes"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="9" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="81" type="hazard">
  <properties>
   <property name="part" value="liquid_top"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="5" width="16" height="11"/>
  </objectgroup>
  <animation>
   <frame tileid="81" duration="180"/>
   <frame tileid="82" duration="180"/>
   <frame tileid="83" duration="180"/>
   <frame tileid="84" duration="180"/>
  </animation>
 </tile>
 <tile id="82" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="5" width="16" height="11"/>
  </objectgroup>
 </tile>
 <tile id="83" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="5" width="16" height="11"/>
  </objectgroup>
 </tile>
 <tile id="84" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="5" width="16" height="11"/>
  </objectgroup>
 </tile>
 <tile id="85" type="hazard">
  <properties>
   <property name="part" value="liquid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="85" duration="180"/>
   <frame tileid="86" duration="180"/>
   <frame tileid="87" duration="180"/>
   <frame tileid="88" duration="180"/>
  </animation>
 </tile>
 <tile id="86" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="87" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="88" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="96">
  <properties>
   <property name="part" value="wall"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="part" value="wall_rimed"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="part" value="wall_cracked"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="part" value="wall_streaked"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="part" value="wall_top"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="part" value="wall_bottom"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="part" value="wall_left"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="part" value="wall_right"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="part" value="wall_top_left"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="part" value="wall_top_right"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="part" value="wall_bottom_left"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="part" value="wall_bottom_right"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="part" value="floor_drift"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="part" value="floor_grass"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="part" value="floor_reeds"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="part" value="floor_snowdrops"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="part" value="floor_heather"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="part" value="floor_sapling"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="part" value="floor_snowballs"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="part" value="floor_pebbles"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="part" value="floor_rock"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="part" value="floor_sledge"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="part" value="floor_stump"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="part" value="floor_cairn"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="part" value="floor_marker"/>
  </properties>
  <animation>
   <frame tileid="124" duration="220"/>
   <frame tileid="125" duration="220"/>
   <frame tileid="126" duration="220"/>
   <frame tileid="127" duration="220"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="part" value="ceiling_rime"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="part" value="ceiling_roots"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="part" value="ceiling_lichen"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="part" value="ceiling_rope"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="part" value="ceiling_net"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="part" value="ceiling_bunting"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="part" value="ceiling_lantern"/>
  </properties>
  <animation>
   <frame tileid="134" duration="220"/>
   <frame tileid="135" duration="220"/>
   <frame tileid="136" duration="220"/>
   <frame tileid="137" duration="220"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="part" value="mural_window"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="part" value="mural_snowflake"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="part" value="mural_fish"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="part" value="mural_mammoth"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="part" value="mural_skis"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="part" value="mural_boards"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="part" value="mural_lamp"/>
  </properties>
  <animation>
   <frame tileid="150" duration="220"/>
   <frame tileid="151" duration="220"/>
   <frame tileid="152" duration="220"/>
   <frame tileid="153" duration="220"/>
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="part" value="cabin_0_0"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="part" value="cabin_1_0"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="part" value="cabin_2_0"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="part" value="cabin_3_0"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="part" value="fir_0_0"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="part" value="fir_1_0"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="part" value="fir_2_0"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="part" value="snowman_0_0"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="part" value="snowman_1_0"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="part" value="fence_0_0"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="part" value="fence_1_0"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="part" value="fence_2_0"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="part" value="birch_0_0"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="part" value="birch_1_0"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="part" value="cabin_0_1"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="part" value="cabin_1_1"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="part" value="cabin_2_1"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="part" value="cabin_3_1"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="part" value="fir_0_1"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="part" value="fir_1_1"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="part" value="fir_2_1"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="part" value="snowman_0_1"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="part" value="snowman_1_1"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="part" value="goal_arch_0_0"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="part" value="goal_arch_1_0"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="part" value="goal_arch_2_0"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="part" value="birch_0_1"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="part" value="birch_1_1"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="part" value="cabin_0_2"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="part" value="cabin_1_2"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="part" value="cabin_2_2"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="part" value="cabin_3_2"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="part" value="fir_0_2"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="part" value="fir_1_2"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="part" value="fir_2_2"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="part" value="snowbank_0_0"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="part" value="snowbank_1_0"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="part" value="goal_arch_0_1"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="part" value="goal_arch_1_1"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="part" value="goal_arch_2_1"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="part" value="birch_0_2"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="part" value="birch_1_2"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="part" value="cabin_0_3"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="part" value="cabin_1_3"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="part" value="cabin_2_3"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="part" value="cabin_3_3"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="part" value="goal_arch_0_2"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="part" value="goal_arch_1_2"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="part" value="goal_arch_2_2"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="225">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="226">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="227">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="228">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="229">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="230">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="231">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="232">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="233">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="234">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="235">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="236">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="237">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="238">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="239">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="240">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="241">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="242">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="243">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="244">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="245">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="246">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="247">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="248">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="249">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="250">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="251">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="252">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="253">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="254">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="255">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="256">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="257">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="258">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="259">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="260">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="261">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="262">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="263">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="264">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="265">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="266">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="267">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="268">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="269">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="270">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="271" probability="0.35">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="272" probability="0.35">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="273" probability="0.35">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="274" probability="0.35">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="275" probability="0.35">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="276" probability="0.35">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="277" probability="0.08">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="278" probability="0.015">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="279" probability="0.015">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="280" probability="0.02">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="281" probability="0.6">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="282" probability="0.6">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="283" probability="0.25">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="284" probability="0.5">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="285" probability="0.7">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="286" probability="0.7">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="287" probability="0.7">
  <properties>
   <property name="friction" type="float" value="0.15"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="288">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_slope_up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="289">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_slope_down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="290">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_under_up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="291">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_under_down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="292">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_gentle_up_low"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="293">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_gentle_up_high"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="294">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_gentle_down_high"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="295">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_gentle_down_low"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="296">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_under_gentle_up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="297">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_under_gentle_down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="298" type="one_way">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_one_way_left"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="299" type="one_way">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_one_way_middle"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="300" type="one_way">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_one_way_right"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="301" type="one_way">
  <properties>
   <property name="friction" type="float" value="0.15"/>
   <property name="part" value="ice_one_way_single"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="ground" type="mixed" tile="0">
   <wangcolor name="ground" color="#fffaf0" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="57" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="59" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="60" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="61" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="63" wangid="1,0,0,0,1,1,1,1"/>
  </wangset>
  <wangset name="ice" type="mixed" tile="224">
   <wangcolor name="ice" color="#7ccbf2" tile="224" probability="1"/>
   <wangtile tileid="224" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="225" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="229" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="230" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="231" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="232" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="233" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="234" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="235" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="236" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="237" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="238" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="239" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="240" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="241" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="242" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="243" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="244" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="245" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="246" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="247" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="248" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="249" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="250" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="251" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="252" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="253" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="254" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="255" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="256" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="257" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="258" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="259" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="261" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="262" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="263" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="264" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="265" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="266" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="267" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="268" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="269" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="270" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="271" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="272" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="273" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="274" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="275" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="276" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="277" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="278" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="279" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="280" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="281" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="282" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="283" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="284" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="285" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="286" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="287" wangid="1,0,0,0,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
