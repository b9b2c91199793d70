<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="undercroft_props" tilewidth="128" tileheight="96" tilecount="55" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/drain_arch_face.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/drain_arch_side.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="alt" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/drain_wall_face.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/drain_wall_face_alt.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="alt" type="int" value="5"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/drain_wall_side.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/drain_wall_side_alt.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/cellar_arch_face.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/cellar_arch_side.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="alt" type="int" value="9"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/cellar_wall_face.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/cellar_wall_face_alt.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="alt" type="int" value="11"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/cellar_wall_side.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/cellar_wall_side_alt.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/crypt_arch_face.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/crypt_arch_side.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="alt" type="int" value="15"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/crypt_wall_face.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/crypt_wall_face_alt.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="alt" type="int" value="17"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/crypt_wall_side.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/crypt_wall_side_alt.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/footing_arch_face.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/footing_arch_side.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="alt" type="int" value="21"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/footing_wall_face.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/footing_wall_face_alt.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="alt" type="int" value="23"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/footing_wall_side.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/footing_wall_side_alt.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/undercroft/stairs_down.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/undercroft/stairs_up.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="96" source="../../assets/art/undercroft/ladder.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="alt" type="int" value="28"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/undercroft/sluice.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/undercroft/sluice_alt.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="alt" type="int" value="30"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="64" source="../../assets/art/undercroft/vault_wall.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="64" source="../../assets/art/undercroft/vault_wall_alt.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="alt" type="int" value="32"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/undercroft/iron_chest.png"/>
 </tile>
 <tile id="32">
  <image width="32" height="32" source="../../assets/art/undercroft/iron_chest_alt.png"/>
 </tile>
 <tile id="33">
  <properties>
   <property name="alt" type="int" value="34"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/undercroft/stone_coffin.png"/>
 </tile>
 <tile id="34">
  <image width="64" height="32" source="../../assets/art/undercroft/stone_coffin_alt.png"/>
 </tile>
 <tile id="35">
  <properties>
   <property name="alt" type="int" value="36"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/undercroft/remains.png"/>
 </tile>
 <tile id="36">
  <image width="64" height="32" source="../../assets/art/undercroft/remains_alt.png"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="alt" type="int" value="38"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/undercroft/burial_urn.png"/>
 </tile>
 <tile id="38">
  <image width="32" height="32" source="../../assets/art/undercroft/burial_urn_alt.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="alt" type="int" value="40"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/undercroft/silt.png"/>
 </tile>
 <tile id="40">
  <image width="64" height="32" source="../../assets/art/undercroft/silt_alt.png"/>
 </tile>
 <tile id="41">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/undercroft/outfall.png"/>
 </tile>
 <tile id="42">
  <image width="64" height="64" source="../../assets/art/undercroft/pump.png"/>
 </tile>
 <tile id="43">
  <image width="96" height="32" source="../../assets/art/undercroft/skiff.png"/>
 </tile>
 <tile id="44">
  <image width="64" height="32" source="../../assets/art/undercroft/rubble.png"/>
 </tile>
 <tile id="45">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/undercroft/fungus.png"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/undercroft/rats.png"/>
 </tile>
 <tile id="47">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/undercroft/loose_bones.png"/>
 </tile>
 <tile id="48">
  <image width="32" height="64" source="../../assets/art/undercroft/broken_column.png"/>
 </tile>
 <tile id="49">
  <image width="64" height="64" source="../../assets/art/undercroft/stone_head.png"/>
 </tile>
 <tile id="50">
  <image width="64" height="64" source="../../assets/art/undercroft/shoring.png"/>
 </tile>
 <tile id="51">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/chains.png"/>
 </tile>
 <tile id="52">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/undercroft/planks.png"/>
 </tile>
 <tile id="53">
  <image width="64" height="32" source="../../assets/art/undercroft/altar.png"/>
 </tile>
 <tile id="54">
  <image width="64" height="64" source="../../assets/art/undercroft/tun.png"/>
 </tile>
</tileset>
