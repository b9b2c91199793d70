"""Draws the Mutual in daylight: its street, the clothes and errands, and its pictures."""

from tools.art.props.collection import write_props
from tools.art.scenes.mutual_by_day import outdoors, pictures, things
from tools.art.terrain.slots import write_terrain

ID = "mutual_by_day"


def build() -> None:
    write_terrain(ID, outdoors.SWATCHES, across=4)
    write_props(ID, things.PROPS)
    pictures.build()
