"""Its swatches, and its props as `props.collection.tiles` reads them."""

from tools.art.pikes_pawnshop import surfaces

# APPEND ONLY: a tile's id comes from its place here, and maps store ids.
SWATCHES = (
    surfaces.linoleum,
    surfaces.tarred_boards,
    surfaces.thin_boards,
    surfaces.red_tiles,
    surfaces.setts,
    surfaces.pantiles,
    surfaces.ochre_wall,
    surfaces.blue_wall,
    surfaces.lath_wall,
    surfaces.ticket_wall,
    surfaces.shopfront,
)

# APPEND ONLY, likewise.
PROPS = """
counter:4x2: pallet:2x2:w instruments:3x2:w double_bass:1x2: drum:1x1: tuba:1x1:
ticket_board:1x2:w suit_rail:2x2: showcase:2x1:a till:1x1:a
fiddle_case:2x1:a sea_chest:2x1:a gym_trunk:2x1:a deed_box:1x1:a
clock_wall:3x2:w longcase:1x2:a longcase_red:1x2: watch_bench:2x1: tower_dial:2x2:
parcel_rack:2x2: parcel_rack_b:2x2: parcel_heap:2x1: parcel:1x1: pram:1x1: dummy:1x2:
rocking_horse:2x1: birdcage:1x2: tickets:1x1:w brass_bed:2x3: washstand:1x2:
bear:2x2: crocodile:3x1: cased_pike:2x1:w owl_dome:1x1: flamingo:1x2: zebra:2x2:
mangle:1x2: bathtub:2x1: bicycle:2x1: washing:4x2:w handcart:2x2: stall_red:3x3: stall_green:3x3:
shop_window:3x2:w shop_door:1x2:aw transom:1x2:aw fascia:4x1:w three_balls:1x2:w yard_gate:2x2:aw
hoist:1x2:w hoist_hatch:1x2:w
brass_key:1x1:w copper_key:1x1:w iron_key:1x1:w silver_key:1x1:w black_key:1x1:w violin:1x1:w
lens:1x1:w canary:1x1:w deed:1x1:w tiara:1x1:w medals:1x1:w teeth:1x1:w carriage_clock:1x1:w
overcoat:1x1:w junk_table:2x2: trunk_stack:1x2: stag:2x2: penguin:1x1:
stairwell:1x2:w clock_window:3x2:w
"""
