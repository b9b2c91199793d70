"""Saves the pictures, and the tilesets that list them."""

from random import Random

from tools.art.canvas import ART, ROOT, Canvas
from tools.art.pikes_pawnshop.catalogue import PAINTERS, tiles
from tools.art.pikes_pawnshop.surfaces import SWATCHES
from tools.art.props.brush import Brush
from tools.art.props.catalogue import Tile
from tools.art.terrain.brush import SPAN, TILE

ID = "pikes_pawnshop"


def _write(kind: str, attributes: str, body: list[str]) -> None:
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="{ID}_{kind}" {attributes}>',
        *body,
        "</tileset>\n",
    ]
    path = ROOT / "maps" / "tilesets" / f"{ID}_{kind}.tsx"
    path.write_text("\n".join(lines), encoding="utf-8", newline="\n")


def _image(name: str, picture: Canvas) -> str:
    picture.save(ART / ID / f"{name}.png")
    size = f'width="{picture.width}" height="{picture.height}"'
    return f'<image {size} source="../../assets/art/{ID}/{name}.png"/>'


def write_terrain() -> None:
    """One swatch under another, four tiles apart."""
    sheet = Canvas(SPAN, SPAN * len(SWATCHES))
    for row, paint in enumerate(SWATCHES):
        sheet.paste(paint(Random(paint.__name__)), 0, row * SPAN)
    size = f'tilewidth="{TILE}" tileheight="{TILE}" tilecount="{16 * len(SWATCHES)}" columns="4"'
    _write("terrain", size, [" " + _image("terrain", sheet)])


def _paint(tile: Tile) -> Canvas:
    name = tile.name.removesuffix("_alt")
    painter, solid = PAINTERS[name]
    p = Brush(tile.width, tile.height, name, alt=name != tile.name)
    painter(p)
    if solid:
        p.outline()
        p.drop_shadow()
    p.underlay(p.floor)
    return p


def write_props() -> None:
    listed, body = tiles(), [' <grid orientation="orthogonal" width="1" height="1"/>']
    for tile in listed:
        properties = []
        if tile.alt is not None:
            properties.append(f'   <property name="alt" type="int" value="{tile.alt}"/>')
        if tile.walkable:
            properties.append('   <property name="walkable" type="bool" value="true"/>')
        body.append(f' <tile id="{tile.id}">')
        if properties:
            body += ["  <properties>", *properties, "  </properties>"]
        body += ["  " + _image(tile.name, _paint(tile)), " </tile>"]
    w, h = max(t.width for t in listed), max(t.height for t in listed)
    size = f'tilewidth="{w}" tileheight="{h}" tilecount="{len(listed)}" columns="0"'
    _write("props", f'{size} objectalignment="bottomleft"', body)
