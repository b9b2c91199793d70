"""Packs the temple's floors and walls into one sheet."""

from collections.abc import Callable
from random import Random

from tools.art.canvas import ART, ROOT, Canvas
from tools.art.temple_vault import floors, walls
from tools.art.terrain.brush import TILE
from tools.art.terrain.sheet import COLUMNS, Swatch

# The map refers to tiles by position: add swatches at the end, and never resize one.
PAINTERS: tuple[Callable[[Random], Canvas], ...] = (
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


def swatches() -> dict[str, Swatch]:
    """Each swatch has a slot four tiles square."""
    return {
        paint.__name__: Swatch(paint(Random(paint.__name__)), n * 4 % COLUMNS, n * 4 // COLUMNS * 4)
        for n, paint in enumerate(PAINTERS)
    }


def write() -> None:
    placed = swatches().values()
    rows = max(swatch.row for swatch in placed) + 4
    sheet = Canvas(COLUMNS * TILE, rows * TILE)
    for swatch in placed:
        sheet.paste(swatch.picture, swatch.column * TILE, swatch.row * TILE)
    sheet.save(ART / "temple_vault" / "terrain.png")
    (ROOT / "maps" / "tilesets" / "temple_vault_terrain.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="temple_vault_terrain" tilewidth="{TILE}"'
        f' tileheight="{TILE}" tilecount="{COLUMNS * rows}" columns="{COLUMNS}">\n'
        ' <image source="../../assets/art/temple_vault/terrain.png"'
        f' width="{sheet.width}" height="{sheet.height}"/>\n'
        "</tileset>\n",
        encoding="utf-8",
        newline="\n",
    )
