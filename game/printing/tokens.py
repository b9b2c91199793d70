"""Chips, loot, guards and markers, and the strips that fold: standees and pocket slips."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.gui.colours import GREEN_INK, OLD_BRASS, PEN, PENCIL, RED_INK, SLATE, Colour
from game.printing import pictures
from game.printing.kit import PrintKit
from game.printing.pen import FAINT, WHITE, PdfPen, TextStyle, tint
from game.printing.sheets import Batch, PrintedPiece, PrintRun
from game.printing.tiles import BLUE, LOCKS
from game.rules.bank.box import Character
from game.rules.bank.dealing import MOST_LAID
from game.rules.bank.levers import MOST_SEATS

SIDE = 20
STRIP = (30, 112)
SPARE = 3
"""Cards can bring on more guards and locks than the tiles show."""
FACING_AWAY = 3


class TokenFace(NamedTuple):
    label: str
    colour: Colour
    icon: str = ""
    number: str = ""


def run(kit: PrintKit) -> PrintRun:
    levers, tiles = kit.levers, kit.box.tiles.values()

    def some(count: int, front: TokenFace, back: TokenFace | None = None) -> list[PrintedPiece]:
        up, down = (partial(_token, kit, face) for face in (front, back or front))
        names = (kit.say(f"token_{face.label}") for face in (front, back) if face)
        name = "/".join(names) + f" {front.number}" * (front.label == "loot")
        return [PrintedPiece(name, up, down, front.label + front.number)] * count

    def laid(each: Iterable[int]) -> int:
        """The most that one building can have."""
        return sum(sorted(each)[-MOST_LAID:])

    def loot(count: int, worth: int, colour: Colour) -> list[PrintedPiece]:
        return some(count, TokenFace("loot", colour, number=str(worth)))

    haul = laid(tile.chips * (1 + tile.bonus + levers.deep_bonus) for tile in tiles)
    posts = laid(tile.guard for tile in tiles)
    locks = laid(tile.lock != "none" for tile in tiles) + SPARE
    stashes = laid(tile.chips > 0 for tile in tiles)
    mechanical, electric = (TokenFace(lock, BLUE, icon) for lock, icon in LOCKS.items())
    markers = [
        *some(locks, mechanical, electric),
        *some(stashes * bool(levers.deep_bonus), TokenFace("deep", OLD_BRASS, "stairs_down")),
        *some(
            MOST_SEATS,
            TokenFace("hidden", SLATE, "eye_off"),
            TokenFace("held", RED_INK, "handcuffs"),
        ),
        *some(2 * MOST_SEATS, TokenFace("owed", PENCIL, number="−1")),
        *some(posts, TokenFace("distracted", PENCIL, "chat_question")),
        *some(laid(tile.exit for tile in tiles), TokenFace("barred", RED_INK, "cancel")),
        *some(1, TokenFace("tension", RED_INK, "pulse")),
        *some(1, TokenFace("level_2", PENCIL, "roman_numeral_2")),
        *some(1, TokenFace("level_3", PENCIL, "roman_numeral_3")),
        *some(1, TokenFace("alarm", RED_INK, "bell_ring")),
        *some(1, TokenFace("countdown", BLUE, "alarm_light")),
        *some(levers.noise_per_player > 0, TokenFace("noise", BLUE, "volume_high")),
        *some(1, TokenFace("round", SLATE, "clock_outline")),
        *some(levers.getaway, TokenFace("lead", GREEN_INK, "car_side")),
    ]
    money = [
        *loot(5 * MOST_SEATS, 1, GREEN_INK),
        *loot(2 * MOST_SEATS, 5, BLUE),
        *loot(-(-haul // 10), 10, RED_INK),
    ]
    chips = some(
        laid(tile.chips for tile in tiles), TokenFace("chip", OLD_BRASS, "circle_multiple")
    )
    guards = some(
        posts + SPARE, TokenFace("asleep", SLATE, "sleep"), TokenFace("awake", RED_INK, "eye")
    )
    batches = {"chips": chips, "money": money, "guards": guards, "markers": markers}
    return PrintRun(
        (SIDE, SIDE), [Batch(kit.say(name), pieces) for name, pieces in batches.items()]
    )


def _token(kit: PrintKit, face: TokenFace, pen: PdfPen) -> None:
    middle = SIDE / 2
    if face.label == "chip":
        pen.disc(middle, middle, 8.5, tint(face.colour), face.colour)
    else:
        pen.box((1.5, 1.5, SIDE - 3, SIDE - 3), tint(face.colour, 0.07), face.colour, 0.4, 2)
    if face.label in ("asleep", "awake"):
        pen.picture(pictures.art("portraits", "bank_guard"), (2.8, 3.2, 8.5, 8.5))
        pen.icon(face.icon, 14.8, 7.5, 5.5, face.colour)
    elif face.icon:
        pen.icon(face.icon, middle, 7.6, 8, face.colour)
    else:
        pen.write((2, 2.6, SIDE - 4, 10), TextStyle(face.number, 22, "heading", face.colour, True))
    label = TextStyle(kit.say(f"token_{face.label}"), 7, "bold", centred=True)
    pen.write((2.2, 12, SIDE - 4.4, 5.6), label, align="middle")


def strips(kit: PrintKit) -> PrintRun:
    standees = [
        PrintedPiece(character.name, partial(_standee, kit, id, character), id=id)
        for id, character in kit.box.characters.items()
    ]
    slips = (
        [PrintedPiece(kit.say("slip_title"), partial(_slip, kit))] * MOST_SEATS * kit.levers.agendas
    )
    return PrintRun(STRIP, [Batch(kit.say("standees"), standees), Batch(kit.say("slips"), slips)])


def _standee(kit: PrintKit, id: str, character: Character, pen: PdfPen) -> None:
    """A tent: it folds at the heads, and its two feet overlap underneath."""
    width, half = STRIP[0], STRIP[1] / 2
    for turned, row in ((0, 0), (180, FACING_AWAY)):
        with pen.at(width / 2, half, turned), pen.at(-width / 2, 0):
            pen.picture(pictures.figure(id, row), (4, 0.5, 22, 33))
            pen.box(
                (2, 34, width - 4, 6.5), tint(character.colour, 0.6), PEN, 0.2, 1, essential=True
            )
            name = TextStyle(character.name, 11, "heading", centred=True)
            pen.write((3, 34, width - 6, 6.2), name, align="middle")
            pen.rule((0, 42, width, 42), PENCIL, 0.15, dashed=True)
            foot = TextStyle(kit.say("standee_foot"), 7, colour=PENCIL, centred=True)
            pen.write((2, 44, width - 4, 10), foot, align="middle")
    pen.rule((0, half, width, half), PENCIL, 0.15, dashed=True)


def _slip(kit: PrintKit, pen: PdfPen) -> None:
    width, half = STRIP[0], STRIP[1] / 2
    pen.icon("hand_coin", width / 2, 11, 10, OLD_BRASS)
    title = TextStyle(kit.say("slip_title"), 12, "heading", centred=True)
    pen.write((3, 18, width - 6, 35), title, TextStyle(kit.say("slip"), 8, centred=True, gap=1.5))
    pen.rule((0, half, width, half), PENCIL, 0.15, dashed=True)
    for n in range(8):
        pen.box((3.5 + n % 2 * 12, half + 4 + n // 2 * 12, 11, 11), WHITE, FAINT)
