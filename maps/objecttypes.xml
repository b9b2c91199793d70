<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="Room" color="#4a7ab5">
  <property name="description" type="string" default="" />
  <property name="floor" type="int" default="0" />
  <property name="label" type="string" default="" />
  <property name="outdoors" type="bool" default="false" />
  <property name="owner" type="object" default="0" />
  <property name="preposition" type="string" propertytype="RoomPreposition" default="in" />
  <property name="private" type="bool" default="false" />
  <property name="security" type="int" default="1" />
  <property name="street" type="bool" default="false" />
  <property name="surface" type="string" propertytype="RoomSurface" default="wood" />
  <property name="until" type="int" default="3" />
 </objecttype>
 <objecttype name="Door" color="#f2c260">
  <property name="ajar" type="bool" default="false" />
  <property name="alarm" type="bool" default="false" />
  <property name="combination" type="object" default="0" />
  <property name="fact" type="object" default="0" />
  <property name="key" type="object" default="0" />
  <property name="kind" type="string" propertytype="DoorKind" default="door" />
  <property name="label" type="string" default="" />
  <property name="muffling" type="int" default="-1" />
  <property name="proof" type="bool" default="false" />
  <property name="security" type="int" default="1" />
  <property name="shutter" type="string" propertytype="DoorShutter" default="none" />
  <property name="stuck" type="bool" default="false" />
  <property name="switch" type="object" default="0" />
  <property name="text" type="string" default="" />
  <property name="tier" type="int" default="0" />
  <property name="to" type="object" default="0" />
  <property name="until" type="int" default="3" />
 </objecttype>
 <objecttype name="HotSpot" color="#5c9159">
  <property name="alarm" type="bool" default="false" />
  <property name="combination" type="object" default="0" />
  <property name="cover" type="bool" default="false" />
  <property name="fact" type="object" default="0" />
  <property name="holds" type="bool" default="false" />
  <property name="inside" type="object" default="0" />
  <property name="key" type="object" default="0" />
  <property name="label" type="string" default="" />
  <property name="opens" type="string" propertytype="HotSpotOpens" default="none" />
  <property name="proof" type="bool" default="false" />
  <property name="revealed_by" type="string" propertytype="HotSpotRevealedBy" default="sight" />
  <property name="security" type="int" default="1" />
  <property name="stuck" type="bool" default="false" />
  <property name="switch" type="object" default="0" />
  <property name="teaches" type="object" default="0" />
  <property name="text" type="string" default="" />
  <property name="tier" type="int" default="0" />
  <property name="until" type="int" default="3" />
  <property name="works" type="string" propertytype="HotSpotWorks" default="nothing" />
 </objecttype>
 <objecttype name="Item" color="#ffe9a8">
  <property name="bulky" type="bool" default="false" />
  <property name="carried_by" type="object" default="0" />
  <property name="coin" type="bool" default="false" />
  <property name="fact" type="object" default="0" />
  <property name="fragile" type="bool" default="false" />
  <property name="goal" type="string" propertytype="ItemGoal" default="take" />
  <property name="heavy" type="bool" default="false" />
  <property name="inside" type="object" default="0" />
  <property name="kind" type="string" propertytype="ItemKind" default="loot" />
  <property name="label" type="string" default="" />
  <property name="noisy" type="bool" default="false" />
  <property name="prize" type="bool" default="false" />
  <property name="revealed_by" type="string" propertytype="ItemRevealedBy" default="sight" />
  <property name="secret" type="string" default="" />
  <property name="secret_of" type="string" default="" />
  <property name="security" type="int" default="1" />
  <property name="sensitivity" type="int" default="0" />
  <property name="teaches" type="object" default="0" />
  <property name="text" type="string" default="" />
  <property name="until" type="int" default="3" />
  <property name="value" type="int" default="0" />
 </objecttype>
 <objecttype name="Person" color="#d2604e">
  <property name="asleep" type="string" default="" />
  <property name="away" type="string" default="" />
  <property name="bed" type="bool" default="false" />
  <property name="label" type="string" default="" />
  <property name="lines" type="string" default="" />
  <property name="look" type="string" default="footman" />
  <property name="role" type="string" propertytype="PersonRole" default="resident" />
  <property name="route" type="object" default="0" />
  <property name="security" type="int" default="1" />
  <property name="text" type="string" default="" />
  <property name="until" type="int" default="3" />
 </objecttype>
 <objecttype name="Route" color="#a5363a">
  <property name="pause" type="int" default="0" />
  <property name="security" type="int" default="1" />
  <property name="until" type="int" default="3" />
 </objecttype>
 <objecttype name="Lamp" color="#f5eedb">
  <property name="colour" type="color" default="#ffffc270" />
  <property name="fixed" type="bool" default="false" />
  <property name="label" type="string" default="" />
  <property name="lit" type="bool" default="true" />
  <property name="reach" type="float" default="4.0" />
  <property name="security" type="int" default="1" />
  <property name="switch" type="object" default="0" />
  <property name="until" type="int" default="3" />
 </objecttype>
 <objecttype name="Fact" color="#734a8c">
  <property name="difficulty" type="int" default="10" />
  <property name="indoors" type="bool" default="false" />
  <property name="label" type="string" default="" />
  <property name="reveals" type="string" propertytype="FactReveals" default="object" />
  <property name="security" type="int" default="1" />
  <property name="skill" type="string" propertytype="FactSkill" default="perception" />
  <property name="source" type="string" default="" />
  <property name="text" type="string" default="" />
  <property name="until" type="int" default="3" />
 </objecttype>
 <objecttype name="Escalation" color="#a5363a">
  <property name="does" type="string" propertytype="EscalationDoes" default="relight" />
  <property name="door" type="object" default="0" />
  <property name="route" type="object" default="0" />
  <property name="security" type="int" default="2" />
  <property name="text" type="string" default="" />
  <property name="turn" type="int" default="15" />
  <property name="until" type="int" default="3" />
  <property name="who" type="object" default="0" />
 </objecttype>
 <objecttype name="Doorway" color="#f2c260" />
 <objecttype name="Stash" color="#ffe9a8">
  <property name="bonus" type="int" default="0" />
  <property name="chips" type="int" default="0" />
  <property name="label" type="string" default="" />
  <property name="lock" type="string" propertytype="StashLock" default="none" />
 </objecttype>
 <objecttype name="Exit" color="#5c9159">
  <property name="label" type="string" default="" />
 </objecttype>
 <objecttype name="Post" color="#d2604e" />
 <objecttype name="Grid" color="#4a7ab5" />
 <objecttype name="Fitting" color="#734a8c" />
 <objecttype name="Bed" color="#d2604e">
  <property name="lying" type="bool" default="false" />
 </objecttype>
 <objecttype name="Stairs" color="#f2c260">
  <property name="leads" type="string" propertytype="StairsLeads" default="up" />
 </objecttype>
 <objecttype name="Window" color="#7fa8e0" />
 <objecttype name="Swatch" color="#4a7ab5">
  <property name="surface" type="string" propertytype="SwatchSurface" default="stone" />
 </objecttype>
</objecttypes>
