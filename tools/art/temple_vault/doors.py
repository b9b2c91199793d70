"""The temple's doors, arches and stairs."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import GOLD, IRON, STONE, WOOD
from tools.art.props.parts import keyhole, rivets
from tools.art.temple_vault.motifs import HONEY, IVORY, VERDIGRIS, arch, balance, oil_lamp


@prop
def great_door(p: Brush) -> None:
    for k, ink in enumerate("wudlzb"):
        arch(p, 1 + 2 * k, 1 + 2 * k, 62 - 4 * k, 63 - 2 * k, ink)
    arch(p, 12, 13, 40, 51, "1" if p.alt else "g")
    if p.alt:
        for x in (12, 47):
            p.box(x, 34, 5, 30, VERDIGRIS)
        return
    oil_lamp(p, 27, 19)
    for x in (13, 32):
        p.box(x, 34, 19, 30, VERDIGRIS)
        balance(p, x + 10, 42, 5, "z")
        for y in (36, 59):
            rivets(p, x + 3, y, 14, 4, "z x")


@prop
def oak_door(p: Brush) -> None:
    arch(p, 1, 9, 30, 55, "v")
    arch(p, 3, 12, 26, 52, "a")
    if p.alt:
        p.box(4, 26, 5, 38, WOOD)
        return
    arch(p, 4, 14, 24, 50, "c")
    for x in range(8, 28, 4):
        p.shade(x, 18, 1, 46)
    for y in (31, 53):
        p.box(4, y, 20, 3, IRON)
    keyhole(p, 20, 40)


@flat
def archway(p: Brush) -> None:
    p.box(0, 4, 64, 60, HONEY)
    for k, ink in enumerate("cwvlub"):
        arch(p, 2 * k, 3 + 2 * k, 64 - 4 * k, 62, ink)
    arch(p, 12, 16, 40, 48, " ")
    for x in (1, 53):
        p.post(x, 38, 10, 22, IVORY)
        p.box(x - 1, 35, 12, 4, GOLD)
        p.box(x - 1, 59, 12, 5, IVORY)
    p.under(10, 12, 44, 20)
    p.art(29, 6, "..zz.. .zZZz. .zwwz. ..tt..")


@flat
def side_arch(p: Brush) -> None:
    for y in range(16, 60, 11):
        p.box(0, y, 32, 11, IVORY)
        p.art(13, y + 3, "..ll.. .lmml. lmzzml .lmml. ..ll..")
    p.fill(0, 0, 32, 26, "a")
    for x in (1, 12, 23):
        p.post(x, 4, 8, 19, IVORY)
        p.box(x - 1, 1, 10, 4, GOLD)
        p.box(x - 1, 22, 10, 4, IVORY)
    p.shade(0, 26, 32, 5)
    p.shade(0, 26, 32, 2)
    p.box(0, 58, 32, 6, HONEY)


@flat
def alms_hatch(p: Brush) -> None:
    arch(p, 1, 14, 30, 36, "w")
    arch(p, 3, 17, 26, 33, "a")
    if not p.alt:
        arch(p, 5, 20, 22, 30, "r")
        balance(p, 16, 33, 6, "z")
    p.box(0, 49, 32, 5, IVORY, 3)
    p.lathe(9, 45, "5543", WOOD)


@prop
def grating(p: Brush) -> None:
    p.box(2, 6, 28, 22, IVORY)
    p.fill(5, 9, 22, 16, "0")
    for x in range(6, 10 if p.alt else 26, 4):
        p.post(x, 9, 2, 16, IRON)
    p.art(17, 20, "w....w .vvvv. v....u")


@flat
def crypt_stairs(p: Brush) -> None:
    p.box(4, 4, 56, 58, HONEY)
    for k, inks in enumerate(("vu", "ue", "ed", "dc", "cb", "ba", "a0")):
        p.fill(4 + k * 7, 16, 7, 38, inks[1])
        p.fill(4 + k * 7, 16, 2, 38, inks[0])
        p.fill(4 + k * 7, 16, 7, 2 + k * 2, "a")
    for box in ((4, 7, 56, 8), (53, 7, 7, 54), (4, 54, 56, 8)):
        p.box(*box, IVORY, 3)
    for y in (4, 50):
        p.ball(2, y, 9, 9, GOLD)
    p.under(6, 62, 56, 2)


@prop
def stairs_up(p: Brush) -> None:
    arch(p, 0, 10, 32, 54, "5")
    arch(p, 3, 14, 26, 50, "1")
    for k, y in enumerate(range(30, 92, 7)):
        p.box(4, y, 24, 5, IVORY if k < 4 else STONE)
        p.fill(4, y + 5, 24, 2, "d" if k < 4 else "3")
    for x in (0, 28):
        p.box(x, 56, 4, 38, STONE)


@prop
def vault_door(p: Brush) -> None:
    p.box(1, 3, 62, 61, IRON)
    rivets(p, 4, 5, 58, 5)
    p.ball(3, 6, 58, 58, GOLD)
    p.oval(8, 11, 48, 48, "0")
    if p.alt:
        p.fill(18, 50, 28, 14, "g")
        p.pad(2, 10, 11, 52, GOLD, 5)
        return
    p.ball(10, 13, 44, 44, VERDIGRIS)
    p.ring(13, 16, 38, 38, "y")
    balance(p, 33, 26, 11, "f")
    balance(p, 32, 25, 11, "z")
    keyhole(p, 29, 47)
    for x in (1, 53):
        p.box(x, 32, 10, 5, IRON, 3)
