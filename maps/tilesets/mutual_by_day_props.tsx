<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mutual_by_day_props" tilewidth="96" tileheight="96" tilecount="15" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/mutual_by_day/overcoat.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/mutual_by_day/jacket.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/mutual_by_day/livery.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/mutual_by_day/overalls.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/mutual_by_day/tea_tray.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/mutual_by_day/chit.png"/>
 </tile>
 <tile id="6">
  <image width="96" height="64" source="../../assets/art/mutual_by_day/gas_van.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/mutual_by_day/tall_window.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="96" source="../../assets/art/mutual_by_day/sunbeam.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="32" source="../../assets/art/mutual_by_day/fascia.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="64" source="../../assets/art/mutual_by_day/awning.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/mutual_by_day/gas_meter.png"/>
 </tile>
 <tile id="12">
  <image width="64" height="64" source="../../assets/art/mutual_by_day/barrow.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/mutual_by_day/pigeons.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/mutual_by_day/dormer.png"/>
 </tile>
</tileset>
