"""Draws the undercroft's floors, walls and furniture, its hunter and its pictures."""

from tools.art.canvas import ART
from tools.art.scenes.undercroft import catalogue, pictures, sexton
from tools.art.terrain.slots import write_terrain


def build() -> None:
    write_terrain("undercroft", catalogue.SWATCHES, across=8)
    catalogue.write_props()
    sexton.sheet().save(ART / "figures" / "sexton.png")
    sexton.portrait().save(ART / "portraits" / "sexton.png")
    for name, picture in pictures.drawn().items():
        picture.save(ART / "scenes" / f"{name}.png")
