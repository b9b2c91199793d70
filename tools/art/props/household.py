"""Signs of how a household runs: its notices, its keys and its dog."""

from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import DARKWOOD, GOLD, LEAF, LINEN, RED, WOOD
from tools.art.props.parts import planks, wood

BONE = "ww.....ww wwwwwwwwv .wvvvvvv. wv.....vu"


@prop
def note(p: Brush) -> None:
    p.poly("w", (9, 9), (21, 7), (23, 19), (19, 24), (11, 25))
    p.path("v", (11, 25), (19, 24))
    p.art(19, 19, "uuuuu uvvv. uvv.. uv... u....")
    p.art(11, 11, """
        .....l.lll
        ll.ll.....
        ..........
        ....lll.ll
        .lll......
        ..........
        ....ll.l..
        .ll.......
        ..........
        ..ssss....
    """)  # fmt: skip


@prop
def notice_board(p: Brush) -> None:
    wood(p, 5, 2, 54, 27)
    p.fill(7, 4, 50, 23, "g")
    p.speckle(7, 4, 50, 23, "gf", 40, 2)
    p.shade(7, 4, 50, 1)
    p.fill(10, 5, 26, 21, "w")
    lettering(p, 23, 6, "DUTY", "1")
    for y in range(12, 25, 4):
        p.fill(11, y, 24, 1, "u")
    for x in (19, 24, 29):
        p.fill(x, 12, 1, 13, "u")
    for row, column in enumerate((0, 2, 1)):
        p.fill(12, 14 + row * 4, 6 - row % 2, 1, "4")
        p.fill(21 + column * 5, 14 + row * 4, 3, 2, "s")
    p.box(39, 6, 11, 9, LINEN)
    p.shape(LINEN, (44, 17), (54, 15), (55, 23), (45, 25), depth=1)
    p.art(41, 9, "44.4444 ....... 4444.4.")
    p.art(46, 19, "ll.lll ...... .lll.l")
    for x, y in ((44, 5), (48, 15)):
        p.art(x, y, "ts sr")


@prop
def kennel(p: Brush) -> None:
    planks(p, 11, 28, 42, 31)
    p.poly("d", (12, 34), (31, 20), (51, 34))
    p.shape(RED, (31, 7), (6, 23), (6, 38), (31, 22))
    p.poly("r", (32, 7), (57, 23), (57, 38), (32, 22))
    for k in range(1, 5):
        p.path("r", (31 - k * 5, 8 + k * 3), (31 - k * 5, 22 + k * 3))
        p.path("q", (32 + k * 5, 8 + k * 3), (32 + k * 5, 22 + k * 3))
    p.fill(31, 7, 2, 16, "t")
    for drop, ink in enumerate("vub"):
        p.path(ink, (6, 38 + drop), (31, 22 + drop), (32, 22 + drop), (57, 38 + drop))
    p.oval(21, 35, 22, 20, "b")
    p.fill(21, 45, 22, 14, "b")
    p.oval(23, 37, 18, 18, "0")
    p.fill(23, 46, 18, 13, "0")
    p.fill(23, 56, 18, 3, "x")
    p.speckle(23, 56, 18, 3, "xz", 16, 3)
    p.art(28, 29, BONE)
    p.art(45, 49, ".66. 6..5 .55. ..6. ..5. ...6 ...5 ....6 .....56 .......56.65 .........5")


@prop
def dog_bowl(p: Brush) -> None:
    p.lathe(15, 15, "899aaa97", RED)
    p.oval(7, 11, 16, 8, "t")
    p.oval(9, 12, 12, 5, "a")
    p.art(11, 14, ".dc.dc.. cdcdccdc")
    p.art(19, 23, BONE)


@prop
def key_hook(p: Brush) -> None:
    wood(p, 3, 6, 26, 9)
    for x in (8, 16, 24):
        p.art(x - 1, 9, "Zy zx y.")
    p.art(5, 12, ".ZZz. Z...y z...y .zyx. ..z.. ..z.. ..z.. ..zyy ..z.. ..zyx")
    p.art(13, 12, ".ww6. w...5 6...5 .665. ..6.. ..6.. ..6.. ..6.. ..6.. ..665 ..6.. ..655")
    p.art(21, 12, "..u.. ..u.. .tts. tttsr tswsr tsssr ssrrr")


@prop
def folding_screen(p: Brush) -> None:
    for k, x in enumerate((6, 23, 40)):
        leaf = Brush(17, 50)
        leaf.box(0, 3, 17, 44, DARKWOOD, 3)
        leaf.oval(1, 0, 15, 9, "c")
        leaf.oval(3, 2, 11, 8, "h")
        leaf.box(2, 6, 13, 27, LEAF)
        for y in (9, 21):
            leaf.art(5, y, "...z... ..zyz.. .z.y.z. zy.t.yz .z.y.z. ..zyz.. ...z...")
        leaf.box(2, 35, 13, 9, WOOD)
        for foot in (0, 14):
            leaf.box(foot, 47, 3, 3, GOLD)
        if k == 1:
            leaf.shade(0, 0, 17, 50)
        for i in range(17):
            slant = (16 - i if k == 1 else i) // 3
            p.surface.blit(leaf.surface, (x + i, 6 + slant), (i, 0, 1, 50))
    p.shape(LINEN, (44, 7), (52, 9), (52, 28), (49, 23), (45, 25), depth=1)
