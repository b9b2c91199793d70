"""Its swatches, and its props as `props.collection.tiles` reads them."""

from tools.art.temple_vault import floors, walls

# APPEND ONLY: a tile's id comes from its place here, and maps store ids.
SWATCHES = (
    floors.mosaic,
    floors.paving,
    floors.encaustic,
    floors.rushes,
    floors.slabs,
    floors.inlay,
    floors.copper,
    walls.cap,
    walls.nave,
    walls.cloister,
    walls.arcade,
    walls.linenfold,
    walls.limewash,
    walls.burials,
    walls.skulls,
    walls.strongroom,
    walls.facade,
    floors.copper_shaded,
)

# APPEND ONLY, likewise.
PROPS = """
great_door:2x2:aw oak_door:1x2:aw archway:2x2:w side_arch:1x2:w alms_hatch:1x2:aw grating:1x1:aw
crypt_stairs:2x2:w vault_door:2x2:aw rose_window:3x3:w lancet:1x3:w small_lancet:1x2:w
coloured_light:2x3:w roundel:4x4:w great_scales:3x3: pew:3x1: pillar:1x3: booth:2x2:
sin_box:1x1:a offertory:1x1:a votives:2x1: lamp_stand:1x2:a hanging_lamp:1x1:aw banner:1x2:w
saint:1x2: organ:2x3: well:2x2: herb_bed:2x1: skep:1x1: stone_bench:2x1: bell:2x2: tablet:1x1:w
grave_slab:2x1:w cypress:1x3: dome:6x6: robes:2x2: cope_chest:2x1:a plate_press:1x2:a pallet:1x2:
canons_bed:2x2: habits:2x1:w washstand:1x1: greyhound:2x1: parrots:1x2: tomb:3x2: skull_heap:2x1:
oil_jars:2x2: squat_pier:1x2: deposits:2x2:a reliquary:1x2:a tithe_chest:2x1:a coffins:2x2:
weights:1x1:w confession:1x1:w wig:1x1:w gold_lamp:1x1:w censer:1x1:w thumb:1x1:w ring:1x1:w
collar:1x1:w attar:1x1:w stairs_up:1x3:w colonnade:1x2: headstone:1x1:
"""
