<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="temple_vault_props" tilewidth="192" tileheight="192" tilecount="77" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="alt" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/temple_vault/great_door.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/temple_vault/great_door_alt.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="alt" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/oak_door.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/oak_door_alt.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/temple_vault/archway.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/side_arch.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="alt" type="int" value="7"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/alms_hatch.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/alms_hatch_alt.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="alt" type="int" value="9"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/grating.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/grating_alt.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/temple_vault/crypt_stairs.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="alt" type="int" value="12"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/temple_vault/vault_door.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/temple_vault/vault_door_alt.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="96" source="../../assets/art/temple_vault/rose_window.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="96" source="../../assets/art/temple_vault/lancet.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/small_lancet.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="96" source="../../assets/art/temple_vault/coloured_light.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="128" source="../../assets/art/temple_vault/roundel.png"/>
 </tile>
 <tile id="18">
  <image width="96" height="96" source="../../assets/art/temple_vault/great_scales.png"/>
 </tile>
 <tile id="19">
  <image width="96" height="32" source="../../assets/art/temple_vault/pew.png"/>
 </tile>
 <tile id="20">
  <image width="32" height="96" source="../../assets/art/temple_vault/pillar.png"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="../../assets/art/temple_vault/booth.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="alt" type="int" value="23"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/sin_box.png"/>
 </tile>
 <tile id="23">
  <image width="32" height="32" source="../../assets/art/temple_vault/sin_box_alt.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="alt" type="int" value="25"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/offertory.png"/>
 </tile>
 <tile id="25">
  <image width="32" height="32" source="../../assets/art/temple_vault/offertory_alt.png"/>
 </tile>
 <tile id="26">
  <image width="64" height="32" source="../../assets/art/temple_vault/votives.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="alt" type="int" value="28"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/lamp_stand.png"/>
 </tile>
 <tile id="28">
  <image width="32" height="64" source="../../assets/art/temple_vault/lamp_stand_alt.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="alt" type="int" value="30"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/hanging_lamp.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/hanging_lamp_alt.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/banner.png"/>
 </tile>
 <tile id="32">
  <image width="32" height="64" source="../../assets/art/temple_vault/saint.png"/>
 </tile>
 <tile id="33">
  <image width="64" height="96" source="../../assets/art/temple_vault/organ.png"/>
 </tile>
 <tile id="34">
  <image width="64" height="64" source="../../assets/art/temple_vault/well.png"/>
 </tile>
 <tile id="35">
  <image width="64" height="32" source="../../assets/art/temple_vault/herb_bed.png"/>
 </tile>
 <tile id="36">
  <image width="32" height="32" source="../../assets/art/temple_vault/skep.png"/>
 </tile>
 <tile id="37">
  <image width="64" height="32" source="../../assets/art/temple_vault/stone_bench.png"/>
 </tile>
 <tile id="38">
  <image width="64" height="64" source="../../assets/art/temple_vault/bell.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/tablet.png"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/temple_vault/grave_slab.png"/>
 </tile>
 <tile id="41">
  <image width="32" height="96" source="../../assets/art/temple_vault/cypress.png"/>
 </tile>
 <tile id="42">
  <image width="192" height="192" source="../../assets/art/temple_vault/dome.png"/>
 </tile>
 <tile id="43">
  <image width="64" height="64" source="../../assets/art/temple_vault/robes.png"/>
 </tile>
 <tile id="44">
  <properties>
   <property name="alt" type="int" value="45"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/temple_vault/cope_chest.png"/>
 </tile>
 <tile id="45">
  <image width="64" height="32" source="../../assets/art/temple_vault/cope_chest_alt.png"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="alt" type="int" value="47"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/plate_press.png"/>
 </tile>
 <tile id="47">
  <image width="32" height="64" source="../../assets/art/temple_vault/plate_press_alt.png"/>
 </tile>
 <tile id="48">
  <image width="32" height="64" source="../../assets/art/temple_vault/pallet.png"/>
 </tile>
 <tile id="49">
  <image width="64" height="64" source="../../assets/art/temple_vault/canons_bed.png"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/temple_vault/habits.png"/>
 </tile>
 <tile id="51">
  <image width="32" height="32" source="../../assets/art/temple_vault/washstand.png"/>
 </tile>
 <tile id="52">
  <image width="64" height="32" source="../../assets/art/temple_vault/greyhound.png"/>
 </tile>
 <tile id="53">
  <image width="32" height="64" source="../../assets/art/temple_vault/parrots.png"/>
 </tile>
 <tile id="54">
  <image width="96" height="64" source="../../assets/art/temple_vault/tomb.png"/>
 </tile>
 <tile id="55">
  <image width="64" height="32" source="../../assets/art/temple_vault/skull_heap.png"/>
 </tile>
 <tile id="56">
  <image width="64" height="64" source="../../assets/art/temple_vault/oil_jars.png"/>
 </tile>
 <tile id="57">
  <image width="32" height="64" source="../../assets/art/temple_vault/squat_pier.png"/>
 </tile>
 <tile id="58">
  <properties>
   <property name="alt" type="int" value="59"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/temple_vault/deposits.png"/>
 </tile>
 <tile id="59">
  <image width="64" height="64" source="../../assets/art/temple_vault/deposits_alt.png"/>
 </tile>
 <tile id="60">
  <properties>
   <property name="alt" type="int" value="61"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/temple_vault/reliquary.png"/>
 </tile>
 <tile id="61">
  <image width="32" height="64" source="../../assets/art/temple_vault/reliquary_alt.png"/>
 </tile>
 <tile id="62">
  <properties>
   <property name="alt" type="int" value="63"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/temple_vault/tithe_chest.png"/>
 </tile>
 <tile id="63">
  <image width="64" height="32" source="../../assets/art/temple_vault/tithe_chest_alt.png"/>
 </tile>
 <tile id="64">
  <image width="64" height="64" source="../../assets/art/temple_vault/coffins.png"/>
 </tile>
 <tile id="65">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/weights.png"/>
 </tile>
 <tile id="66">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/confession.png"/>
 </tile>
 <tile id="67">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/wig.png"/>
 </tile>
 <tile id="68">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/gold_lamp.png"/>
 </tile>
 <tile id="69">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/censer.png"/>
 </tile>
 <tile id="70">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/thumb.png"/>
 </tile>
 <tile id="71">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/ring.png"/>
 </tile>
 <tile id="72">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/collar.png"/>
 </tile>
 <tile id="73">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/temple_vault/attar.png"/>
 </tile>
 <tile id="74">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="96" source="../../assets/art/temple_vault/stairs_up.png"/>
 </tile>
 <tile id="75">
  <image width="32" height="64" source="../../assets/art/temple_vault/colonnade.png"/>
 </tile>
 <tile id="76">
  <image width="32" height="32" source="../../assets/art/temple_vault/headstone.png"/>
 </tile>
</tileset>
