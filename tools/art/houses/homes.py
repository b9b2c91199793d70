"""The houses that people live in."""

from tools.art.canvas import Canvas
from tools.art.houses.street import GROUND, HEIGHT, WIDTH, Street
from tools.art.props.bank.goods import lettering
from tools.art.props.materials import GOLD, LEAF


def ashworth_villa() -> Canvas:
    """The house of the title screen."""
    p = Street("villa", (26, 20, 11))
    p.town()
    p.tree(132, 34, 30, 36)
    p.tree(16, 48, 26, 24)
    for x in (49, 62, 107, 120):
        p.chimney(x, 23, 8)
    p.roof(39, 29, 96, 12, 6)
    for x in (53, 66, 105, 118):
        p.window(x, 34, 3, 5, x == 105)
        p.art(x - 2, 31, "..565.. 5544444")
    p.wall(40, 41, 94)
    p.ledge(38, 41, 98)
    p.ledge(39, 57, 96, "41")
    for k, x in enumerate((45, 55, 65, 104, 114, 124)):
        p.window(x, 46, 5, 8, k in (1, 4))
        p.window(x, 61, 5, 9, k in (0, 3, 4))
    p.fill(99, 41, 2, 35, "1")
    p.roof(74, 9, 26, 15, 9)
    p.art(86, 2, "5555. 555.. 5.... 5.... 5.... 5.... 5....")
    p.wall(75, 24, 24)
    p.ledge(73, 24, 28)
    p.oval(81, 28, 12, 12, "y")
    p.oval(82, 29, 10, 10, "Z")
    p.art(84, 32, ".ttts. ttwssr .tssr. ..sr..")
    p.shine(87, 34, 13)
    for x in (79, 90):
        p.window(x, 43, 5, 8, False)
    p.fill(76, 59, 22, 17, "1")
    p.roof(73, 53, 28, 6, 13, "446")
    p.ledge(73, 58, 28)
    p.arch(83, 61, 8, 13, "z")
    p.art(83, 65, "sssqrssr " + "sqsqrqsr " * 3 + "sszqzssr " + "sqsqrqsr " * 3)
    for x in (75, 79, 93, 97):
        p.fill(x, 60, 2, 14, "5")
    p.shine(87, 65, 12)
    p.road()
    p.steps(76, 73, 22, 2)
    p.railings(0, 72)
    p.railings(102, WIDTH)
    p.lamp(12)
    p.spill(87, 6)
    return p.finished()


def _hearse(p: Street, x: int, y: int) -> None:
    p.fill(x, y + 2, 28, 12, "v")
    p.fill(x + 28, y + 7, 11, 7, "v")
    p.fill(x, y + 11, 39, 2, "u")
    p.fill(x, y + 13, 41, 1, "y")
    p.ledge(x - 1, y, 30, "srq")
    p.fill(x + 2, y + 4, 17, 6, "0")
    p.art(x + 2, y + 4, "ss.............ss s.......w.......s s..eeeeeeeeeee..s ...dddddddddc...")
    p.fill(x + 21, y + 4, 5, 4, "m")
    p.art(x + 38, y + 7, "zZ zZ y. y. y. y.")
    for dx in (2, 13, 24):
        p.art(x + dx, y - 2, "z y")
    for dx in (3, 28):
        p.art(x + dx, y + 10, ".ssssss. s000000s .00ww00. .0wzyw0. .0wyxw0. .00ww00. ..0000..")


def dugan_manse() -> Canvas:
    p = Street("manse", (141, 15, 8))
    p.poly("1", (96, GROUND), (136, 34), (143, 33), (172, 60), (172, GROUND))
    p.path("3", (118, 53), (136, 34), (143, 33))
    # The pit's winding gear, where the money came from.
    p.ring(5, 30, 13, 13, "0")
    p.path("0", (4, GROUND), (11, 31), (12, 31), (19, GROUND), (6, 62), (16, 52), (9, 45))
    p.path("0", (6, 36), (17, 36))
    p.chimney(52, 13, 12, "rqs")
    p.chimney(92, 13, 12, "rqs")
    p.roof(34, 19, 81, 14, 8)
    p.wall(34, 33, 81, "qar")
    p.ledge(34, 32, 81, "zxa")
    for x in (24, 105):
        p.roof(x - 2, 9, 24, 18, 11)
        p.art(x + 9, 5, "Z. z. zy zy")
        p.wall(x, 27, 20, "rqs")
        p.ledge(x - 2, 26, 24, "zxa")
        p.ledge(x - 1, 50, 22, "ya")
        for y in (34, 57):
            p.window(x + 6, y, 7, 11, (x, y) == (24, 34), "y")
            if (x, y) != (24, 34):
                p.wall(x + 6, y, 7, "bca", y + 11)
    p.fill(50, 37, 49, 13, "1")
    p.edge(50, 37, 49, 13, "t")
    lettering(p, 75, 41, "LAST ORDERS", "O")
    p.arch(65, 53, 19, 23, "y")
    p.arch(67, 55, 15, 21, "Z")
    p.fill(67, 61, 15, 15, "s")
    p.fill(74, 61, 1, 15, "q")
    p.art(69, 63, "nm.......nm ml.......ml ........... ........... ....z.z.... .t.......t.")
    p.road()
    p.poly("r", (68, GROUND), (80, GROUND), (83, 79), (65, 79))
    for x in (54, 89):
        p.box(x - 1, 71, 8, 6, GOLD, 1)
        p.art(x, 58, ".Zz..yy ZZzy.zy .zy..y. Zzzyzy. Zzzy.y. zzzy.y. .zzy.y. " + ".z.y.y. " * 6)
    p.spill(74, 8)
    _hearse(p, 108, 69)
    return p.finished()


def _battlements(p: Street, x: int, y: int, w: int, foot: int) -> None:
    p.wall(x, y, w, "435", foot)
    for i in range(x, x + w - 1, 4):
        p.art(i, y - 2, "65 54")
    p.fill(x, y + 2, w, 1, "3")


def strake_hall() -> Canvas:
    p, shore = Street("hall", (132, 15, 9)), 62
    for x in range(0, WIDTH, 7):
        p.fir(x, p.rng.randint(36, 46), shore)
    for x in (44, 56, 99, 111):
        p.chimney(x, 29, 8)
    p.roof(30, 33, 100, 7, 4)
    _battlements(p, 28, 41, 104, shore)
    for k, x in enumerate((39, 49, 59, 96, 106, 116)):
        p.window(x, 46, 5, 4, k in (1, 5), "3")
        p.window(x, 54, 5, 5, k in (0, 1, 3), "3")
    for x, top, w in ((21, 32, 14), (125, 32, 14), (69, 22, 22)):
        p.fill(x + w, 41, 2 * (x < 100), 21, "2")
        _battlements(p, x, top, w, shore)
        p.window(x + w // 2 - 2, top + 7, 5, 6, x > 30, "3")
    p.window(76, 41, 9, 5, False, "3")
    p.arch(75, 50, 10, 12, "6")
    p.arch(76, 51, 8, 11, "a")
    p.fill(79, 7, 1, 14, "6")
    p.art(80, 7, "ttszss..... ttszsssss.s zzzzzzyyyy. sssysrrrr.. sssy..rr...")
    p.fill(0, shore, WIDTH, 6, "g")
    p.speckle(0, shore, WIDTH, 6, "gf", 90, 6)
    p.poly("u", (77, shore), (82, shore), (86, 67), (73, 67))
    p.fill(0, 68, WIDTH, HEIGHT, "m")
    p.fill(0, 68, WIDTH, 1, "0")
    for y in range(69, HEIGHT):
        # The lake gives the house back, in ripples.
        sway = p.rng.randint(-2, 2)
        for x in range(WIDTH) if y % 2 else ():
            p.dot(x, y, p.at(max(x + sway, 0), shore - 3 * (y - 68) // 2))
    p.shade(0, 69, WIDTH, 21)
    p.speckle(0, 70, WIDTH, 20, "lm", 24, 8)
    p.art(104, 76, ".ww..... tww..... ..w..... ..w..www .wwwwwwv .6wwvvv. l.mmmm.l")
    p.fir(6, 26, HEIGHT)
    p.fir(155, 38, HEIGHT)
    for x in range(18, 40, 3):
        top = p.rng.randint(77, 83)
        p.line(x, HEIGHT, x + 1, top, LEAF[1])
        p.fill(x + 1, top - 2, 1, 3, "c")
    return p.finished()


def contract() -> Canvas:
    """One of a terrace, told from its neighbours only by its lamps."""
    p = Street("terrace", (136, 11, 7))
    for x, top in ((-26, 34), (17, 30), (103, 32), (146, 36), (60, 22)):
        ours = x == 60
        p.chimney(x + 3, top - 13, 8, "213")
        p.roof(x - 1, top - 9, 45, 9, 4, "l2m" if ours else "10l")
        p.wall(x, top, 43, "bac" if ours else "213")
        p.ledge(x - 1, top, 45, "651" if ours else "320")
        for row, y in enumerate((top + 7, top + 21, 62) if ours else (top + 7, 60)):
            for column in range(3):
                lit = ours and (row, column) in ((0, 2), (1, 0), (2, 2))
                if y < 60 or column:
                    p.window(x + 6 + 13 * column, y, 5, 9, lit, "5" if ours else "3")
        p.arch(x + 4, 58, 10, 18, "5" if ours else "3")
        p.arch(x + 5, 59, 8, 17, "z" if ours else "1")
        p.fill(x + 5, 63, 8, 13, "g" if ours else "0")
    p.art(66, 65, "hh..hh hf..hf hf..hf ...... .....z hh..hh hf..hf hf..hf")
    p.road()
    p.steps(64, 74, 10, 2)
    p.railings(77, 104)
    p.lamp(48)
    p.spill(69, 4)
    p.art(112, 17, "0.0... 000... z0z... 000..0 0000.0 00000.")
    return p.finished()
