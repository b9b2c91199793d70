"""What there is to steal from the temple."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import GOLD, LINEN, RED, STEEL, VIOLET, WOOD
from tools.art.temple_vault.motifs import arch


@prop
def weights(p: Brush) -> None:
    p.box(3, 22, 26, 5, WOOD)
    p.lathe(10, 7, "2332245555555555", GOLD)
    p.lathe(20, 12, "12213444444", GOLD)
    p.lathe(26, 17, "112222", GOLD)


@prop
def confession(p: Brush) -> None:
    p.box(8, 7, 16, 19, LINEN, 3)
    for y in (4, 23):
        p.pad(6, y, 20, 5, LINEN, 2)
    for y in (11, 14, 17):
        p.fill(11, y, 10, 1, "4")
    p.ball(17, 18, 8, 8, VIOLET)
    p.art(5, 14, "..i. .ih. ihi. .hii ..h. ..h.")


@prop
def wig(p: Brush) -> None:
    p.ball(8, 4, 16, 13, LINEN)
    p.oval(12, 11, 8, 9, "2")
    for y in range(11, 25, 4):
        for x in (5, 19):
            p.pad(x, y, 8, 5, LINEN, 2)
    p.art(22, 5, "sssss swwws swwws sssss")


@prop
def gold_lamp(p: Brush) -> None:
    p.lathe(16, 13, "bbba9853223567", GOLD)
    arch(p, 12, 4, 8, 9, "s")
    arch(p, 14, 7, 4, 6, "o")
    for x in (9, 15, 21):
        p.art(x, 15, "nm ml")


@prop
def censer(p: Brush) -> None:
    p.path("6", (9, 18), (16, 3), (22, 18))
    p.lathe(16, 10, "12456788998875335", STEEL)
    p.art(11, 15, "0..0..0..0")
    p.post(7, 18, 18, 2, GOLD)


@prop
def thumb(p: Brush) -> None:
    p.lathe(16, 5, "234444444344444556777", GOLD)
    p.pad(14, 7, 5, 6, LINEN, 2)
    p.ball(13, 19, 6, 6, RED)


@prop
def ring(p: Brush) -> None:
    p.ball(8, 11, 16, 16, GOLD)
    p.oval(11, 14, 10, 10, " ")
    p.ball(11, 5, 10, 9, VIOLET)


@prop
def collar(p: Brush) -> None:
    p.ball(6, 9, 20, 13, RED)
    p.oval(9, 11, 14, 6, " ")
    p.art(9, 18, "w..n..w..n..w")
    p.ball(13, 21, 6, 6, GOLD)


@prop
def attar(p: Brush) -> None:
    p.lathe(16, 9, "32222457888876445", VIOLET)
    p.lathe(16, 4, "123321", GOLD)
    p.box(13, 18, 6, 4, GOLD)
