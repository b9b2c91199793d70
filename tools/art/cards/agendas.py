"""What each of the crew is privately after."""

from tools.art.cards import vehicles
from tools.art.cards.vignette import Vignette
from tools.art.props.materials import GOLD, LINEN, RED


def nest_egg(p: Vignette) -> None:
    p.halo("mn")
    p.oval(-20, 44, 140, 50, "h")
    with p.thing() as t:
        t.fill(60, 10, 6, 12, "r")
        t.box(28, 30, 42, 22, LINEN)
        t.shape(GOLD, (23, 31), (33, 14), (65, 14), (75, 31))
        t.fill(45, 37, 8, 15, "g")
        for x in (33, 58):
            t.fill(x, 36, 7, 7, "l")
    p.put("rose_bush", 16, 60)
    p.put("rose_bush", 82, 60)


def first_out(p: Vignette) -> None:
    p.night(6)
    p.set(vehicles.engine(), 66, 56)
    p.who("felix", "run", 16, 63)


def last_out(p: Vignette) -> None:
    p.room()
    p.put("door_h_alt", 72, 52)
    p.who("dot", "run", 74, 58)
    p.who("otto", "stand", 40)
    p.put("hanging_lantern", 14, 30)


def big_door(p: Vignette) -> None:
    p.room("34", "xy")
    p.put("vault_door", 56, 62)
    p.put("bucket", 14, 61)
    p.path("e", (16, 46), (8, 14))


def pack_mule(p: Vignette) -> None:
    p.room("qr")
    p.sack(36, 46, 34)
    p.who("otto", "run", 56)
    p.sack(84, 60, 14)


def surveyor(p: Vignette) -> None:
    p.room("2l")
    p.put("blueprints", 62, 54, large=True)
    p.who("silas", "reach", 20)


def ghost(p: Vignette) -> None:
    p.room("34", "12")
    p.put("poster", 64, 56, large=True)
    p.who("dot", "hide", 20)


def grudge(p: Vignette) -> None:
    p.room("qr")
    p.who("otto", "reach", 30)
    p.who("guard_nervous", "alarmed", 66)
    p.rays(48, 34, 4, 10, 30, 90, 150, 210, 270, 330)


def wrecker(p: Vignette) -> None:
    p.room("fg")
    p.put("day_safe_alt", 62, 62)
    p.who("warrior", "reach", 18)
    p.rays(36, 34, 6, 13, 60, 100, 280)


def artist(p: Vignette) -> None:
    p.room("pP")
    p.put("dial_safe", 62, 60)
    p.who("vera", "reach", 36)
    p.put("gadgets/stethoscope", 84, 34)
    p.rays(62, 26, 16, 21, 70, 110)


def gambler(p: Vignette) -> None:
    p.halo("fgh")
    for x, y, ramp in ((18, 24, LINEN), (50, 14, RED)):
        with p.thing() as t:
            t.pad(x, y, 27, 27, ramp, 5)
            for n in range(6):
                t.oval(x + 5 + n % 2 * 11, y + 4 + n // 2 * 7, 5, 5, "0" if ramp is LINEN else "w")
    p.coins((56, 50), (66, 48), (76, 52))


def shepherd(p: Vignette) -> None:
    p.night()
    for look, x in (("mina", 16), ("dot", 37), ("felix", 58), ("vera", 80)):
        p.who(look, "run", x)


def clean_hands(p: Vignette) -> None:
    p.room("lm", "45")
    p.who("silas", "stand", 48, 63)
    p.ring(38, 7, 20, 7, "Z")
    p.ring(37, 6, 22, 9, "z")
    p.sack(16, 60, 18)
    p.sack(80, 60, 18)


def early_night(p: Vignette) -> None:
    p.room("23")
    p.put("alarm_bell", 66, 52, large=True)
    p.who("silas", "sneak", 20, flip=True)
