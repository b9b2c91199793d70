<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="128" tileheight="160" tilecount="263" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="alt" type="int" value="1"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/door_h.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/door_h_alt.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="alt" type="int" value="3"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/servant_door.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/servant_door_alt.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="alt" type="int" value="5"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/front_door.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/front_door_alt.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="alt" type="int" value="7"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/french_doors.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/french_doors_alt.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="alt" type="int" value="9"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/glass_door.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/glass_door_alt.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="alt" type="int" value="11"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/door_v.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/door_v_alt.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/arch_v.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="alt" type="int" value="14"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/window_v.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/window_v_alt.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/garden_arch_v.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/wall_foothold.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/drainpipe.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/drainpipe_top.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="alt" type="int" value="20"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/coal_hatch.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/coal_hatch_alt.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/coal_chute.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="128" source="../../assets/art/props/grand_stairs.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/stairs_down.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/cellar_steps_down.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="96" source="../../assets/art/props/cellar_steps_up.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/window.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/window_out.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/window_out_lit.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="alt" type="int" value="30"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/painting.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/painting_alt.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="alt" type="int" value="32"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/wall_safe.png"/>
 </tile>
 <tile id="32">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/wall_safe_alt.png"/>
 </tile>
 <tile id="33">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/portrait_a.png"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/portrait_b.png"/>
 </tile>
 <tile id="35">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/mirror.png"/>
 </tile>
 <tile id="36">
  <properties>
   <property name="alt" type="int" value="37"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/sconce.png"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/sconce_alt.png"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="alt" type="int" value="39"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/porch_lantern.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/porch_lantern_alt.png"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/pan_rack.png"/>
 </tile>
 <tile id="41">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/bell_board.png"/>
 </tile>
 <tile id="42">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/antlers.png"/>
 </tile>
 <tile id="43">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/ivy.png"/>
 </tile>
 <tile id="44">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/cobweb.png"/>
 </tile>
 <tile id="45">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/street_sign.png"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/poster.png"/>
 </tile>
 <tile id="47">
  <image width="96" height="64" source="../../assets/art/props/desk.png"/>
 </tile>
 <tile id="48">
  <properties>
   <property name="alt" type="int" value="49"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/desk_drawer.png"/>
 </tile>
 <tile id="49">
  <image width="32" height="32" source="../../assets/art/props/desk_drawer_alt.png"/>
 </tile>
 <tile id="50">
  <image width="32" height="32" source="../../assets/art/props/desk_chair.png"/>
 </tile>
 <tile id="51">
  <image width="64" height="64" source="../../assets/art/props/bookcase.png"/>
 </tile>
 <tile id="52">
  <image width="64" height="64" source="../../assets/art/props/bookcase_b.png"/>
 </tile>
 <tile id="53">
  <image width="32" height="32" source="../../assets/art/props/globe.png"/>
 </tile>
 <tile id="54">
  <properties>
   <property name="alt" type="int" value="55"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/desk_lamp.png"/>
 </tile>
 <tile id="55">
  <image width="32" height="32" source="../../assets/art/props/desk_lamp_alt.png"/>
 </tile>
 <tile id="56">
  <image width="32" height="64" source="../../assets/art/props/curtains.png"/>
 </tile>
 <tile id="57">
  <image width="64" height="64" source="../../assets/art/props/fireplace.png"/>
 </tile>
 <tile id="58">
  <image width="32" height="32" source="../../assets/art/props/armchair.png"/>
 </tile>
 <tile id="59">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="96" source="../../assets/art/props/rug_green.png"/>
 </tile>
 <tile id="60">
  <image width="32" height="64" source="../../assets/art/props/butler_chair.png"/>
 </tile>
 <tile id="61">
  <image width="32" height="32" source="../../assets/art/props/side_table.png"/>
 </tile>
 <tile id="62">
  <properties>
   <property name="alt" type="int" value="63"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/plate_chest.png"/>
 </tile>
 <tile id="63">
  <image width="32" height="32" source="../../assets/art/props/plate_chest_alt.png"/>
 </tile>
 <tile id="64">
  <image width="32" height="64" source="../../assets/art/props/grandfather_clock.png"/>
 </tile>
 <tile id="65">
  <image width="32" height="64" source="../../assets/art/props/coat_stand.png"/>
 </tile>
 <tile id="66">
  <image width="32" height="64" source="../../assets/art/props/armour.png"/>
 </tile>
 <tile id="67">
  <image width="32" height="64" source="../../assets/art/props/palm.png"/>
 </tile>
 <tile id="68">
  <image width="32" height="64" source="../../assets/art/props/bust.png"/>
 </tile>
 <tile id="69">
  <properties>
   <property name="alt" type="int" value="70"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/floor_lamp.png"/>
 </tile>
 <tile id="70">
  <image width="32" height="64" source="../../assets/art/props/floor_lamp_alt.png"/>
 </tile>
 <tile id="71">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="160" source="../../assets/art/props/runner.png"/>
 </tile>
 <tile id="72">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/doormat.png"/>
 </tile>
 <tile id="73">
  <properties>
   <property name="alt" type="int" value="74"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/candelabra.png"/>
 </tile>
 <tile id="74">
  <image width="32" height="32" source="../../assets/art/props/candelabra_alt.png"/>
 </tile>
 <tile id="75">
  <image width="64" height="64" source="../../assets/art/props/range.png"/>
 </tile>
 <tile id="76">
  <image width="64" height="64" source="../../assets/art/props/sink.png"/>
 </tile>
 <tile id="77">
  <image width="64" height="64" source="../../assets/art/props/dresser.png"/>
 </tile>
 <tile id="78">
  <image width="32" height="64" source="../../assets/art/props/pantry.png"/>
 </tile>
 <tile id="79">
  <image width="64" height="32" source="../../assets/art/props/work_table.png"/>
 </tile>
 <tile id="80">
  <image width="32" height="32" source="../../assets/art/props/sacks.png"/>
 </tile>
 <tile id="81">
  <image width="32" height="32" source="../../assets/art/props/bucket.png"/>
 </tile>
 <tile id="82">
  <properties>
   <property name="alt" type="int" value="83"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/oil_lamp.png"/>
 </tile>
 <tile id="83">
  <image width="32" height="32" source="../../assets/art/props/oil_lamp_alt.png"/>
 </tile>
 <tile id="84">
  <image width="64" height="64" source="../../assets/art/props/piano.png"/>
 </tile>
 <tile id="85">
  <image width="64" height="32" source="../../assets/art/props/sofa.png"/>
 </tile>
 <tile id="86">
  <properties>
   <property name="alt" type="int" value="87"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/curio_cabinet.png"/>
 </tile>
 <tile id="87">
  <image width="32" height="64" source="../../assets/art/props/curio_cabinet_alt.png"/>
 </tile>
 <tile id="88">
  <image width="32" height="32" source="../../assets/art/props/tea_table.png"/>
 </tile>
 <tile id="89">
  <image width="32" height="32" source="../../assets/art/props/gramophone.png"/>
 </tile>
 <tile id="90">
  <image width="64" height="64" source="../../assets/art/props/screen.png"/>
 </tile>
 <tile id="91">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="96" source="../../assets/art/props/rug_blue.png"/>
 </tile>
 <tile id="92">
  <image width="96" height="96" source="../../assets/art/props/four_poster.png"/>
 </tile>
 <tile id="93">
  <image width="64" height="64" source="../../assets/art/props/wardrobe.png"/>
 </tile>
 <tile id="94">
  <image width="64" height="64" source="../../assets/art/props/vanity.png"/>
 </tile>
 <tile id="95">
  <properties>
   <property name="alt" type="int" value="96"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/jewel_box.png"/>
 </tile>
 <tile id="96">
  <image width="32" height="32" source="../../assets/art/props/jewel_box_alt.png"/>
 </tile>
 <tile id="97">
  <properties>
   <property name="alt" type="int" value="98"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/floorboard.png"/>
 </tile>
 <tile id="98">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/floorboard_alt.png"/>
 </tile>
 <tile id="99">
  <image width="32" height="32" source="../../assets/art/props/nightstand.png"/>
 </tile>
 <tile id="100">
  <image width="64" height="32" source="../../assets/art/props/chaise.png"/>
 </tile>
 <tile id="101">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="96" source="../../assets/art/props/rug_rose.png"/>
 </tile>
 <tile id="102">
  <image width="64" height="64" source="../../assets/art/props/wine_rack.png"/>
 </tile>
 <tile id="103">
  <image width="64" height="64" source="../../assets/art/props/barrels.png"/>
 </tile>
 <tile id="104">
  <properties>
   <property name="alt" type="int" value="105"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/crate.png"/>
 </tile>
 <tile id="105">
  <image width="32" height="32" source="../../assets/art/props/crate_alt.png"/>
 </tile>
 <tile id="106">
  <image width="32" height="64" source="../../assets/art/props/crate_stack.png"/>
 </tile>
 <tile id="107">
  <image width="64" height="32" source="../../assets/art/props/coal_heap.png"/>
 </tile>
 <tile id="108">
  <image width="64" height="64" source="../../assets/art/props/boiler.png"/>
 </tile>
 <tile id="109">
  <properties>
   <property name="alt" type="int" value="110"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/hanging_lantern.png"/>
 </tile>
 <tile id="110">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/hanging_lantern_alt.png"/>
 </tile>
 <tile id="111">
  <image width="32" height="64" source="../../assets/art/props/topiary.png"/>
 </tile>
 <tile id="112">
  <image width="32" height="32" source="../../assets/art/props/urn.png"/>
 </tile>
 <tile id="113">
  <image width="64" height="64" source="../../assets/art/props/fountain.png"/>
 </tile>
 <tile id="114">
  <image width="64" height="32" source="../../assets/art/props/bench.png"/>
 </tile>
 <tile id="115">
  <image width="96" height="96" source="../../assets/art/props/tree.png"/>
 </tile>
 <tile id="116">
  <image width="32" height="32" source="../../assets/art/props/rose_bush.png"/>
 </tile>
 <tile id="117">
  <image width="32" height="64" source="../../assets/art/props/statue.png"/>
 </tile>
 <tile id="118">
  <properties>
   <property name="alt" type="int" value="119"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/garden_lamp.png"/>
 </tile>
 <tile id="119">
  <image width="32" height="64" source="../../assets/art/props/garden_lamp_alt.png"/>
 </tile>
 <tile id="120">
  <image width="32" height="32" source="../../assets/art/props/wheelbarrow.png"/>
 </tile>
 <tile id="121">
  <properties>
   <property name="alt" type="int" value="122"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/orchid_case.png"/>
 </tile>
 <tile id="122">
  <image width="32" height="64" source="../../assets/art/props/orchid_case_alt.png"/>
 </tile>
 <tile id="123">
  <image width="64" height="32" source="../../assets/art/props/potting_bench.png"/>
 </tile>
 <tile id="124">
  <image width="32" height="32" source="../../assets/art/props/ferns.png"/>
 </tile>
 <tile id="125">
  <image width="32" height="32" source="../../assets/art/props/wicker_chair.png"/>
 </tile>
 <tile id="126">
  <image width="32" height="64" source="../../assets/art/props/chimney.png"/>
 </tile>
 <tile id="127">
  <image width="32" height="96" source="../../assets/art/props/street_lamp.png"/>
 </tile>
 <tile id="128">
  <image width="128" height="64" source="../../assets/art/props/motor_car.png"/>
 </tile>
 <tile id="129">
  <image width="32" height="64" source="../../assets/art/props/post_box.png"/>
 </tile>
 <tile id="130">
  <image width="32" height="32" source="../../assets/art/props/dustbins.png"/>
 </tile>
 <tile id="131">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/manhole.png"/>
 </tile>
 <tile id="132">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/puddle.png"/>
 </tile>
 <tile id="133">
  <image width="32" height="32" source="../../assets/art/props/cat.png"/>
 </tile>
 <tile id="134">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="128" height="32" source="../../assets/art/props/front_steps.png"/>
 </tile>
 <tile id="135">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/ledger.png"/>
 </tile>
 <tile id="136">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/letters.png"/>
 </tile>
 <tile id="137">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/black_book.png"/>
 </tile>
 <tile id="138">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/badge.png"/>
 </tile>
 <tile id="139">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/pocket_watch.png"/>
 </tile>
 <tile id="140">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/salver.png"/>
 </tile>
 <tile id="141">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/candlesticks.png"/>
 </tile>
 <tile id="142">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/key.png"/>
 </tile>
 <tile id="143">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/little_key.png"/>
 </tile>
 <tile id="144">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/draught.png"/>
 </tile>
 <tile id="145">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/rare_book.png"/>
 </tile>
 <tile id="146">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/necklace.png"/>
 </tile>
 <tile id="147">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/jade_horse.png"/>
 </tile>
 <tile id="148">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/brandy.png"/>
 </tile>
 <tile id="149">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/orchid.png"/>
 </tile>
 <tile id="150">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/telescope.png"/>
 </tile>
 <tile id="151">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/purse.png"/>
 </tile>
 <tile id="152">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/bundle.png"/>
 </tile>
 <tile id="153">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/door_across.png"/>
 </tile>
 <tile id="154">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/door_along.png"/>
 </tile>
 <tile id="155">
  <image width="32" height="64" source="../../assets/art/props/bricked_across.png"/>
 </tile>
 <tile id="156">
  <image width="32" height="64" source="../../assets/art/props/bricked_along.png"/>
 </tile>
 <tile id="157">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/chip.png"/>
 </tile>
 <tile id="158">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/handcuffs.png"/>
 </tile>
 <tile id="159">
  <properties>
   <property name="alt" type="int" value="160"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/vault_door.png"/>
 </tile>
 <tile id="160">
  <image width="64" height="64" source="../../assets/art/props/vault_door_alt.png"/>
 </tile>
 <tile id="161">
  <properties>
   <property name="alt" type="int" value="162"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/day_safe.png"/>
 </tile>
 <tile id="162">
  <image width="64" height="64" source="../../assets/art/props/day_safe_alt.png"/>
 </tile>
 <tile id="163">
  <properties>
   <property name="alt" type="int" value="164"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/small_safe.png"/>
 </tile>
 <tile id="164">
  <image width="32" height="32" source="../../assets/art/props/small_safe_alt.png"/>
 </tile>
 <tile id="165">
  <properties>
   <property name="alt" type="int" value="166"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/deposit_wall.png"/>
 </tile>
 <tile id="166">
  <image width="64" height="64" source="../../assets/art/props/deposit_wall_alt.png"/>
 </tile>
 <tile id="167">
  <image width="64" height="64" source="../../assets/art/props/deposit_wall_plain.png"/>
 </tile>
 <tile id="168">
  <image width="64" height="64" source="../../assets/art/props/gold_rack.png"/>
 </tile>
 <tile id="169">
  <image width="64" height="64" source="../../assets/art/props/money_shelves.png"/>
 </tile>
 <tile id="170">
  <properties>
   <property name="alt" type="int" value="171"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/bullion_cage.png"/>
 </tile>
 <tile id="171">
  <image width="64" height="64" source="../../assets/art/props/bullion_cage_alt.png"/>
 </tile>
 <tile id="172">
  <image width="64" height="32" source="../../assets/art/props/gold_pallet.png"/>
 </tile>
 <tile id="173">
  <image width="32" height="32" source="../../assets/art/props/gold_bars.png"/>
 </tile>
 <tile id="174">
  <image width="32" height="32" source="../../assets/art/props/money_bags.png"/>
 </tile>
 <tile id="175">
  <image width="32" height="32" source="../../assets/art/props/cash_trolley.png"/>
 </tile>
 <tile id="176">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/loose_coins.png"/>
 </tile>
 <tile id="177">
  <properties>
   <property name="alt" type="int" value="178"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/teller_counter.png"/>
 </tile>
 <tile id="178">
  <image width="64" height="64" source="../../assets/art/props/teller_counter_alt.png"/>
 </tile>
 <tile id="179">
  <image width="64" height="64" source="../../assets/art/props/teller_counter_shut.png"/>
 </tile>
 <tile id="180">
  <image width="64" height="32" source="../../assets/art/props/rope_posts.png"/>
 </tile>
 <tile id="181">
  <image width="32" height="64" source="../../assets/art/props/column.png"/>
 </tile>
 <tile id="182">
  <image width="64" height="32" source="../../assets/art/props/writing_stand.png"/>
 </tile>
 <tile id="183">
  <image width="64" height="32" source="../../assets/art/props/enquiry_desk.png"/>
 </tile>
 <tile id="184">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/name_plate.png"/>
 </tile>
 <tile id="185">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/wall_clock.png"/>
 </tile>
 <tile id="186">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/rates_board.png"/>
 </tile>
 <tile id="187">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="96" height="96" source="../../assets/art/props/bank_seal.png"/>
 </tile>
 <tile id="188">
  <image width="32" height="32" source="../../assets/art/props/stool.png"/>
 </tile>
 <tile id="189">
  <image width="64" height="32" source="../../assets/art/props/pedestal_desk.png"/>
 </tile>
 <tile id="190">
  <image width="64" height="64" source="../../assets/art/props/board_table.png"/>
 </tile>
 <tile id="191">
  <properties>
   <property name="alt" type="int" value="192"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/sideboard.png"/>
 </tile>
 <tile id="192">
  <image width="64" height="32" source="../../assets/art/props/sideboard_alt.png"/>
 </tile>
 <tile id="193">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/profit_chart.png"/>
 </tile>
 <tile id="194">
  <properties>
   <property name="alt" type="int" value="195"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/bond_cabinet.png"/>
 </tile>
 <tile id="195">
  <image width="64" height="64" source="../../assets/art/props/bond_cabinet_alt.png"/>
 </tile>
 <tile id="196">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/price_board.png"/>
 </tile>
 <tile id="197">
  <image width="32" height="64" source="../../assets/art/props/ticker.png"/>
 </tile>
 <tile id="198">
  <image width="64" height="32" source="../../assets/art/props/viewing_table.png"/>
 </tile>
 <tile id="199">
  <properties>
   <property name="alt" type="int" value="200"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/pledge_cabinet.png"/>
 </tile>
 <tile id="200">
  <image width="64" height="64" source="../../assets/art/props/pledge_cabinet_alt.png"/>
 </tile>
 <tile id="201">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/calendar.png"/>
 </tile>
 <tile id="202">
  <image width="32" height="32" source="../../assets/art/props/waste_basket.png"/>
 </tile>
 <tile id="203">
  <image width="64" height="32" source="../../assets/art/props/counting_table.png"/>
 </tile>
 <tile id="204">
  <image width="32" height="32" source="../../assets/art/props/coin_scales.png"/>
 </tile>
 <tile id="205">
  <image width="64" height="32" source="../../assets/art/props/typewriter_desk.png"/>
 </tile>
 <tile id="206">
  <image width="64" height="64" source="../../assets/art/props/filing_cabinets.png"/>
 </tile>
 <tile id="207">
  <image width="64" height="64" source="../../assets/art/props/ledger_shelves.png"/>
 </tile>
 <tile id="208">
  <image width="64" height="32" source="../../assets/art/props/card_index.png"/>
 </tile>
 <tile id="209">
  <image width="32" height="32" source="../../assets/art/props/archive_boxes.png"/>
 </tile>
 <tile id="210">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/loose_papers.png"/>
 </tile>
 <tile id="211">
  <properties>
   <property name="alt" type="int" value="212"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/pigeonholes.png"/>
 </tile>
 <tile id="212">
  <image width="64" height="64" source="../../assets/art/props/pigeonholes_alt.png"/>
 </tile>
 <tile id="213">
  <image width="64" height="64" source="../../assets/art/props/switchboard.png"/>
 </tile>
 <tile id="214">
  <image width="32" height="32" source="../../assets/art/props/mail_sacks.png"/>
 </tile>
 <tile id="215">
  <image width="64" height="32" source="../../assets/art/props/parcel_table.png"/>
 </tile>
 <tile id="216">
  <properties>
   <property name="alt" type="int" value="217"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/lockers.png"/>
 </tile>
 <tile id="217">
  <image width="64" height="64" source="../../assets/art/props/lockers_alt.png"/>
 </tile>
 <tile id="218">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/rifle_rack.png"/>
 </tile>
 <tile id="219">
  <image width="32" height="64" source="../../assets/art/props/pot_stove.png"/>
 </tile>
 <tile id="220">
  <image width="64" height="32" source="../../assets/art/props/cot.png"/>
 </tile>
 <tile id="221">
  <image width="32" height="32" source="../../assets/art/props/card_table.png"/>
 </tile>
 <tile id="222">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/steam_pipes.png"/>
 </tile>
 <tile id="223">
  <image width="32" height="32" source="../../assets/art/props/hand_truck.png"/>
 </tile>
 <tile id="224">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/hazard_stripe.png"/>
 </tile>
 <tile id="225">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/revolving_door.png"/>
 </tile>
 <tile id="226">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/sewer_grate.png"/>
 </tile>
 <tile id="227">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/loading_shutter.png"/>
 </tile>
 <tile id="228">
  <properties>
   <property name="alt" type="int" value="229"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/fuse_box.png"/>
 </tile>
 <tile id="229">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/fuse_box_alt.png"/>
 </tile>
 <tile id="230">
  <properties>
   <property name="alt" type="int" value="231"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/wall_switch.png"/>
 </tile>
 <tile id="231">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/wall_switch_alt.png"/>
 </tile>
 <tile id="232">
  <properties>
   <property name="alt" type="int" value="233"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/floor_lever.png"/>
 </tile>
 <tile id="233">
  <image width="32" height="32" source="../../assets/art/props/floor_lever_alt.png"/>
 </tile>
 <tile id="234">
  <properties>
   <property name="alt" type="int" value="235"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/telephone.png"/>
 </tile>
 <tile id="235">
  <image width="32" height="64" source="../../assets/art/props/telephone_alt.png"/>
 </tile>
 <tile id="236">
  <properties>
   <property name="alt" type="int" value="237"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/display_case.png"/>
 </tile>
 <tile id="237">
  <image width="32" height="64" source="../../assets/art/props/display_case_alt.png"/>
 </tile>
 <tile id="238">
  <properties>
   <property name="alt" type="int" value="239"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/dial_safe.png"/>
 </tile>
 <tile id="239">
  <image width="32" height="64" source="../../assets/art/props/dial_safe_alt.png"/>
 </tile>
 <tile id="240">
  <properties>
   <property name="alt" type="int" value="241"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/shutter.png"/>
 </tile>
 <tile id="241">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/shutter_alt.png"/>
 </tile>
 <tile id="242">
  <properties>
   <property name="alt" type="int" value="243"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/shutter_v.png"/>
 </tile>
 <tile id="243">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="64" source="../../assets/art/props/shutter_v_alt.png"/>
 </tile>
 <tile id="244">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/note.png"/>
 </tile>
 <tile id="245">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="32" source="../../assets/art/props/notice_board.png"/>
 </tile>
 <tile id="246">
  <image width="64" height="64" source="../../assets/art/props/kennel.png"/>
 </tile>
 <tile id="247">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/dog_bowl.png"/>
 </tile>
 <tile id="248">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/key_hook.png"/>
 </tile>
 <tile id="249">
  <image width="64" height="64" source="../../assets/art/props/folding_screen.png"/>
 </tile>
 <tile id="250">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/alarm_bell.png"/>
 </tile>
 <tile id="251">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/gem.png"/>
 </tile>
 <tile id="252">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/paste_gem.png"/>
 </tile>
 <tile id="253">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/marble_bust.png"/>
 </tile>
 <tile id="254">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/bullion.png"/>
 </tile>
 <tile id="255">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/chimes.png"/>
 </tile>
 <tile id="256">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../../assets/art/props/big_canvas.png"/>
 </tile>
 <tile id="257">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/blueprints.png"/>
 </tile>
 <tile id="258">
  <properties>
   <property name="walkable" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="../../assets/art/props/forged_letter.png"/>
 </tile>
 <tile id="259">
  <image width="96" height="64" source="../../assets/art/props/skeleton.png"/>
 </tile>
 <tile id="260">
  <image width="32" height="64" source="../../assets/art/props/sarcophagus.png"/>
 </tile>
 <tile id="261">
  <image width="32" height="64" source="../../assets/art/props/amphora.png"/>
 </tile>
 <tile id="262">
  <image width="64" height="64" source="../../assets/art/props/ticket_desk.png"/>
 </tile>
</tileset>
