<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pikes_pawnshop_props" tilewidth="128" tileheight="96" tilecount="81" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="128" height="64" source="../../assets/art/pikes_pawnshop/counter.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/pallet.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="64" source="../../assets/art/pikes_pawnshop/instruments.png"/>
 </tile>
 <tile id="3">
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/double_bass.png"/>
 </tile>
 <tile id="4">
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/drum.png"/>
 </tile>
 <tile id="5">
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/tuba.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/ticket_board.png"/>
 </tile>
 <tile id="7">
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/suit_rail.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="alt" type="int" value="9"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/showcase.png"/>
 </tile>
 <tile id="9">
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/showcase_alt.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="alt" type="int" value="11"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/till.png"/>
 </tile>
 <tile id="11">
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/till_alt.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="alt" type="int" value="13"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/fiddle_case.png"/>
 </tile>
 <tile id="13">
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/fiddle_case_alt.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="alt" type="int" value="15"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/sea_chest.png"/>
 </tile>
 <tile id="15">
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/sea_chest_alt.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="alt" type="int" value="17"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/gym_trunk.png"/>
 </tile>
 <tile id="17">
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/gym_trunk_alt.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="alt" type="int" value="19"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/deed_box.png"/>
 </tile>
 <tile id="19">
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/deed_box_alt.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="64" source="../../assets/art/pikes_pawnshop/clock_wall.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="alt" type="int" value="22"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/longcase.png"/>
 </tile>
 <tile id="22">
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/longcase_alt.png"/>
 </tile>
 <tile id="23">
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/longcase_red.png"/>
 </tile>
 <tile id="24">
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/watch_bench.png"/>
 </tile>
 <tile id="25">
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/tower_dial.png"/>
 </tile>
 <tile id="26">
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/parcel_rack.png"/>
 </tile>
 <tile id="27">
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/parcel_rack_b.png"/>
 </tile>
 <tile id="28">
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/parcel_heap.png"/>
 </tile>
 <tile id="29">
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/parcel.png"/>
 </tile>
 <tile id="30">
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/pram.png"/>
 </tile>
 <tile id="31">
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/dummy.png"/>
 </tile>
 <tile id="32">
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/rocking_horse.png"/>
 </tile>
 <tile id="33">
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/birdcage.png"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/tickets.png"/>
 </tile>
 <tile id="35">
  <image width="64" height="96" source="../../assets/art/pikes_pawnshop/brass_bed.png"/>
 </tile>
 <tile id="36">
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/washstand.png"/>
 </tile>
 <tile id="37">
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/bear.png"/>
 </tile>
 <tile id="38">
  <image width="96" height="32" source="../../assets/art/pikes_pawnshop/crocodile.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/cased_pike.png"/>
 </tile>
 <tile id="40">
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/owl_dome.png"/>
 </tile>
 <tile id="41">
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/flamingo.png"/>
 </tile>
 <tile id="42">
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/zebra.png"/>
 </tile>
 <tile id="43">
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/mangle.png"/>
 </tile>
 <tile id="44">
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/bathtub.png"/>
 </tile>
 <tile id="45">
  <image width="64" height="32" source="../../assets/art/pikes_pawnshop/bicycle.png"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="64" source="../../assets/art/pikes_pawnshop/washing.png"/>
 </tile>
 <tile id="47">
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/handcart.png"/>
 </tile>
 <tile id="48">
  <image width="96" height="96" source="../../assets/art/pikes_pawnshop/stall_red.png"/>
 </tile>
 <tile id="49">
  <image width="96" height="96" source="../../assets/art/pikes_pawnshop/stall_green.png"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="64" source="../../assets/art/pikes_pawnshop/shop_window.png"/>
 </tile>
 <tile id="51">
  <properties>
   <property name="alt" type="int" value="52"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/shop_door.png"/>
 </tile>
 <tile id="52">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/shop_door_alt.png"/>
 </tile>
 <tile id="53">
  <properties>
   <property name="alt" type="int" value="54"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/transom.png"/>
 </tile>
 <tile id="54">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/transom_alt.png"/>
 </tile>
 <tile id="55">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="32" source="../../assets/art/pikes_pawnshop/fascia.png"/>
 </tile>
 <tile id="56">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/three_balls.png"/>
 </tile>
 <tile id="57">
  <properties>
   <property name="alt" type="int" value="58"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/yard_gate.png"/>
 </tile>
 <tile id="58">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/yard_gate_alt.png"/>
 </tile>
 <tile id="59">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/hoist.png"/>
 </tile>
 <tile id="60">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/hoist_hatch.png"/>
 </tile>
 <tile id="61">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/brass_key.png"/>
 </tile>
 <tile id="62">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/copper_key.png"/>
 </tile>
 <tile id="63">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/iron_key.png"/>
 </tile>
 <tile id="64">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/silver_key.png"/>
 </tile>
 <tile id="65">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/black_key.png"/>
 </tile>
 <tile id="66">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/violin.png"/>
 </tile>
 <tile id="67">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/lens.png"/>
 </tile>
 <tile id="68">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/canary.png"/>
 </tile>
 <tile id="69">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/deed.png"/>
 </tile>
 <tile id="70">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/tiara.png"/>
 </tile>
 <tile id="71">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/medals.png"/>
 </tile>
 <tile id="72">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/teeth.png"/>
 </tile>
 <tile id="73">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/carriage_clock.png"/>
 </tile>
 <tile id="74">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/overcoat.png"/>
 </tile>
 <tile id="75">
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/junk_table.png"/>
 </tile>
 <tile id="76">
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/trunk_stack.png"/>
 </tile>
 <tile id="77">
  <image width="64" height="64" source="../../assets/art/pikes_pawnshop/stag.png"/>
 </tile>
 <tile id="78">
  <image width="32" height="32" source="../../assets/art/pikes_pawnshop/penguin.png"/>
 </tile>
 <tile id="79">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/pikes_pawnshop/stairwell.png"/>
 </tile>
 <tile id="80">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="64" source="../../assets/art/pikes_pawnshop/clock_window.png"/>
 </tile>
</tileset>
