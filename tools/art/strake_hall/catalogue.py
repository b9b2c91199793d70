"""Its swatches, and its props as `props.collection.tiles` reads them."""

from tools.art.strake_hall import floors, walls

# APPEND ONLY: a tile's id comes from its place here, and maps store ids.
SWATCHES = (
    floors.sandstone,
    floors.tartan,
    floors.basketweave,
    floors.drugget,
    floors.setts,
    floors.straw,
    floors.decking,
    floors.water,
    floors.lane,
    floors.frost,
    floors.brickwork,
    floors.meadow,
    floors.shore,
    walls.yew,
    walls.ashlar,
    walls.baronial,
    walls.shelving,
    walls.silk,
    walls.campaign,
    walls.weatherboard,
    walls.drystone,
    walls.vaulting,
    walls.limewash,
)

# APPEND ONLY, likewise.
PROPS = """
park_gate:4x3:aw fir:2x3: deer:2x2: sundial:1x1: cannon:2x1: equestrian:2x3: mullion:2x2:w
milestone:1x1: mantrap:1x1:w yew_gap:2x2:w
rowing_boat:3x1: slip:4x2: swan:1x1: reeds:1x1: lilies:1x1:w oars:1x2: stuffed_pike:2x1:w
tackle_locker:1x2:a lifebuoy:1x1:w
stall_bay:2x2: stall_grey:2x2: hay:2x1: saddle:1x1: trough:2x1: carriage:3x2:
bear:2x2: tiger_rug:3x2:w stag_head:1x1:w boar_head:1x1:w banner:1x2:w hearth:3x3:
feast_table:4x2: trophy_case:2x2:a crossed_sabres:1x1:w
battle_table:4x3: campaign_map:3x1:w regimental_chest:2x1:a drum:1x1: colours:1x2: parade:2x1:
bureau:2x2:a library_steps:1x2: chesterfield:2x1: general:1x2:w dowager:1x2:w charger:2x2:w
camp_tent:3x3: fox:1x1:
ice_blocks:2x2: ice_well:2x2: icicles:2x1:w grille:1x2:aw pit_props:4x2:w toadstools:1x1:w
register:1x1:w account:1x1:w payroll:1x1:w spurs:1x1:w gnomon:1x1:w cup:1x1:w pistols:1x1:w
miniature:1x1:w medals:1x1:w marshal:1x1:w
book_press:2x2: hip_bath:2x1: long_runner:4x2:w game_rack:2x2: tusks:2x2:
folly:3x3: mullion_lit:2x2:w
"""
