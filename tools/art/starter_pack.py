"""The pictures of the example pack, which `heist new-pack` writes."""

from __future__ import annotations

import math
from typing import get_args

from tools.art import cast, figures, portraits
from tools.art.canvas import ART, TILE, Canvas
from tools.art.cards.vignette import Vignette
from tools.art.houses.street import WIDTH, Street
from tools.art.palette import AMBER, BRASS, INK, PAPER, SLATE, WALNUT
from tools.art.places import furniture, lamps, shell
from tools.art.places.hours import Hour
from tools.art.places.stage import GOLD as BRASSWORK
from tools.art.places.stage import SILVER, WIDE, Stage
from tools.art.places.trinkets import put
from tools.art.props.brush import Brush
from tools.art.props.easel import shadow_over_floor
from tools.art.props.materials import GOLD, RED, WOOD

FOLDER = ART.parent / "starter" / "pack" / "assets" / "art"
CAST = {
    "hester": {
        "skin": "olive",
        "build": "broad",
        "head": "square",
        "eyes": "shrewd:grey",
        "brows": "level:silver",
        "nose": "hooked",
        "mouth": "wry",
        "hair": "plaits:silver",
        "coat": "smith:blue:brown",
        "legs": "charcoal",
        "extras": ["lines", "halfmoons", "muffler:gold"],
        "holds": "keys",
        "scene": "roofs:blue",
    },
    "jonah": {
        "skin": "bronze",
        "build": "thin",
        "head": "oval",
        "eyes": "keen:brown",
        "brows": "raised:black",
        "nose": "straight",
        "mouth": "smirk",
        "hair": "curls:black",
        "beard": "pencil:black",
        "coat": "waistcoat:rose:white",
        "legs": "rose",
        "extras": ["loupe", "bowtie:black"],
        "holds": "bag",
        "scene": "pawnshop:umber",
    },
}


def _round(x: int, y: int, radius: float, hour: float) -> tuple[int, int]:
    turn = math.tau * hour / 12
    return x + round(radius * math.sin(turn)), y - round(radius * math.cos(turn))


def _cog(s: Stage, x: int, y: int, radius: int) -> None:
    with s.thing():
        for tooth in range(radius):
            left, top = _round(x, y, radius + 1, 12 * tooth / radius)
            s.rect(left - 1, top - 1, 3, 3, BRASS[0])
        s.wheel(x, y, radius, 6, BRASS[1])


def clock_tower(hour: Hour) -> Stage:
    """The dial from behind, and the works."""
    s, x, y = Stage(21, hour), 158, 48
    shell.masonry(s, (0, 0, WIDE, 96), (INK[1], SLATE[0], SLATE[1]), 16, 7)
    shell.floor(s, 96)
    shell.beam(s)
    s.gloom(x, power=1.1)
    s.pool(x, y + 10, 95, 70, 1.6)
    s.ellipse(x - 41, y - 41, 83, 83, INK[0])
    s.ellipse(x - 38, y - 38, 77, 77, PAPER[1] if s.sunlit else AMBER[0])
    s.ellipse(x - 26, y - 26, 53, 53, PAPER[2] if s.sunlit else AMBER[1])
    s.ring(x - 27, y - 27, 55, 55, WALNUT[1])
    for mark in range(12):
        for aside in (-0.07, 0.07) if mark % 3 else (-0.14, 0, 0.14):
            s.line(*_round(x, y, 29, mark + aside), *_round(x, y, 35, mark + aside), WALNUT[0])
    for length, at in ((33, 2), (21, 0.2)):
        base = (_round(x, y, 3, at + side) for side in (-3, 6, 3))
        s.polygon([_round(x, y, length, at), *base], INK[0])
    with s.thing():
        s.box(x, y - 1, 74, 3, SLATE)
        s.ball(x - 4, y - 4, 9, 9, BRASSWORK[1:])
        for left in (214, 272):
            s.box(left, 34, 5, 70, WALNUT[1:])
        s.box(210, 84, 71, 5, WALNUT[1:])
    for cog in ((234, 48, 17), (260, 66, 12), (238, 75, 8)):
        _cog(s, *cog)
    with s.thing():
        s.rect(101, 6, 2, 66, BRASS[0])
        s.ball(93, 68, 18, 18, BRASSWORK[1:])
    furniture.table(s, 132, 92, 52, 16)
    put(s, "teapot", 138, 92)
    put(s, "key", 164, 92)
    put(s, "pigeon", 269, 34, SILVER)
    s.rect(60, 5, 1, 12, INK[0])
    lamps.lantern(s, 60, 23, 26)
    return s


def vane_house() -> Canvas:
    p = Street("vane", (136, 16, 9))
    p.town()
    p.fill(20, 20, 15, 56, "2")
    p.poly("l", (18, 20), (27, 3), (36, 20))
    p.oval(22, 23, 11, 11, "Z")
    p.path("1", (27, 24), (27, 28), (24, 27))
    p.tree(118, 42, 28, 30)
    for x in (56, 102):
        p.chimney(x, 21, 9)
    p.roof(46, 27, 70, 14, 9)
    p.wall(48, 41, 66, "qar")
    p.ledge(46, 41, 70)
    for x in (55, 69, 88, 102):
        p.window(x, 46, 5, 8, x == 102)
    for x in (55, 102):
        p.window(x, 61, 5, 9, x == 55)
    p.arch(76, 60, 10, 14, "z")
    p.fill(77, 65, 8, 9, "g")
    p.shine(81, 63, 11)
    p.road()
    p.steps(73, 73, 16, 2)
    p.railings(0, 69)
    p.railings(93, WIDTH)
    p.lamp(38)
    p.spill(81, 5)
    return p.finished()


def _dial(p: Brush, x: int, y: int, radius: int, hour: float, minute: float) -> None:
    p.oval(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, "w")
    for mark in range(0, 12, 1 if radius > 9 else 3):
        p.fill(*_round(x, y, radius - 1, mark), 1, 1, "3")
    p.path("0", _round(x, y, radius * 0.5, hour), (x, y), _round(x, y, radius * 0.75, minute / 5))


def alarm_clock() -> Canvas:
    p = Brush(TILE, TILE, "alarm_clock")
    for x in (5, 18):
        p.ball(x, 3, 9, 8, GOLD)
        p.fill(x + 3, 25, 3, 4, "y")
    p.fill(15, 3, 2, 5, "5")
    p.ball(5, 7, 21, 21, RED)
    _dial(p, 15, 17, 7, 3, 0)
    p.outline()
    shadow_over_floor(p)
    return p


def cuckoo() -> Canvas:
    p = Vignette("cuckoo")
    p.room("fg")
    p.who("silas", "alarmed", 16)
    with p.thing() as t:
        t.path("y", (66, 40), (66, 48))
        t.path("y", (76, 40), (76, 44))
        t.ball(63, 46, 6, 9, GOLD)
        t.ball(73, 43, 6, 9, GOLD)
        t.box(58, 14, 27, 27, WOOD)
        t.shape(RED, (53, 16), (71, 2), (89, 16))
        t.fill(67, 15, 9, 7, "0")
        _dial(t, 71, 31, 7, 11, 0)
    with p.thing() as t:
        t.path("6", *((68 - 3 * step, 17 + 4 * (step % 2)) for step in range(8)))
        t.ball(38, 14, 11, 9, GOLD)
        t.ball(34, 10, 8, 8, GOLD)
        t.art(30, 12, "tt.... .ttt.0 .ttt.. tt....")
    p.rays(32, 14, 7, 13, 110, 150, 190)
    return p


def slow_clock() -> Canvas:
    p = Vignette("slow_clock")
    p.night(road=54)
    with p.thing() as t:
        t.box(30, 10, 37, 48, WOOD)
        t.shape(RED, (26, 11), (40, 0), (56, 0), (70, 11))
        t.ball(33, 14, 31, 31, GOLD)
        _dial(t, 48, 29, 13, 11.8, 50)
    p.who("bank_guard", "doze", 82)
    p.coins((20, 56), (13, 57))
    return p


def midnight() -> Canvas:
    p = Vignette("midnight")
    p.room("2l")
    p.put("dial_safe", 78, 60)
    with p.thing() as t:
        t.ball(17, 9, 43, 43, GOLD)
        _dial(t, 38, 30, 18, 0, 0)
    p.rays(38, 30, 25, 31, 20, 50, 130, 160, 190)
    return p


def pictures() -> dict[str, Canvas]:
    """By path under the pack's assets/art."""
    found = {
        "houses/vane_house": vane_house(),
        "gadgets/alarm_clock": alarm_clock(),
        "cards/complication_cuckoo": cuckoo(),
        "cards/plan_slow_clock": slow_clock(),
        "cards/card_midnight": midnight(),
    }
    for hour in get_args(Hour):
        name = "clock_tower" if hour == "night" else f"clock_tower_{hour}"
        found[f"places/{name}"] = clock_tower(hour).picture()
    for name, entry in CAST.items():
        look = cast.look(name, dict(entry))
        found[f"figures/{name}"] = figures.sheet(look)
        found[f"portraits/{name}"] = portraits.portrait(look)
    return found


def build() -> None:
    for path, picture in pictures().items():
        picture.save(FOLDER / f"{path}.png")
