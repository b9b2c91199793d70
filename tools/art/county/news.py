"""The newspaper's ten pictures. They show what is left afterwards, never the violence."""

from __future__ import annotations

from math import cos, sin, tau
from random import Random

from tools.art.county import cuts
from tools.art.county.cuts import cut_out
from tools.art.county.pen import Pen, Point, curve
from tools.art.county.press import BLACK, DARK, LIGHT, MID, MIST, WHITE, block, halo


def funeral() -> Pen:
    p, rng = block(225, 255), Random(1)
    for _ in range(46):
        p.at(rng.randrange(160), rng.randrange(50)).line("0,0 -3,7", BLACK)
    p.shape("12,70 12,32 20,6 28,32 28,46 52,46 60,56 60,70", MID, BLACK)
    p.box(18, 34, 5, 8, BLACK)
    cuts.road(p, 70)
    hearse = p.at(66, 82)
    cut_out(hearse, cuts.van)
    hearse.box(4, -36, 39, 15, WHITE)
    hearse.shape("8,-23 8,-27 16,-29 38,-27 38,-23", BLACK)
    hearse.shape("4,-36 12,-36 4,-29", MID)
    hearse.shape("42,-36 34,-36 42,-29", MID)
    for x in (10, 24, 38):
        hearse.oval(x, -47, 5, 5, WHITE, BLACK)
        hearse.oval(x, -47, 2, 2, BLACK)
    for x, y in ((28, 82), (50, 88), (12, 91)):
        cut_out(p.at(x, y), cuts.mourner)
    return p


def _cross(p: Pen) -> None:
    p.box(-2, -6, 5, 13, BLACK)
    p.box(-6, -2, 13, 5, BLACK)


def hospital() -> Pen:
    p = block(50, 128)
    halo(p, 34, 36, 44)
    for x in (76, 104, 132):
        cuts.window(p.at(x, 10), 13, 19)
    p.box(13, 30, 42, 44, WHITE, BLACK)
    p.shape("9,30 34,21 58,30", WHITE, BLACK)
    p.box(19, 35, 30, 39, BLACK)
    p.box(25, 37, 18, 37, WHITE)
    p.oval(34, 15, 9, 9, WHITE, BLACK)
    _cross(p.at(34, 15))
    cuts.road(p, 78)
    for step in (0, 1):
        p.box(12 - step * 4, 73 + step * 3, 44 + step * 8, 4, WHITE, BLACK)
    p.shape("34,49 38,52 40,69 28,69 30,52", BLACK)
    p.shape("33,53 35,53 37,66 31,66", WHITE)
    p.oval(34, 46, 3, 3, BLACK)
    p.box(31, 41, 7, 4, WHITE, BLACK)
    p.line("32,69 32,72; 36,69 36,72", BLACK)
    p.box(66, 84, 84, 4, DARK)
    cut_out(p.at(66, 86), lambda q: cuts.van(q, WHITE))
    _cross(p.at(88, 57))
    return p


def _star(p: Pen, rng: Random, reach: int) -> None:
    turns = [(i + rng.random() * 0.6) * tau / 11 for i in range(11)]
    for turn in turns:
        far = reach * rng.uniform(0.6, 1.2)
        p.line([(0, 0), (cos(turn) * far, sin(turn) * far * 0.8)], WHITE)
    for ring in (0.25, 0.5):
        web = [(cos(t) * reach * ring, sin(t) * reach * ring * 0.8) for t in turns]
        p.line(web[: 11 if ring < 0.4 else 7], WHITE)
    p.oval(0, 0, 4, 3, WHITE)
    p.oval(0, 0, 2, 2, BLACK)


def near_miss() -> Pen:
    p, rng = block(200, 255), Random(4)
    cuts.roofs(p.at(0, 70), 3, MID)
    p.shape("24,66 27,12 36,6 124,6 133,12 136,66", BLACK, WHITE)
    p.box(30, 13, 101, 46, WHITE)
    p.box(33, 16, 95, 40, BLACK)
    p.line(curve("42,55 46,44 58,42 68,46 70,55"), WHITE, 2)
    p.line("37,30 48,19; 37,36 54,19", WHITE)
    _star(p.at(96, 34), rng, 28)
    _star(p.at(66, 27), rng, 13)
    p.shape("40,61 120,61 108,76 108,96 52,96 52,76", LIGHT, BLACK)
    p.shape("60,96 60,73 70,67 90,67 100,73 100,96", WHITE, BLACK)
    for x in range(64, 98, 3):
        p.box(x, 74, 2, 22, BLACK)
    p.oval(80, 64, 2, 3, WHITE, BLACK)
    for x in (30, 130):
        p.oval(x, 94, 22, 22, BLACK, WHITE)
    for x in (44, 116):
        p.oval(x, 78, 11, 11, WHITE, BLACK)
        p.oval(x, 78, 8, 8, LIGHT, BLACK)
        p.oval(x - 1, 77, 4, 4, WHITE)
    return p


def arrest() -> Pen:
    p = block(90, 255)
    halo(p, 58, 30, 38)
    cuts.roofs(p.at(0, 62), 8, LIGHT)
    cuts.road(p, 62)
    wagon = p.at(68, 78)
    cut_out(wagon, cuts.van)
    for x in range(8, 38, 4):
        wagon.box(x, -35, 3, 11, WHITE)
    wagon.box(50, -48, 6, 7, WHITE, BLACK)
    wagon.line("47,-48 43,-51; 53,-51 53,-56; 58,-48 62,-51", BLACK)
    wagon.shape("-1,-39 -11,-42 -11,-8 -1,-11", DARK, BLACK)
    cut_out(p.at(33, 88, 1.3), cuts.man)
    for x, y in ((16, 90), (50, 90), (104, 93)):
        cut_out(p.at(x, y, 1.35), cuts.constable)
    return p


def _poster(p: Pen, cap: bool) -> None:
    p.box(2, 2, 38, 52, BLACK)
    p.shape("0,0 37,0 37,45 31,51 0,51", WHITE, BLACK)
    p.line("37,45 31,45 31,51", BLACK)
    title = """
        #...#..#..#..#.###.###.##.
        #...#.#.#.##.#..#..#...#.#
        #.#.#.###.#.##..#..##..#.#
        #.#.#.#.#.#..#..#..#...#.#
        .#.#..#.#.#..#..#..###.##.
    """
    p.canvas.stamp(int(p.x) + 6, int(p.y) + 4, title, {"#": BLACK})
    p.shape("6,40 9,35 18,32 28,35 31,40", BLACK)
    p.oval(18, 26, 6, 8, WHITE, BLACK)
    hat = "11,21 11,17 18,14 26,17 28,22" if cap else "7,22 12,19 14,12 18,13 22,12 24,19 29,22"
    p.shape(hat, BLACK)
    p.line("14,24 16,25; 20,25 22,24; 18,26 19,28; 16,31 20,30", BLACK)
    p.line("6,44 27,44; 10,47 24,47", BLACK)


def wanted() -> Pen:
    p = block(40, 10)
    p.shape("73,16 87,16 170,96 -10,96", MID)
    p.shape("75,16 85,16 138,96 22,96", MIST)
    cuts.bricks(p, 96)
    for x, y in ((14, 38), (108, 35), (61, 31)):
        _poster(p.at(x, y), cap=x == 14)
    p.oval(80, 18, 5, 5, WHITE, BLACK)
    p.shape("65,17 76,9 78,2 82,2 84,9 95,17", BLACK, WHITE)
    return p


def wreck() -> Pen:
    p, rng = block(150, 150), Random(6)
    for x in range(10, 160, 26):
        cuts.window(p.at(x, 6))
    for x in (4, 82):
        shop = p.at(x, 0)
        shop.box(0, 30, 75, 48, BLACK, WHITE)
        shop.box(4, 41, 48, 31, WHITE)
        hole = shop.at(28, 56)
        for i in range(9):
            turn = (i + rng.random() * 0.5) * tau / 9
            hole.line([(0, 0), (cos(turn) * 28, sin(turn) * 18)], BLACK)
        teeth = [(i * tau / 18, rng.uniform(0.8, 1) if i % 2 else 0.45) for i in range(18)]
        hole.shape([(cos(t) * far * 24, sin(t) * far * 17) for t, far in teeth], BLACK)
        shop.line("56,77 56,41 71,41 71,77", WHITE)
        shop.shape("57,44 66,50 64,78 55,75", LIGHT, WHITE)
    for x in range(83, 154, 8):
        p.shape(
            [(x, 30), (x + 7, 30), (x + 7, 38), (x + 3, rng.randint(38, 44)), (x, 38)],
            WHITE if x % 16 == 3 else MID,
            BLACK,
        )
    p.shape("4,25 70,35 69,44 3,34", WHITE, BLACK)
    p.at(15, 28).line(
        "4,0 0,0 0,3 4,3 4,6 0,6; 10,1 10,7; 14,2 14,8; 10,4 14,5;"
        "20,3 24,3 24,9 20,9 20,3; 30,11 30,5 34,5 34,8 30,8",
        BLACK,
    )
    cut_out(p.at(112, 42), lambda q: cuts.smoke(q, 11, 2.2))
    cuts.road(p, 78)
    for _ in range(14):
        shard = p.at(rng.randrange(160), rng.randrange(80, 93))
        shard.shape([(0, 0), (rng.randint(-2, 6), -4), (6, 1)], rng.choice((WHITE, BLACK)), BLACK)
    p.line("18,90 44,74; 90,80 116,90", BLACK, 3)
    cut_out(p.at(78, 92, 1.1), cuts.constable)
    return p


def standoff() -> Pen:
    p = block(150, 255)
    halo(p, 80, 40, 44)
    cuts.road(p, 62)
    for edge, way in ((0, 1), (159, -1)):
        side: list[Point] = [
            (0, 0),
            (26, 0),
            (26, 10),
            (42, 20),
            (42, 27),
            (52, 34),
            (52, 64),
            (0, 84),
        ]
        p.shape([(edge + x * way, y) for x, y in side], BLACK)
        for x, top, high in ((7, 8, 14), (19, 14, 12), (32, 24, 9), (45, 35, 6)):
            for floor in (0, 1.7):
                p.box(edge + x * way - high / 6, top + floor * high, high / 3, high, WHITE)
    for x, y in ((58, 66), (80, 60), (104, 67)):
        cut_out(p.at(x, y), cuts.man)
    p.shape("10,88 30,62 76,52 126,62 150,88", BLACK)
    for plank in ("44,56 90,68 89,72 43,60", "52,68 96,57 97,61 53,72"):
        p.shape(plank, WHITE, BLACK)
    for x, y in ((16, 86), (26, 69), (106, 70), (126, 86)):
        cuts.crate(p.at(x, y))
    for x in (44, 116):
        cuts.barrel(p.at(x, 89))
    for row in range(4):
        for x in range(58 + row % 2 * 6, 104, 12):
            p.oval(x, 87 - row * 6, 7, 3, WHITE, BLACK)
    cut_out(p.at(34, 80, 1.3), cuts.wheel)
    return p


def flag() -> Pen:
    p = block(190, 255)
    halo(p, 80, 40, 70)
    cuts.roofs(p.at(0, 96), 5, BLACK, lit=True)
    for x in (44, 136):
        p.line([(x, 90), (x, 8)], BLACK, 3)
        p.shape([(x, 4), (x + 13, 7), (x, 11)], BLACK)
        p.oval(x, 15, 3, 3, WHITE, BLACK)
    p.box(0, 76, 52, 20, BLACK)
    p.line("46,15 57,28; 134,15 123,20; 42,15 36,50 22,50 6,62; 138,15 150,84", BLACK)
    for i in range(7):
        p.at(61 + i * 9.4, 60 - i * 1.2).shape("0,0 8,-1 5,7", WHITE if i % 2 else BLACK, BLACK)
    p.shape("55,28 124,19 128,51 59,60", BLACK, WHITE)
    p.line("59,31 121,23 124,48 62,56 59,31", WHITE)
    # A crown, since any outfit may be the one moving in.
    p.shape("80,48 75,34 84,39 90,29 97,37 105,30 103,45", WHITE)
    p.line("80,51 104,48", WHITE)
    for x in (14, 30):
        cut_out(p.at(x, 77, 0.9), cuts.man)
        p.line([(x + 2, 58), (x + 8, 50)], BLACK, 2)
    return p


def letter() -> Pen:
    p = block(110, 60)
    halo(p, 84, 62, 96)
    p.shape("24,22 112,12 119,65 30,76", BLACK)
    p.shape("20,18 108,8 115,61 26,72", WHITE, BLACK)
    p.line("26,72 56,42; 115,61 80,39", BLACK)
    p.shape("20,18 108,8 69,48", MIST, BLACK)
    p.oval(69, 46, 8, 8, BLACK)
    p.oval(69, 46, 5, 5, BLACK, WHITE)
    p.line("67,44 71,48; 71,44 67,48", WHITE)
    p.shape("54,80 89,73 85,77 92,78 88,82 56,87", BLACK, WHITE)
    p.shape("36,87 46,80 54,81 55,86 48,88", WHITE, BLACK)
    p.line("37,87 48,84", BLACK)
    p.line("60,81 81,77", WHITE)
    p.shape("102,74 137,46 142,46 144,52 107,81 108,76", BLACK, WHITE)
    p.line("124,57 128,62; 130,56 139,49", WHITE, 2)
    p.box(127, 20, 22, 18, BLACK, WHITE)
    p.box(132, 13, 12, 8, BLACK, WHITE)
    p.box(132, 26, 12, 7, WHITE)
    return p


def city() -> Pen:
    p = block(20, 255)
    halo(p, 52, 34, 46)
    p.oval(52, 30, 20, 20, WHITE, BLACK)
    cuts.roofs(p.at(0, 66), 11, MID)
    p.oval(46, 44, 12, 14, BLACK)
    p.box(32, 44, 29, 30, BLACK)
    p.box(44, 25, 5, 6, BLACK)
    p.line("46,18 46,26", BLACK)
    for x in range(35, 59, 4):
        p.box(x, 47, 1, 7, WHITE)
    p.shape("95,74 95,28 93,27 102,6 111,27 109,28 109,74", BLACK, WHITE)
    p.oval(102, 34, 5, 5, WHITE)
    p.line("102,30 102,34 105,35", BLACK)
    cuts.smoke(p.at(133, 30, 0.6), 6, 6)
    p.shape("129,74 131,33 135,33 137,74", BLACK)
    cuts.roofs(p.at(0, 77), 4, BLACK, lit=True)
    cuts.road(p, 77)
    p.shape("100,85 138,84 133,91 103,91", BLACK, WHITE)
    p.box(109, 80, 18, 6, WHITE, BLACK)
    p.box(115, 73, 5, 8, BLACK, WHITE)
    return p


PICTURES = (funeral, hospital, near_miss, arrest, wanted, wreck, standoff, flag, letter, city)
