<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ashworth_soiree_props" tilewidth="192" tileheight="160" tilecount="15" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="192" height="160" source="../../assets/art/ashworth_soiree/sunburst.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/ashworth_soiree/garland.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="32" source="../../assets/art/ashworth_soiree/paper_lanterns.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/ashworth_soiree/confetti.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/ashworth_soiree/pier_glass.png"/>
 </tile>
 <tile id="5">
  <image width="192" height="96" source="../../assets/art/ashworth_soiree/dais.png"/>
 </tile>
 <tile id="6">
  <image width="32" height="64" source="../../assets/art/ashworth_soiree/bandsman.png"/>
 </tile>
 <tile id="7">
  <image width="128" height="64" source="../../assets/art/ashworth_soiree/buffet.png"/>
 </tile>
 <tile id="8">
  <image width="32" height="64" source="../../assets/art/ashworth_soiree/glass_tower.png"/>
 </tile>
 <tile id="9">
  <image width="64" height="64" source="../../assets/art/ashworth_soiree/dinner_table.png"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="../../assets/art/ashworth_soiree/baize_table.png"/>
 </tile>
 <tile id="11">
  <image width="32" height="64" source="../../assets/art/ashworth_soiree/torchere.png"/>
 </tile>
 <tile id="12">
  <image width="32" height="32" source="../../assets/art/ashworth_soiree/gilt_chair.png"/>
 </tile>
 <tile id="13">
  <image width="32" height="64" source="../../assets/art/ashworth_soiree/balloons.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="96" source="../../assets/art/ashworth_soiree/red_carpet.png"/>
 </tile>
</tileset>
