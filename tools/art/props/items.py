"""Loot and tools: small, bright, and each with its own silhouette."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.foliage import orchid_spray
from tools.art.props.materials import (
    BLUE,
    COPPER,
    GLOW,
    GOLD,
    IRON,
    LINEN,
    MARBLE,
    PINE,
    RED,
    SACK,
    VIOLET,
    Ramp,
)
from tools.art.props.parts import candle, sparkle


def _book(p: Brush, ramp: Ramp) -> None:
    p.box(9, 20, 15, 5, LINEN)
    p.fill(8, 25, 16, 1, "b")
    p.box(8, 6, 16, 16, ramp)
    p.post(7, 6, 3, 20, ramp)
    p.fill(11, 23, 12, 1, "u")
    for y in (9, 14, 19):
        p.art(7, y, "Zzy")


@prop
def ledger(p: Brush) -> None:
    _book(p, RED)
    p.art(12, 10, "wwwwwwwww w444w444v wwwwwwwwv w44444wwv vvvvvvvvv")
    p.art(21, 6, "zZz .zy ..y")
    p.art(21, 19, "..z .zy zyx")
    p.art(14, 22, "ih ih ih ih ih i.")
    sparkle(p, 24, 6)


@prop
def letters(p: Brush) -> None:
    p.shape(LINEN, (8, 10), (24, 7), (26, 18), (10, 21), depth=1)
    p.pad(6, 12, 19, 12, LINEN, 0)
    p.fill(7, 13, 17, 9, "w")
    p.path("u", (6, 12), (15, 19), (24, 12))
    p.fill(14, 9, 2, 15, "t")
    p.art(11, 15, "tt....tt t.tsst.s .ttsrss. ..s..r.. .s....r.")


@prop
def black_book(p: Brush) -> None:
    _book(p, IRON)
    p.fill(10, 7, 13, 14, "1")
    p.edge(10, 7, 13, 14, "z")
    p.art(10, 22, "ZZzzzzzzzzzzy zyyyyyyyyyyyx")
    sparkle(p, 24, 7)
    p.art(14, 11, ".www. w0w0w wwwww .w.w.")
    p.art(21, 12, "zZzy z0yx yyxx")
    p.art(17, 22, "ts ts ts ts ts .s")


@prop
def badge(p: Brush) -> None:
    p.shape(
        GOLD,
        (8, 8),
        (12, 9),
        (16, 6),
        (20, 9),
        (24, 8),
        (24, 18),
        (21, 23),
        (16, 26),
        (11, 23),
        (8, 18),
    )
    p.ball(10, 10, 13, 13, BLUE[:3] + BLUE[2:4])
    p.art(12, 12, "....w.... ...www... wwwwwww66 .wwwww66. ..www66.. ..ww.66.. .ww...66.")
    sparkle(p, 24, 8)


@prop
def pocket_watch(p: Brush) -> None:
    p.path("z", (15, 7), (19, 5), (24, 7), (26, 12), (25, 18), (27, 22))
    p.lathe(14, 6, "2211", GOLD)
    p.ball(6, 9, 17, 17, GOLD)
    p.oval(8, 11, 13, 13, "x")
    p.oval(9, 12, 11, 11, "w")
    p.art(9, 12, """
        .....5.....
        ...........
        .....0.....
        .....0.....
        .....0.....
        5....s00..5
        ...........
        ...........
        ...........
        ...........
        .....5.....
    """)  # fmt: skip
    sparkle(p, 8, 10)


@prop
def salver(p: Brush) -> None:
    for x in (3, 23):
        p.ring(x, 13, 6, 6, "w")
    p.disc(5, 9, 22, 14, MARBLE, 1)
    p.oval(8, 11, 16, 10, "5")
    p.oval(9, 12, 15, 9, "6")
    p.path("w", (12, 18), (17, 13))
    p.path("n", (15, 19), (20, 14))
    sparkle(p, 23, 9)


@prop
def candlesticks(p: Brush) -> None:
    for cx, y in ((11, 11), (21, 13)):
        p.lathe(cx, y, "33211221112344", MARBLE)
        candle(p, cx - 1, y - 5, 5, False)
        p.lathe(cx, y + 5, "2", GOLD)


@prop
def key(p: Brush) -> None:
    p.art(5, 11, """
        ..ZZZz................
        .Zzyyzy...............
        Zzy..yzy.z............
        Zy....zyZZZZZZZZZZZZzy
        Zy....zyzzyyyyyyyyyyyx
        zzy..zyx.x......zy.zy.
        .zyzzyx.........zyyzy.
        ..yxxx..........zy.yx.
        ................yx.yx.
    """)  # fmt: skip
    sparkle(p, 25, 12)


@prop
def little_key(p: Brush) -> None:
    p.art(7, 12, "..wwww.. .ww66w6. w6....w6 w6....w6 w6....w6 w6....65 .w6ww65. ..6555..")
    p.art(15, 15, "wwwwwwwwww 6666666665 .....w6.w6 .....w6.w6 .....65.65")


@prop
def draught(p: Brush) -> None:
    p.lathe(16, 5, "222", PINE)
    p.lathe(16, 8, "3222346", BLUE)
    p.lathe(16, 15, "7777777654", VIOLET)
    p.art(13, 16, "..ZZ.. .ZZ... .ZZ..w .ZZ... ..ZZZ.")


@prop
def rare_book(p: Brush) -> None:
    _book(p, BLUE)
    p.edge(11, 8, 11, 12, "z")
    p.art(13, 10, "...Z... ..Zzy.. .Zwtsy. Zztssyx .zssrx. ..yyx.. ...x...")
    p.art(10, 22, "ZZzzzzzzzzzzy zyyyyyyyyyyyx")
    sparkle(p, 24, 7)


@prop
def necklace(p: Brush) -> None:
    for x, y in (
        (13, 5),
        (17, 5),
        (9, 6),
        (21, 6),
        (7, 9),
        (23, 9),
        (7, 12),
        (23, 12),
        (9, 15),
        (21, 15),
        (12, 17),
        (18, 17),
    ):
        p.art(x, y, "wwn wn6 n66")
    p.art(13, 18, "..zZz.. .zwtsy. zwttssy zttssry .yssrx. ..yrx.. ...x...")
    sparkle(p, 21, 22)


@prop
def jade_horse(p: Brush) -> None:
    p.art(6, 6, """
        .............i.i....
        ............hvwii...
        ...........hvwi0ii..
        ..........hvwiiiiwi.
        ..........hvwiihhiih
        .........hvwiih..hh.
        ..ii.vwwwwvviih.....
        .ihhvwwwiiiiiih.....
        .ih.ivvvviiiiiiiii..
        ih..iiiiiiiiihhh.ih.
        ih..iiihhhhiih...ih.
        h...iih....iih...h..
        ...iihg....ih.......
        ...ih.hg...ih.......
        ...ih.hg...ih.......
        ...ih.hg...ih.......
        .zZZzzzzzzzzzzzzyy..
        .yyyyyyyyyyyyyyyxx..
    """)  # fmt: skip
    sparkle(p, 10, 9)


@prop
def brandy(p: Brush) -> None:
    p.lathe(14, 4, "2222", RED)
    p.lathe(14, 8, "2223566666666666665", COPPER[:3] + GLOW[2:4])
    p.art(10, 16, "wwwwwwvv wrwrwrvv wwwwwwvv ww444wvv zzzzzzyy")
    p.art(21, 18, "n...n n...n nzzym .zym. ..n.. ..n.. .nnm.")


@prop
def orchid(p: Brush) -> None:
    orchid_spray(p, 7, 4)


@prop
def telescope(p: Brush) -> None:
    p.shape(GOLD, (4, 23), (11, 17), (13, 20), (6, 25), depth=1)
    p.shape(GOLD, (9, 18), (15, 13), (18, 17), (12, 22), depth=1)
    p.shape(RED, (14, 13), (20, 8), (24, 14), (18, 19), depth=1)
    p.shape(GOLD, (20, 7), (23, 5), (27, 12), (24, 14), depth=1)
    p.path("n", (24, 5), (28, 11))
    p.path("w", (25, 6), (26, 8))
    sparkle(p, 19, 7)


@prop
def purse(p: Brush) -> None:
    p.ball(7, 11, 17, 15, RED)
    p.art(11, 6, "t.tts.sr. .ttsssr.. ..tssr... ..zZzyyz. .tsrsrr.y")
    p.art(13, 16, ".zz. z... zzz. z... zzzz")
    for x, y in ((21, 23), (22, 20), (17, 24)):
        p.art(x, y, ".ZZzz. Zzzzyy .yyxx.")


@prop
def bundle(p: Brush) -> None:
    p.art(19, 6, "..zZzy ..zyyx ...yx. ..zy.. .zy... zy....")
    p.pad(6, 12, 20, 14, SACK, 6)
    p.art(9, 6, "wv...... wvv..vvu .wvuvvu. ..vuuu.. ..ssrr.. .vvuuud.")
    p.path("d", (12, 13), (10, 18))
    p.path("d", (16, 13), (19, 17))
    p.art(17, 19, "mmml mnml mmml")
