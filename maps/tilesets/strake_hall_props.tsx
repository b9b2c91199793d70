<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="strake_hall_props" tilewidth="128" tileheight="96" tilecount="77" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="alt" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="96" source="../../assets/art/strake_hall/park_gate.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="96" source="../../assets/art/strake_hall/park_gate_alt.png"/>
 </tile>
 <tile id="2">
  <image width="64" height="96" source="../../assets/art/strake_hall/fir.png"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="../../assets/art/strake_hall/deer.png"/>
 </tile>
 <tile id="4">
  <image width="32" height="32" source="../../assets/art/strake_hall/sundial.png"/>
 </tile>
 <tile id="5">
  <image width="64" height="32" source="../../assets/art/strake_hall/cannon.png"/>
 </tile>
 <tile id="6">
  <image width="64" height="96" source="../../assets/art/strake_hall/equestrian.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/strake_hall/mullion.png"/>
 </tile>
 <tile id="8">
  <image width="32" height="32" source="../../assets/art/strake_hall/milestone.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/mantrap.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/strake_hall/yew_gap.png"/>
 </tile>
 <tile id="11">
  <image width="96" height="32" source="../../assets/art/strake_hall/rowing_boat.png"/>
 </tile>
 <tile id="12">
  <image width="128" height="64" source="../../assets/art/strake_hall/slip.png"/>
 </tile>
 <tile id="13">
  <image width="32" height="32" source="../../assets/art/strake_hall/swan.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="32" source="../../assets/art/strake_hall/reeds.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/lilies.png"/>
 </tile>
 <tile id="16">
  <image width="32" height="64" source="../../assets/art/strake_hall/oars.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/strake_hall/stuffed_pike.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="alt" type="int" value="19"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/strake_hall/tackle_locker.png"/>
 </tile>
 <tile id="19">
  <image width="32" height="64" source="../../assets/art/strake_hall/tackle_locker_alt.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/lifebuoy.png"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="../../assets/art/strake_hall/stall_bay.png"/>
 </tile>
 <tile id="22">
  <image width="64" height="64" source="../../assets/art/strake_hall/stall_grey.png"/>
 </tile>
 <tile id="23">
  <image width="64" height="32" source="../../assets/art/strake_hall/hay.png"/>
 </tile>
 <tile id="24">
  <image width="32" height="32" source="../../assets/art/strake_hall/saddle.png"/>
 </tile>
 <tile id="25">
  <image width="64" height="32" source="../../assets/art/strake_hall/trough.png"/>
 </tile>
 <tile id="26">
  <image width="96" height="64" source="../../assets/art/strake_hall/carriage.png"/>
 </tile>
 <tile id="27">
  <image width="64" height="64" source="../../assets/art/strake_hall/bear.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="64" source="../../assets/art/strake_hall/tiger_rug.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/stag_head.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/boar_head.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/strake_hall/banner.png"/>
 </tile>
 <tile id="32">
  <image width="96" height="96" source="../../assets/art/strake_hall/hearth.png"/>
 </tile>
 <tile id="33">
  <image width="128" height="64" source="../../assets/art/strake_hall/feast_table.png"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="alt" type="int" value="35"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/strake_hall/trophy_case.png"/>
 </tile>
 <tile id="35">
  <image width="64" height="64" source="../../assets/art/strake_hall/trophy_case_alt.png"/>
 </tile>
 <tile id="36">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/crossed_sabres.png"/>
 </tile>
 <tile id="37">
  <image width="128" height="96" source="../../assets/art/strake_hall/battle_table.png"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="32" source="../../assets/art/strake_hall/campaign_map.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="alt" type="int" value="40"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/strake_hall/regimental_chest.png"/>
 </tile>
 <tile id="40">
  <image width="64" height="32" source="../../assets/art/strake_hall/regimental_chest_alt.png"/>
 </tile>
 <tile id="41">
  <image width="32" height="32" source="../../assets/art/strake_hall/drum.png"/>
 </tile>
 <tile id="42">
  <image width="32" height="64" source="../../assets/art/strake_hall/colours.png"/>
 </tile>
 <tile id="43">
  <image width="64" height="32" source="../../assets/art/strake_hall/parade.png"/>
 </tile>
 <tile id="44">
  <properties>
   <property name="alt" type="int" value="45"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/strake_hall/bureau.png"/>
 </tile>
 <tile id="45">
  <image width="64" height="64" source="../../assets/art/strake_hall/bureau_alt.png"/>
 </tile>
 <tile id="46">
  <image width="32" height="64" source="../../assets/art/strake_hall/library_steps.png"/>
 </tile>
 <tile id="47">
  <image width="64" height="32" source="../../assets/art/strake_hall/chesterfield.png"/>
 </tile>
 <tile id="48">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/strake_hall/general.png"/>
 </tile>
 <tile id="49">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/strake_hall/dowager.png"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/strake_hall/charger.png"/>
 </tile>
 <tile id="51">
  <image width="96" height="96" source="../../assets/art/strake_hall/camp_tent.png"/>
 </tile>
 <tile id="52">
  <image width="32" height="32" source="../../assets/art/strake_hall/fox.png"/>
 </tile>
 <tile id="53">
  <image width="64" height="64" source="../../assets/art/strake_hall/ice_blocks.png"/>
 </tile>
 <tile id="54">
  <image width="64" height="64" source="../../assets/art/strake_hall/ice_well.png"/>
 </tile>
 <tile id="55">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/strake_hall/icicles.png"/>
 </tile>
 <tile id="56">
  <properties>
   <property name="alt" type="int" value="57"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/strake_hall/grille.png"/>
 </tile>
 <tile id="57">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/strake_hall/grille_alt.png"/>
 </tile>
 <tile id="58">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="64" source="../../assets/art/strake_hall/pit_props.png"/>
 </tile>
 <tile id="59">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/toadstools.png"/>
 </tile>
 <tile id="60">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/register.png"/>
 </tile>
 <tile id="61">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/account.png"/>
 </tile>
 <tile id="62">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/payroll.png"/>
 </tile>
 <tile id="63">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/spurs.png"/>
 </tile>
 <tile id="64">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/gnomon.png"/>
 </tile>
 <tile id="65">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/cup.png"/>
 </tile>
 <tile id="66">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/pistols.png"/>
 </tile>
 <tile id="67">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/miniature.png"/>
 </tile>
 <tile id="68">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/medals.png"/>
 </tile>
 <tile id="69">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/strake_hall/marshal.png"/>
 </tile>
 <tile id="70">
  <image width="64" height="64" source="../../assets/art/strake_hall/book_press.png"/>
 </tile>
 <tile id="71">
  <image width="64" height="32" source="../../assets/art/strake_hall/hip_bath.png"/>
 </tile>
 <tile id="72">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="64" source="../../assets/art/strake_hall/long_runner.png"/>
 </tile>
 <tile id="73">
  <image width="64" height="64" source="../../assets/art/strake_hall/game_rack.png"/>
 </tile>
 <tile id="74">
  <image width="64" height="64" source="../../assets/art/strake_hall/tusks.png"/>
 </tile>
 <tile id="75">
  <image width="96" height="96" source="../../assets/art/strake_hall/folly.png"/>
 </tile>
 <tile id="76">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/strake_hall/mullion_lit.png"/>
 </tile>
</tileset>
