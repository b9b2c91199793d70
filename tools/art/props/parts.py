"""Joinery, cloth, glass and flame shared by many props."""

from tools.art.props.brush import Brush
from tools.art.props.materials import (
    BLUE,
    BOTTLE,
    GOLD,
    IRON,
    LEAF,
    NAVY,
    PINE,
    RED,
    SACK,
    VIOLET,
    WINE,
    WOOD,
    Ramp,
)


def wood(p: Brush, x: int, y: int, w: int, h: int, ramp: Ramp = WOOD, tone: int = 2) -> None:
    """A bevelled board whose grain runs along its length."""
    p.box(x, y, w, h, ramp, tone)
    if min(w, h) < 4:
        return
    for _ in range(w * h // 45):
        i, j = p.rng.randrange(x + 1, x + w - 1), p.rng.randrange(y + 1, y + h - 1)
        run = p.rng.randint(2, 7)
        size = (min(run, x + w - 1 - i), 1) if w >= h else (1, min(run, y + h - 1 - j))
        p.rect(i, j, *size, ramp[tone + p.rng.choice((-1, -1, 1))])


def panel(p: Brush, x: int, y: int, w: int, h: int, ramp: Ramp = WOOD) -> None:
    p.rect(x, y, w, h, ramp[3])
    p.rect(x, y, w - 1, h - 1, ramp[0])
    p.rect(x + 1, y + 1, w - 2, h - 2, ramp[1])
    if min(w, h) > 5:
        wood(p, x + 2, y + 2, w - 4, h - 4, ramp)


def planks(p: Brush, x: int, y: int, w: int, h: int, ramp: Ramp = PINE, wide: int = 6) -> None:
    for i in range(x, x + w, wide):
        wood(p, i, y, min(wide, x + w - i), h, ramp)


def drawer(p: Brush, x: int, y: int, w: int, h: int, ramp: Ramp = WOOD) -> None:
    p.rect(x, y, w, h, ramp[0])
    p.box(x + 1, y + 1, w - 2, h - 2, ramp)
    p.art(x + w // 2 - 2, y + h // 2 - 1, "z..y .yx.")


def keyhole(p: Brush, x: int, y: int) -> None:
    p.art(x, y, ".ZZzz. Zz00yx zz00yx zyy0yx zy00yx .yxxx.")


def cornice(p: Brush, x: int, y: int, w: int, ramp: Ramp = WOOD) -> None:
    """The top of a tall piece, nine pixels deep, with its toothed moulding."""
    wood(p, x, y, w, 5, ramp, 3)
    p.rect(x, y + 5, w, 2, ramp[2])
    p.rect(x + 1, y + 7, w - 2, 2, ramp[0])
    for i in range(x + 2, x + w - 2, 3):
        p.rect(i, y + 7, 2, 1, ramp[3])


def leg(p: Brush, cx: int, y: int, h: int, ramp: Ramp = WOOD) -> None:
    p.lathe(cx, y, ("22122" + "1" * h)[: h - 2] + "21", ramp)


def cloth(p: Brush, x: int, y: int, spans: list[tuple[int, int]], ramp: Ramp, folds: int) -> None:
    """Hanging cloth, one (offset, width) a row; the folds gather where it narrows."""
    for j, (left, width) in enumerate(spans):
        for i in range(width):
            tone = (2, 3, 2, 2, 1, 1)[int((i + 0.5) / width * folds * 6) % 6]
            p.dot(x + left + i, y + j, ramp[tone])


def tied_back(p: Brush, x: int, y: int, w: int, h: int, ramp: Ramp, right: bool = False) -> None:
    tie = h * 3 // 5
    widths = [round(4 + (w - 4) * (1 - (j / tie) ** 2)) for j in range(tie)]
    widths += [min(4 + j // 3, 7) for j in range(h - tie)]
    cloth(p, x, y, [(w - n if right else 0, n) for n in widths], ramp, 2)
    p.art(x + (w - 5 if right else 0), y + tie - 1, "zzzyy yyxxx ..z.. ..y..")


def tufts(p: Brush, x: int, y: int, w: int, h: int, ramp: Ramp) -> None:
    for row, j in enumerate(range(y, y + h, 4)):
        for i in range(x + row % 2 * 3, x + w, 6):
            p.dot(i, j, ramp[0])
            p.dot(i - 1, j - 1, ramp[1])
            p.dot(i + 1, j + 1, ramp[3])


def glint(p: Brush, x: int, y: int, w: int, h: int, ink: str = "n") -> None:
    for start in (min(w, h) * 2 // 3, min(w, h) * 2 // 3 + 3):
        for i in range(1, w - 1):
            if 0 < start - i < h - 1:
                p.fill(x + i, y + start - i, 1, 1, ink)


def panes(p: Brush, x: int, y: int, w: int, h: int, cols: int, rows: int, inks: str) -> None:
    """Glazing; `inks` gives the bar, low, high and glint letters."""
    bar, low, high, shine = list(inks)
    p.fill(x, y, w, h, low)
    p.fill(x, y, w, h // 2, high)
    for j in range(4):
        for i in range(j % 2, w, 2 if j < 3 else 4):
            p.fill(x + i, y + h // 2 + j, 1, 1, high)
    glint(p, x, y, w, h, shine)
    glint(p, x + w // 3, y + h * 3 // 5, w - w // 3, h // 3, high)
    for k in range(1, cols):
        p.fill(x + w * k // cols, y, 1, h, bar)
    for k in range(1, rows):
        p.fill(x, y + h * k // rows, w, 1, bar)


def books(p: Brush, x: int, base: int, w: int) -> None:
    """A shelf of spines standing on `base`, in matching sets."""
    end = x + w
    while x < end - 2:
        ramp = p.rng.choice((WINE, RED, LEAF, NAVY, PINE, WINE, BOTTLE, SACK, VIOLET))
        h, thick = p.rng.randint(6, 9), p.rng.choice((2, 3, 3))
        for _ in range(p.rng.randint(1, 3)):
            if x + thick > end:
                break
            p.rect(x, base - h, thick, h, ramp[1])
            p.rect(x, base - h, thick - 1, h, ramp[2])
            p.dot(x, base - h, ramp[3])
            p.rect(x, base - h + 2, thick - 1, 1, GOLD[3 if h % 2 else 2])
            x += thick
        x += p.rng.random() < 0.2


def candle(p: Brush, x: int, y: int, h: int, lit: bool) -> None:
    """Wax from `y` down, with its flame above."""
    p.fill(x, y, 1, h, "w" if lit else "v")
    p.fill(x + 1, y, 1, h, "v" if lit else "u")
    p.art(x - 1, y - 5, "..z. .zZ. zZwz zwwz .tt." if lit else ".... .... .... .... .2..")


def lantern(p: Brush, cx: int, y: int, r: int, h: int, lit: bool) -> None:
    """A tapering glass lantern under an iron hood; `y` is the top of the glass."""
    p.lathe(cx, y - 7, (1, 1, 2, r - 3, r - 2, r, r + 1), IRON)
    for j in range(h):
        half = r - j * 3 // h
        p.fill(cx - half, y + j, half * 2, 1, "3")
        p.fill(cx - half + 1, y + j, half * 2 - 2, 1, "z" if lit else "l")
        if r > 6:
            for side in (cx - half + 3, cx + half - 4):
                p.fill(side, y + j, 1, 1, "x" if lit else "2")
    if lit:
        p.oval(cx - 3, y + 1, 6, h - 2, "Z")
        p.oval(cx - 2, y + h // 3, 4, h // 2, "w")
    else:
        p.line(cx - 3, y + 4, cx, y + 1, BLUE[2])
        p.fill(cx - 1, y + h - 3, 2, 3, "5")
    p.lathe(cx, y + h, (r - 1, r - 2, 2), IRON)


def rivets(p: Brush, x: int, y: int, w: int, step: int = 4, rows: str = "6 1") -> None:
    for i in range(x, x + w, step):
        p.art(i, y, rows)


def sparkle(p: Brush, x: int, y: int) -> None:
    p.art(x - 2, y - 2, "..Z.. ..w.. ZwwwZ ..w.. ..Z..")
