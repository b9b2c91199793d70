"""Prizes that make a job awkward: heavy, noisy, bulky, false, or to be left in place."""

from tools.art.props.bank.goods import ingots
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import BLUE, GOLD, LEAF, LINEN, MARBLE, RED
from tools.art.props.parts import sparkle, wood

_BRILLIANT = """
    ....wwwwwwwnnn....
    ...wwnwwwwnnmnn...
    ..wwnnnwwnnmmmnn..
    .wwnnnnnwnmmmmmnm.
    wwwwwwwwwwwnnnnnnm
    .nnnmwwwnnnnmlmml.
    ..nnnmwwnnnmlmml..
    ...nnmwwnnnmlml...
    ....nnmwnnmlml....
    .....nmwnnmll.....
    ......nmnnll......
    .......nnml.......
    ........nl........
"""


@prop
def gem(p: Brush) -> None:
    p.art(7, 10, _BRILLIANT)
    sparkle(p, 23, 9)
    sparkle(p, 7, 20)


@prop
def paste_gem(p: Brush) -> None:
    """The same cut as the gem, without its fire."""
    p.art(7, 10, _BRILLIANT.translate(str.maketrans("wnml", "n654")))


@prop
def marble_bust(p: Brush) -> None:
    p.box(9, 25, 14, 4, MARBLE, 1)
    p.lathe(16, 16, "337aaa9744", MARBLE)
    p.path("5", (9, 19), (17, 23))
    p.path("5", (13, 18), (21, 22))
    p.art(10, 3, """
        ...wwww66...
        ..w6w6w656..
        .zZzw6w6zyy.
        zZwwwwww66yx
        .wwwwwww665.
        .ww55ww5554.
        .ww64ww5465.
        .6wwwww5665.
        ..wwww6566..
        ..wwwww665..
        ..6w555565..
        ...www665...
        ....6554....
    """)  # fmt: skip


@prop
def bullion(p: Brush) -> None:
    p.fill(4, 18, 23, 6, "a")
    ingots(p, 5, 19, 2, 2)
    wood(p, 3, 19, 25, 8)
    for x in (6, 22):
        p.art(x, 19, "543 643 543 543 543 643 543 432")
    p.art(12, 21, "v.....u v.....u .vvvuu.")
    sparkle(p, 20, 9)


@prop
def chimes(p: Brush) -> None:
    p.path("u", (7, 8), (15, 3), (24, 8))
    p.box(5, 8, 22, 3, RED)
    for k, long in enumerate((15, 12, 9, 6)):
        p.fill(7 + k * 5, 11, 1, 2, "u")
        p.post(6 + k * 5, 13, 4, long, GOLD)
    p.art(23, 21, "..ww. ..w.w ..w.. www.. www..")


@prop
def big_canvas(p: Brush) -> None:
    p.box(4, 16, 56, 44, GOLD)
    p.edge(6, 18, 52, 40, "x")
    p.fill(8, 20, 48, 36, "a")
    for y, h, ink in ((21, 7, "l"), (28, 5, "P"), (33, 5, "t"), (38, 5, "z")):
        p.fill(9, y, 46, h, ink)
    for y, swap in ((26, "lP"), (31, "Pt"), (36, "tz")):
        p.speckle(9, y, 46, 2, swap, 12, 5)
    p.oval(42, 36, 10, 10, "Z")
    p.fill(9, 43, 46, 12, "l")
    p.speckle(9, 43, 46, 12, "lm", 26, 5)
    p.speckle(42, 43, 10, 9, "lz", 12, 4)
    p.poly("a", (14, 43), (21, 46), (37, 45), (33, 51), (18, 51))
    for x, top in ((21, 26), (30, 29)):
        p.fill(x, top - 3, 1, 49 - top, "a")
        p.art(x + 1, top - 3, "tts ts.")
        p.shape(LINEN, (x - 2, top), (x + 3, top), (x + 4, top + 6), (x - 3, top + 6), depth=1)
        p.shape(LINEN, (x - 3, top + 8), (x + 4, top + 8), (x + 4, 43), (x - 4, 43), depth=1)
    for x in (2, 55):
        for y in (14, 54):
            p.ball(x, y, 7, 7, GOLD)
    p.ball(27, 12, 10, 7, GOLD)


@prop
def blueprints(p: Brush) -> None:
    p.box(6, 9, 21, 16, BLUE)
    p.fill(7, 10, 19, 14, "l")
    p.art(11, 11, """
        wwwwwwwwwwwwww
        w.....w......w
        w.....w..nn..w
        w........nn..w
        w.....w......w
        ww..wwwww..www
        w.......w.....
        w.......w.nnnn
        w.......w.....
        wwww..www.nn.n
    """)  # fmt: skip
    p.post(4, 7, 5, 20, BLUE)
    p.art(4, 6, ".www. wl0lw .nnn.")


@prop
def forged_letter(p: Brush) -> None:
    p.box(6, 7, 16, 19, LINEN)
    p.art(8, 10, "33.333.333.. ............ 3333.33.333. ............ 33.3333.3...")
    p.art(13, 19, ".l...l. l.l.l.l ...l...")
    p.ball(7, 19, 6, 6, LEAF)
    p.art(19, 5, """
        ......tts
        ....tttsr
        ...ttssr.
        ..ttssr..
        ..tssr...
        .tssr....
        .tsr.....
        .sr......
        .u.......
        u........
        0........
    """)  # fmt: skip
