"""Writes the manse's pictures and the two tilesets that list them."""

from random import Random

from tools.art.canvas import ART, ROOT, Canvas
from tools.art.dugan_manse import easel, floors, walls
from tools.art.terrain.brush import SPAN, TILE

ID = "dugan_manse"
ACROSS = 6

# Each has a block four tiles square. The map stores positions, so add at the end.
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


def _write(name: str, attributes: str, lines: list[str]) -> None:
    head = f'<tileset version="1.8" name="{ID}_{name}" {attributes}>'
    text = "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', head, *lines, "</tileset>", ""])
    path = ROOT / "maps" / "tilesets" / f"{ID}_{name}.tsx"
    path.write_text(text, encoding="utf-8", newline="\n")


def _image(name: str, picture: Canvas) -> str:
    picture.save(ART / ID / f"{name}.png")
    size = f'width="{picture.width}" height="{picture.height}"'
    return f'<image source="../../assets/art/{ID}/{name}.png" {size}/>'


def write_terrain() -> None:
    sheet = Canvas(ACROSS * SPAN, -(-len(SWATCHES) // ACROSS) * SPAN)
    for n, paint in enumerate(SWATCHES):
        sheet.paste(paint(Random(paint.__name__)), n % ACROSS * SPAN, n // ACROSS * SPAN)
    columns, rows = sheet.width // TILE, sheet.height // TILE
    grid = f'tilewidth="{TILE}" tileheight="{TILE}" tilecount="{columns * rows}"'
    _write("terrain", f'{grid} columns="{columns}"', [f" {_image('terrain', sheet)}"])


def write_props() -> None:
    tiles = easel.tiles()
    lines = [' <grid orientation="orthogonal" width="1" height="1"/>']
    for tile in tiles:
        says = []
        if tile.alt is not None:
            says.append(f'   <property name="alt" type="int" value="{tile.alt}"/>')
        if tile.walkable:
            says.append('   <property name="walkable" type="bool" value="true"/>')
        lines.append(f' <tile id="{tile.id}">')
        if says:
            lines += ["  <properties>", *says, "  </properties>"]
        lines += [f"  {_image(tile.name, easel.paint(tile))}", " </tile>"]
    width, height = max(t.width for t in tiles), max(t.height for t in tiles)
    grid = f'tilewidth="{width}" tileheight="{height}" tilecount="{len(tiles)}"'
    _write("props", f'{grid} columns="0" objectalignment="bottomleft"', lines)
