"""The manse's loot, each piece with its own silhouette."""

from tools.art.dugan_manse.hall import shovel
from tools.art.props.bank.goods import notes
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import BLUE, COAL, GOLD, LEAF, LINEN, RED, STONE


@prop
def report(p: Brush) -> None:
    p.box(8, 6, 17, 20, LINEN, 3)
    p.art(11, 9, "...0000000 ...0000000 ...0.....0 ...0.....0 ...0.....0 .000...000 .000...000")
    p.path("s", (11, 18), (16, 23))
    p.path("s", (16, 18), (11, 23))
    p.ball(19, 20, 7, 7, RED)


@prop
def headstone_order(p: Brush) -> None:
    p.box(7, 6, 18, 21, COAL)
    p.fill(9, 8, 14, 17, "w")
    p.lathe(16, 10, "24555555555566", STONE)
    p.art(14, 13, ".00. 0000 .00. .00. .00.")


@prop
def cards(p: Brush) -> None:
    p.shape(BLUE, (5, 11), (15, 7), (19, 21), (9, 24), depth=1)
    p.shape(RED, (17, 6), (27, 9), (23, 24), (14, 21), depth=1)
    p.box(10, 12, 13, 14, LINEN, 3)
    p.art(13, 14, "...z... ...h... ..hhh.. ..shh.. .hhhsh. .hhhhh. hhshhhh ...b...")


@prop
def takings(p: Brush) -> None:
    p.lathe(16, 6, "454322467899aaaaaa987", LEAF)
    p.box(12, 10, 8, 2, GOLD)
    notes(p, 15, 27, 3)


@prop
def gold_shovel(p: Brush) -> None:
    shovel(p, 16, 3, 26)
    p.art(12, 10, "ss....ss ssstrsss sr....rr")


@prop
def pistol(p: Brush) -> None:
    p.box(9, 10, 18, 3, GOLD)
    p.pad(9, 9, 9, 7, GOLD, 1)
    p.shape(LINEN, (7, 13), (12, 15), (10, 24), (5, 23), depth=1)
    p.ring(12, 14, 6, 6, "y")


@prop
def knuckles(p: Brush) -> None:
    p.pad(8, 17, 17, 6, GOLD)
    for x in range(5, 26, 6):
        p.ball(x, 11, 7, 8, GOLD)
        p.art(x + 2, 9, "wn. nm. ... ... 00. 00.")


@prop
def gold_teeth(p: Brush) -> None:
    p.lathe(16, 9, "5578888888888887", BLUE)
    p.box(10, 6, 12, 4, RED)
    for x, y in ((10, 19), (14, 14), (17, 19)):
        p.art(x, y, "ZZzz Zzzy zzyy z..y")


@prop
def mascot(p: Brush) -> None:
    p.lathe(16, 19, "2224566", GOLD)
    p.shape(GOLD, (16, 17), (5, 6), (9, 17), depth=1)
    p.shape(GOLD, (14, 20), (19, 9), (22, 11), (18, 20), depth=1)
    p.ball(19, 6, 5, 5, GOLD)


@prop
def cue_ball(p: Brush) -> None:
    p.box(7, 17, 19, 8, RED)
    for x, y in ((7, 12), (17, 12), (12, 7)):
        p.ball(x, y, 9, 9, LINEN)


@prop
def tiara(p: Brush) -> None:
    p.art(7, 10, """
        ........w........ .......wtw....... ...w...tss...w... ..wtw...s...wtw.. ...s...nwn...s...
        w..n..n.n.n..n..w n.n.nn..n..nn.n.n zzzzzzzzzzzzzzzzy .yysyyyysyyyysyx. ...xxxxxxxxxxx...
    """)  # fmt: skip


@prop
def champagne(p: Brush) -> None:
    p.lathe(16, 10, "233455555555555554", LEAF)
    p.lathe(16, 3, "22122223", GOLD)
    p.box(12, 17, 8, 7, LINEN)
