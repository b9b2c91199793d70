"""Its swatches, and its props as `props.collection.tiles` reads them."""

from tools.art.dugan_manse import floors, walls

# APPEND ONLY: a tile's id comes from its place here, and maps store ids.
SWATCHES = (
    floors.sunburst,
    floors.leopard,
    floors.plush,
    floors.concrete,
    floors.cinders,
    floors.lino,
    floors.white_tile,
    floors.harlequin,
    floors.pit_boards,
    floors.sidings,
    floors.sooty_brick,
    walls.wadded_caps,
    walls.red_quilt,
    walls.green_quilt,
    walls.pink_quilt,
    walls.plum_quilt,
    walls.ticking,
    walls.gilt_fans,
    walls.glazed_brick,
    walls.sandbags,
    walls.frontage,
    walls.corrugated,
)

# APPEND ONLY, likewise.
PROPS = """
padded_door:1x2:aw padded_door_v:1x2:aw gilt_door:2x2:aw garage_doors:3x2:aw dumbwaiter:1x2:aw
bricked_window:1x2:w yard_gate:2x2:w
gilt_miner:1x2: stuffed_bear:1x2: mags_portrait:2x2:w tiger_rug:3x2:w flamingo_lamp:1x2:a
plush_sofa:2x1: shovel_case:1x2:a plush_drapes:1x2:
billiard_table:4x3: cue_rack:1x2:w scoreboard:2x1:w back_bar:3x2: bar_counter:4x2: bar_stool:1x1:
till:1x1:a fruit_machine:1x2:a neon_sign:2x1:w gun_wall:3x2: vestment_press:1x2:a
tailors_dummy:1x2: violin_cases:2x1: gun_bench:2x1:
hearse:4x2: petrol_pump:1x2: tyres:1x2: tool_board:2x1:w cement_mixer:2x2: coal_wagon:4x2:
slag_heap:3x2: cement_boots:1x1:
iron_safe:2x2:a mangle:2x2: note_line:3x1:w lone_chair:1x2: bare_bulb:1x1:aw music_stand:1x2:
mattresses:2x2: long_box:2x1:a
heart_bed:3x3: shell_bed:3x3: bureau:2x2:a hat_boxes:1x2: tin_bath:2x1: fur_rail:2x2:
rocking_pony:1x1:
report:1x1:w headstone_order:1x1:w cards:1x1:w takings:1x1:w gold_shovel:1x1:w pistol:1x1:w
knuckles:1x1:w gold_teeth:1x1:w mascot:1x1:w cue_ball:1x1:w tiara:1x1:w champagne:1x1:w
oil_drums:2x1: wreath:1x2:
"""
