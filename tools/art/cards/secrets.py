"""The roles, the cards that are played face down, the papers, the conditions and the missions."""

from tools.art.cards.vignette import Vignette
from tools.art.props.brush import Brush
from tools.art.props.materials import BLUE, COAL, GOLD, LINEN, STEEL, STONE, WOOD


def _hand(t: Brush, x: int, y: int) -> None:
    """Reaching in from the left, with its fingertips at x."""
    t.fill(0, y, x - 22, 13, "2")
    t.fill(x - 24, y - 1, 4, 15, "w")
    t.oval(x - 20, y, 16, 13, "O")
    for finger in range(3):
        t.fill(x - 10, y + 1 + finger * 3, 10 - finger, 2, "O")
    t.fill(x - 13, y + 11, 10, 3, "o")


def _sheet(p: Vignette) -> None:
    with p.thing() as t:
        t.box(20, 8, 56, 48, LINEN)
        t.fill(25, 14, 16, 19, "4")
        t.oval(29, 17, 8, 9, "1")
        t.fill(27, 27, 12, 6, "1")
        for y in (15, 21, 27, 39, 45):
            t.fill(45 if y < 35 else 25, y, 25, 1, "5")


def crew(p: Vignette) -> None:
    p.room("fg")
    for look, x in (("mina", 15), ("otto", 38), ("felix", 81), ("vera", 60)):
        p.who(look, "stand", x)


def traitor(p: Vignette) -> None:
    p.room("qr", "0a", 60)
    with p.thing() as t:
        t.poly("1", (14, 63), (18, 38), (30, 32), (46, 32), (56, 40), (58, 63))
        t.oval(28, 14, 20, 22, "1")
        t.fill(20, 17, 36, 3, "2")
        t.pad(28, 6, 20, 12, COAL)
        t.art(33, 23, "ZZZ...ZZZ")
        t.pad(48, 20, 5, 18, STEEL, 2)
        t.path("6", (51, 38), (56, 48), (64, 44), (72, 48))
    p.put("telephone", 78, 62)


def cop(p: Vignette) -> None:
    p.halo("2lm")
    with p.thing() as t:
        t.shape(WOOD, (14, 8), (82, 8), (82, 57), (14, 57))
        t.shape(
            GOLD, (48, 11), (56, 15), (65, 14), (64, 38), (48, 54), (32, 38), (31, 14), (40, 15)
        )
        t.ball(38, 21, 21, 21, BLUE)
        t.art(44, 27, "....w.... ...www... wwwwwwwww .wwwwwww. ..wwwww.. .www.www. .w.....w.")
    p.rays(63, 15, 2, 7, 0, 90, 180, 270, ink="w")


def steady(p: Vignette) -> None:
    p.room("fgh")
    p.put("oil_lamp", 48, 61, large=True)


def skim(p: Vignette) -> None:
    p.room("bc", "ab")
    p.sack(66, 61, 30)
    with p.thing() as t:
        _hand(t, 46, 14)
    p.notes((43, 22))
    p.coins((40, 36), (34, 54))


def rat(p: Vignette) -> None:
    p.room("qr", "0a")
    with p.thing() as t:
        t.path("t", (24, 50), (12, 52), (6, 44), (10, 34), (16, 32))
        t.ball(20, 26, 42, 30, STONE)
        t.shape(STONE, (54, 28), (66, 28), (84, 42), (70, 48), (54, 48))
        t.ball(54, 18, 13, 14, STONE)
        t.oval(57, 22, 7, 8, "t")
        t.oval(82, 40, 5, 4, "t")
        t.art(70, 34, "0s s0")
        for x in (30, 54):
            t.fill(x, 55, 9, 2, "t")
    p.rays(80, 43, 3, 11, 60, 280, 310, ink="w")


def snoop(p: Vignette) -> None:
    p.halo("2lm")
    _sheet(p)
    with p.thing() as t:
        t.shape(WOOD, (64, 42), (68, 38), (88, 56), (84, 60))
        t.oval(38, 12, 34, 34, "y")
        t.oval(41, 15, 28, 28, "n")
        t.oval(44, 23, 22, 12, "w")
        t.oval(50, 23, 11, 12, "l")
        t.oval(53, 26, 5, 6, "0")


def share(p: Vignette) -> None:
    p.room("fg")
    for x in (18, 48, 78):
        p.sack(x, 58, 24)


def cheat(p: Vignette) -> None:
    p.room("qr")
    p.sack(36, 61, 40)
    p.coins((68, 54), (82, 54))
    with p.thing() as t:
        t.shape(STEEL, (72, 22), (79, 22), (77, 52), (72, 42), depth=1)
        t.box(69, 20, 13, 3, GOLD)
        t.box(73, 7, 5, 13, WOOD)


def convict(p: Vignette) -> None:
    p.halo("qrs")
    p.put("handcuffs", 48, 56, large=True)


def acquit(p: Vignette) -> None:
    p.halo("fgh")
    p.put("key", 48, 46, large=True)
    p.rays(48, 34, 22, 29)


def clean(p: Vignette) -> None:
    p.halo("fgh")
    _sheet(p)
    p.poly("h", (52, 40), (55, 37), (60, 43), (72, 28), (75, 31), (60, 50))


def shady(p: Vignette) -> None:
    p.halo("qrs")
    _sheet(p)
    p.put("badge", 64, 58)


def hurt(p: Vignette) -> None:
    p.room("qr")
    p.who("otto", "floored", 34, 60)
    with p.thing() as t:
        t.box(60, 36, 26, 20, LINEN)
        t.fill(71, 39, 4, 14, "s")
        t.fill(66, 44, 14, 4, "s")


def rattled(p: Vignette) -> None:
    p.room("pP")
    p.who("silas", "alarmed", 48)
    for x in (20, 27, 66, 73):
        p.path("w", (x, 20), (x + 3, 26), (x, 32), (x + 3, 38), (x, 44))


def marked(p: Vignette) -> None:
    p.room("12", "23")
    p.poly("y", (22, 40), (96, 2), (96, 63), (60, 63))
    p.who("guard_dog_handler", "side", 14)
    p.who("dot", "alarmed", 72)


def laden(p: Vignette) -> None:
    p.room()
    p.sack(36, 44, 34)
    p.who("silas", "sneak", 54)
    p.coins((18, 54), (8, 56))


def payroll(p: Vignette) -> None:
    p.room("fg")
    p.put("teller_counter", 34, 60)
    p.put("money_bags", 78, 60)


def vault(p: Vignette) -> None:
    p.room("12", "xy")
    p.put("vault_door_alt", 34, 62)
    p.put("gold_bars", 80, 60)


def all_out(p: Vignette) -> None:
    p.night()
    for look, x in (("silas", 12), ("otto", 36), ("mina", 60), ("vera", 84)):
        p.who(look, "sneak", x)


def smash_and_grab(p: Vignette) -> None:
    p.room("qr", "34")
    p.put("display_case_alt", 62, 60)
    p.who("otto", "reach", 28)
    p.rays(62, 26, 18, 26, 10, 40, 70, 110, ink="n")
