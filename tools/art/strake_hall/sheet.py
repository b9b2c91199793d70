"""Packs the estate's floors and walls into one sheet."""

from random import Random

from tools.art.canvas import ART, ROOT, Canvas
from tools.art.strake_hall import floors, walls
from tools.art.terrain.brush import SPAN, TILE
from tools.art.terrain.sheet import COLUMNS, Swatch

# The map refers to tiles by position: add swatches at the end.
PAINTERS = (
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
ACROSS = COLUMNS * TILE // SPAN


def swatches() -> dict[str, Swatch]:
    return {
        paint.__name__: Swatch(paint(Random(paint.__name__)), n % ACROSS * 4, n // ACROSS * 4)
        for n, paint in enumerate(PAINTERS)
    }


def write() -> None:
    placed = swatches().values()
    rows = max(swatch.row for swatch in placed) + 4
    sheet = Canvas(COLUMNS * TILE, rows * TILE)
    for swatch in placed:
        sheet.paste(swatch.picture, swatch.column * TILE, swatch.row * TILE)
    sheet.save(ART / "strake_hall" / "terrain.png")
    (ROOT / "maps" / "tilesets" / "strake_hall_terrain.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="strake_hall_terrain" tilewidth="{TILE}" tileheight="{TILE}"'
        f' tilecount="{COLUMNS * rows}" columns="{COLUMNS}">\n'
        ' <image source="../../assets/art/strake_hall/terrain.png"'
        f' width="{sheet.width}" height="{sheet.height}"/>\n'
        "</tileset>\n",
        encoding="utf-8",
        newline="\n",
    )
