"""Turns a catalogue of props into their pictures, and the Tiled tileset that lists them."""

from dataclasses import dataclass

from tools.art.canvas import TILE
from tools.art.props.easel import Painter, paint, shadow_in_floor
from tools.art.tilesets import saved_image, write_tileset

SHARED = "props"


@dataclass(frozen=True)
class Tile:
    name: str
    size: tuple[int, int]
    walkable: bool
    alt: int | None


def tiles(catalogue: str) -> list[Tile]:
    """In order of id. An entry is name:WxH:flags, with its size in tiles.

    Flag a: a second picture takes the next id. Flag w: it is walkable.
    """
    found: list[Tile] = []
    for entry in catalogue.split():
        name, cells, flags = entry.split(":")
        width, height = (int(n) * TILE for n in cells.split("x"))
        size, walkable = (width, height), "w" in flags
        found.append(Tile(name, size, walkable, len(found) + 1 if "a" in flags else None))
        if "a" in flags:
            found.append(Tile(f"{name}_alt", size, walkable, None))
    return found


def write_props(
    package: str, catalogue: str, shadow: Painter = shadow_in_floor, size_first: bool = True
) -> None:
    listed = tiles(catalogue)
    body = ' <grid orientation="orthogonal" width="1" height="1"/>\n'
    for id, tile in enumerate(listed):
        picture = paint(package, tile.name, tile.size, shadow)
        image = saved_image(f"{package}/{tile.name}", picture, size_first=size_first)
        body += f' <tile id="{id}">\n{_properties(tile)}  {image}\n </tile>\n'
    width, height = max(t.size[0] for t in listed), max(t.size[1] for t in listed)
    attributes = (
        f'tilewidth="{width}" tileheight="{height}" tilecount="{len(listed)}"'
        ' columns="0" objectalignment="bottomleft"'
    )
    if package == SHARED:
        write_tileset(SHARED, attributes, body, stamp=' tiledversion="1.8.2"')
    else:
        write_tileset(f"{package}_props", attributes, body)


def _properties(tile: Tile) -> str:
    said = ""
    if tile.alt is not None:
        said += f'   <property name="alt" type="int" value="{tile.alt}"/>\n'
    if tile.walkable:
        said += '   <property name="walkable" type="bool" value="true"/>\n'
    return f"  <properties>\n{said}  </properties>\n" if said else ""
