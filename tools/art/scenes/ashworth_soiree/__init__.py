"""Draws the Ashworths' rooms dressed for a party, and the scene's pictures."""

from tools.art.props.collection import write_props
from tools.art.scenes.ashworth_soiree import dressings, furniture, pictures, surfaces
from tools.art.terrain.slots import write_terrain

ID = "ashworth_soiree"

# Importing a group registers its painters.
GROUPS = (dressings, furniture)

# APPEND ONLY: a tile's id comes from its place here, and maps store ids.
SWATCHES = (surfaces.dance_floor, surfaces.gilt_wall, surfaces.card_carpet)
PROPS = """
sunburst:6x5:w garland:2x1:w paper_lanterns:4x1:w confetti:2x2:w pier_glass:1x2:w dais:6x3:
bandsman:1x2: buffet:4x2: glass_tower:1x2: dinner_table:2x2: baize_table:2x2: torchere:1x2:
gilt_chair:1x1: balloons:1x2: red_carpet:2x3:w
"""


def build() -> None:
    write_terrain(ID, SWATCHES, across=4)
    write_props(ID, PROPS)
    pictures.build()
