<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dugan_manse_props" tilewidth="128" tileheight="96" tilecount="80" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="alt" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/padded_door.png" width="32" height="64"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/padded_door_alt.png" width="32" height="64"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="alt" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/padded_door_v.png" width="32" height="64"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/padded_door_v_alt.png" width="32" height="64"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="alt" type="int" value="5"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/gilt_door.png" width="64" height="64"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/gilt_door_alt.png" width="64" height="64"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="alt" type="int" value="7"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/garage_doors.png" width="96" height="64"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/garage_doors_alt.png" width="96" height="64"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="alt" type="int" value="9"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/dumbwaiter.png" width="32" height="64"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/dumbwaiter_alt.png" width="32" height="64"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/bricked_window.png" width="32" height="64"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/yard_gate.png" width="64" height="64"/>
 </tile>
 <tile id="12">
  <image source="../../assets/art/dugan_manse/gilt_miner.png" width="32" height="64"/>
 </tile>
 <tile id="13">
  <image source="../../assets/art/dugan_manse/stuffed_bear.png" width="32" height="64"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/mags_portrait.png" width="64" height="64"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/tiger_rug.png" width="96" height="64"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="alt" type="int" value="17"/>
  </properties>
  <image source="../../assets/art/dugan_manse/flamingo_lamp.png" width="32" height="64"/>
 </tile>
 <tile id="17">
  <image source="../../assets/art/dugan_manse/flamingo_lamp_alt.png" width="32" height="64"/>
 </tile>
 <tile id="18">
  <image source="../../assets/art/dugan_manse/plush_sofa.png" width="64" height="32"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="alt" type="int" value="20"/>
  </properties>
  <image source="../../assets/art/dugan_manse/shovel_case.png" width="32" height="64"/>
 </tile>
 <tile id="20">
  <image source="../../assets/art/dugan_manse/shovel_case_alt.png" width="32" height="64"/>
 </tile>
 <tile id="21">
  <image source="../../assets/art/dugan_manse/plush_drapes.png" width="32" height="64"/>
 </tile>
 <tile id="22">
  <image source="../../assets/art/dugan_manse/billiard_table.png" width="128" height="96"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/cue_rack.png" width="32" height="64"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/scoreboard.png" width="64" height="32"/>
 </tile>
 <tile id="25">
  <image source="../../assets/art/dugan_manse/back_bar.png" width="96" height="64"/>
 </tile>
 <tile id="26">
  <image source="../../assets/art/dugan_manse/bar_counter.png" width="128" height="64"/>
 </tile>
 <tile id="27">
  <image source="../../assets/art/dugan_manse/bar_stool.png" width="32" height="32"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="alt" type="int" value="29"/>
  </properties>
  <image source="../../assets/art/dugan_manse/till.png" width="32" height="32"/>
 </tile>
 <tile id="29">
  <image source="../../assets/art/dugan_manse/till_alt.png" width="32" height="32"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="alt" type="int" value="31"/>
  </properties>
  <image source="../../assets/art/dugan_manse/fruit_machine.png" width="32" height="64"/>
 </tile>
 <tile id="31">
  <image source="../../assets/art/dugan_manse/fruit_machine_alt.png" width="32" height="64"/>
 </tile>
 <tile id="32">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/neon_sign.png" width="64" height="32"/>
 </tile>
 <tile id="33">
  <image source="../../assets/art/dugan_manse/gun_wall.png" width="96" height="64"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="alt" type="int" value="35"/>
  </properties>
  <image source="../../assets/art/dugan_manse/vestment_press.png" width="32" height="64"/>
 </tile>
 <tile id="35">
  <image source="../../assets/art/dugan_manse/vestment_press_alt.png" width="32" height="64"/>
 </tile>
 <tile id="36">
  <image source="../../assets/art/dugan_manse/tailors_dummy.png" width="32" height="64"/>
 </tile>
 <tile id="37">
  <image source="../../assets/art/dugan_manse/violin_cases.png" width="64" height="32"/>
 </tile>
 <tile id="38">
  <image source="../../assets/art/dugan_manse/gun_bench.png" width="64" height="32"/>
 </tile>
 <tile id="39">
  <image source="../../assets/art/dugan_manse/hearse.png" width="128" height="64"/>
 </tile>
 <tile id="40">
  <image source="../../assets/art/dugan_manse/petrol_pump.png" width="32" height="64"/>
 </tile>
 <tile id="41">
  <image source="../../assets/art/dugan_manse/tyres.png" width="32" height="64"/>
 </tile>
 <tile id="42">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/tool_board.png" width="64" height="32"/>
 </tile>
 <tile id="43">
  <image source="../../assets/art/dugan_manse/cement_mixer.png" width="64" height="64"/>
 </tile>
 <tile id="44">
  <image source="../../assets/art/dugan_manse/coal_wagon.png" width="128" height="64"/>
 </tile>
 <tile id="45">
  <image source="../../assets/art/dugan_manse/slag_heap.png" width="96" height="64"/>
 </tile>
 <tile id="46">
  <image source="../../assets/art/dugan_manse/cement_boots.png" width="32" height="32"/>
 </tile>
 <tile id="47">
  <properties>
   <property name="alt" type="int" value="48"/>
  </properties>
  <image source="../../assets/art/dugan_manse/iron_safe.png" width="64" height="64"/>
 </tile>
 <tile id="48">
  <image source="../../assets/art/dugan_manse/iron_safe_alt.png" width="64" height="64"/>
 </tile>
 <tile id="49">
  <image source="../../assets/art/dugan_manse/mangle.png" width="64" height="64"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/note_line.png" width="96" height="32"/>
 </tile>
 <tile id="51">
  <image source="../../assets/art/dugan_manse/lone_chair.png" width="32" height="64"/>
 </tile>
 <tile id="52">
  <properties>
   <property name="alt" type="int" value="53"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/bare_bulb.png" width="32" height="32"/>
 </tile>
 <tile id="53">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/bare_bulb_alt.png" width="32" height="32"/>
 </tile>
 <tile id="54">
  <image source="../../assets/art/dugan_manse/music_stand.png" width="32" height="64"/>
 </tile>
 <tile id="55">
  <image source="../../assets/art/dugan_manse/mattresses.png" width="64" height="64"/>
 </tile>
 <tile id="56">
  <properties>
   <property name="alt" type="int" value="57"/>
  </properties>
  <image source="../../assets/art/dugan_manse/long_box.png" width="64" height="32"/>
 </tile>
 <tile id="57">
  <image source="../../assets/art/dugan_manse/long_box_alt.png" width="64" height="32"/>
 </tile>
 <tile id="58">
  <image source="../../assets/art/dugan_manse/heart_bed.png" width="96" height="96"/>
 </tile>
 <tile id="59">
  <image source="../../assets/art/dugan_manse/shell_bed.png" width="96" height="96"/>
 </tile>
 <tile id="60">
  <properties>
   <property name="alt" type="int" value="61"/>
  </properties>
  <image source="../../assets/art/dugan_manse/bureau.png" width="64" height="64"/>
 </tile>
 <tile id="61">
  <image source="../../assets/art/dugan_manse/bureau_alt.png" width="64" height="64"/>
 </tile>
 <tile id="62">
  <image source="../../assets/art/dugan_manse/hat_boxes.png" width="32" height="64"/>
 </tile>
 <tile id="63">
  <image source="../../assets/art/dugan_manse/tin_bath.png" width="64" height="32"/>
 </tile>
 <tile id="64">
  <image source="../../assets/art/dugan_manse/fur_rail.png" width="64" height="64"/>
 </tile>
 <tile id="65">
  <image source="../../assets/art/dugan_manse/rocking_pony.png" width="32" height="32"/>
 </tile>
 <tile id="66">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/report.png" width="32" height="32"/>
 </tile>
 <tile id="67">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/headstone_order.png" width="32" height="32"/>
 </tile>
 <tile id="68">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/cards.png" width="32" height="32"/>
 </tile>
 <tile id="69">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/takings.png" width="32" height="32"/>
 </tile>
 <tile id="70">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/gold_shovel.png" width="32" height="32"/>
 </tile>
 <tile id="71">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/pistol.png" width="32" height="32"/>
 </tile>
 <tile id="72">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/knuckles.png" width="32" height="32"/>
 </tile>
 <tile id="73">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/gold_teeth.png" width="32" height="32"/>
 </tile>
 <tile id="74">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/mascot.png" width="32" height="32"/>
 </tile>
 <tile id="75">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/cue_ball.png" width="32" height="32"/>
 </tile>
 <tile id="76">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/tiara.png" width="32" height="32"/>
 </tile>
 <tile id="77">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image source="../../assets/art/dugan_manse/champagne.png" width="32" height="32"/>
 </tile>
 <tile id="78">
  <image source="../../assets/art/dugan_manse/oil_drums.png" width="64" height="32"/>
 </tile>
 <tile id="79">
  <image source="../../assets/art/dugan_manse/wreath.png" width="32" height="64"/>
 </tile>
</tileset>
