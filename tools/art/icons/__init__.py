"""Small pictures that are no map's tiles: gadgets, powers, marks, medals and the night's turns."""

from tools.art.canvas import ART, TILE, Canvas
from tools.art.icons import gadgets, marks, medals, nights, powers
from tools.art.props.brush import Brush
from tools.art.props.easel import Painter, shadow_over_floor


def _outlined(painter: Painter, width: int = TILE, height: int = TILE) -> Brush:
    p = Brush(width, height, painter.__name__)
    painter(p)
    p.outline()
    return p


def _solid(painter: Painter, width: int = TILE, height: int = TILE) -> Brush:
    p = _outlined(painter, width, height)
    shadow_over_floor(p)
    return p


def pictures() -> dict[str, Canvas]:
    """By path under assets/art."""
    found: dict[str, Canvas] = {"marks/smoke": marks.smoke()}
    for painter in (*gadgets.GADGETS, *powers.POWERS):
        found[f"gadgets/{painter.__name__}"] = _solid(painter)
    for mark, size in marks.MARKS.items():
        found[f"marks/{mark.__name__}"] = _solid(mark, *size)
    for painter in medals.MEDALS:
        found[f"medals/{painter.__name__}"] = _solid(painter)
        found[f"medals/{painter.__name__}_blank"] = medals.socket(_outlined(painter))
    for painter in nights.TURNS:
        found[f"nights/{painter.__name__}"] = _outlined(painter, nights.SIZE, nights.SIZE)
    return found


def build() -> None:
    for path, picture in pictures().items():
        picture.save(ART / f"{path}.png")
