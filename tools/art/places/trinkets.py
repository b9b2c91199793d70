"""Small things, written out pixel by pixel. Digits 1 to 4 take the ramp they are put in."""

from __future__ import annotations

from collections.abc import Sequence

from tools.art.canvas import Canvas
from tools.art.palette import AMBER, BRASS, GREEN, INK, OXBLOOD, PAPER, SLATE
from tools.art.places.stage import SILVER, Ramp, Stage

_KEY = {
    "k": INK[0],
    "w": PAPER[2],
    "p": PAPER[1],
    "b": BRASS[0],
    "g": BRASS[1],
    "a": AMBER[0],
    "r": OXBLOOD[3],
    "e": GREEN[3],
    "s": SLATE[2],
}
_ROWS = {
    "bottle": ".g. .2. .2. .2. 321 421 ppp ppp 321 221",
    "flask": "..b.. ..3.. ..3.. .342. 34322 33322 .222.",
    "jar": ".bbbb. .ssss. 233332 343332 343232 333332 323332 .2222.",
    "tankard": "wwww.. 3w3222 3432.2 3432.2 343222 3322..",
    "glass": "4..3 4rr3 .rr. .3.. .3.. 3332",
    "cup": ".44433 .443.3 ..333. 333332",
    "teapot": ".....g..... ....443.... 4..44443.33 .44444333.3 ..4ggggb2.3 ..44443322. ...33322...",
    "trophy": """
        ..4444332.. 33.44332.22 3..44332..2 3..44332..2 .334433222. ....432.... .....3.....
        .....3..... ....432.... ...44332...
    """,
    "candle": ".a. .a. .w. .w. .p. .p. 432 .3. .3. 432",
    "branches": """
        w...w...w p...p...p p...p...p 4...4...3 4...4...2 .4333332. ....4.... ...432... ....3....
        ....3.... ..44332..
    """,
    "plate": """
        ..44433.. .4333332. 433222332 432333432 432343432 432333432 333444322 .3333222. ..22222..
    """,
    "key": """
        ..443.. .4...3. 4.....2 4.....2 .3...2. ..332.. ...3... ..432.. ...3... ...3... ...3...
        ...3332 ...33.. ...3332
    """,
    "padlock": "..sss.. .s...s. .s...s. 4444443 333k332 333k332 3333332 .22222.",
    "bell": "..3.. .432. .432. 44322 ..b..",
    "pigeon": """
        ......33.. .....33kg. .....ee2.. ..333432.. .3223443.. 21122332.. 1...222... ....r.r...
    """,
    "flying": """
        4...........4 34.........43 .344.....443. ..3344.4433.. ....33433g... .....332.....
        ....222......
    """,
    "cat": """
        2...2...... 22222...... 2a2a2...... 22222...... .322....... .3222...... .32222.....
        .322221...2 .222221...2 .222221..2. .22222222..
    """,
    "rat": ".......3... ...22223... ..222222k2r r.2222221.. .rr.r..r...",
    "helmet": "....s.... ...332... ..33222.. ..32w21.. .32www21. .322w221. .3222221. 111111111",
    "hat": "...3223... ..333222.. ..333222.. ..kkkkkk.. 3333322222",
    "shirt": """
        .443..332. 4443333322 43.4333.22 43.4333.22 3..4332..2 ...4332... ...4332... ...3.22...
    """,
    "drawers": "444333 433332 433332 43..32 43..32 43..32 43..32 43..32 32..22",
    "skull": ".44433. 4444332 4kk4kk2 4kk3kk2 .44k32. .4.4.3.",
    "phone": """
        ..32...... .3221..... ..21...33. ..g.ggg21. ..2....21. ..2....21. ..2.....s. ..2....s..
        .3221ss... 322221....
    """,
    "typewriter": """
        ....wwwwwww.... ....wsssswp.... ....wwwwwwp.... ....wssswwp.... s3333333333333s
        ..22222222221.. ..22kkkkkkk21.. .2222g222g2221. .2p2p2p2p2p2p1. 2p2p2p2p2p2p2p1
        111111111111111
    """,
    "mortar": "........pp .......pp. 4444443332 .44433322. .44333222. ..333222.. ..433322..",
    "cakes": """
        ......g...... ....r.g.r.... ...pp.g.ww... ..wwwwwwwwp.. ......g...... ..rr..g..ee..
        ..ww.ag..pp.. wwwwwwwwwwwpp ......g...... ....gggbb....
    """,
    "coins": "..aag.... ..gbb.... ..aag.aag aagbb.gbb gbbag.aag",
    "face": """
        ...kkkk... ...kkkk... .kkkkkkkk. ..233332.. ..2k33k2.. ..233332.. ...3kk3... ...2332...
        .kkk33kkk. kkkkkkkkkk
    """,
    "masked": """
        ...kkkk... ..kkkkkk.. ..kkkkkkk. ..233332.. ..kwkkwk.. ..233332.. ...3223... ..rrrrrr..
        .kkrrkkkk. kkkrkkkkkk
    """,
}


def put(s: Stage, name: str, x: int, base: int, ramp: Ramp = SILVER) -> int:
    """Stand a trinket on `base`, and say how wide it is."""
    rows = _ROWS[name].split()
    tones = [ramp[0]] * 4 + list(ramp)
    small = Canvas(len(rows[0]) + 2, len(rows) + 2)
    small.stamp(1, 1, _ROWS[name], _KEY | dict(zip("1234", tones[-4:], strict=True)))
    small.outline()
    with s.within(x - 1, base - small.height, small.width, small.height):
        s.paste(small, x - 1, base - len(rows) - 1)
    return len(rows[0])


def row(s: Stage, x: int, base: int, w: int, names: str, ramps: Sequence[Ramp]) -> None:
    """Fill a stretch of shelf with a mix of the named trinkets."""
    end = x + w
    while True:
        name = s.rng.choice(names.split())
        if x + len(_ROWS[name].split()[0]) > end:
            return
        x += put(s, name, x, base, s.rng.choice(ramps)) + s.rng.randint(2, 3)
