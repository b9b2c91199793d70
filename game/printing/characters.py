"""A mat for each character: portrait, ability, and boxes for what the table must count."""

from __future__ import annotations

from functools import partial

from game.gui.colours import OXBLOOD, PEN, PENCIL
from game.printing import pictures
from game.printing.kit import PrintKit
from game.printing.pen import FAINT, WHITE, PdfPen, TextStyle, tint
from game.printing.sheets import Batch, PrintedPiece, PrintRun
from game.rules.bank.box import Character
from game.text.bank import cards
from game.text.words import capital

WIDTH, HEIGHT = 90, 123
LEFT, INNER = 7, 76
BOXES = 10
TALLIES = ("rooms", "guards", "forced", "picked", "pushes", "vault_loot")
AIDS = 2


def run(kit: PrintKit) -> PrintRun:
    mats = [
        PrintedPiece(character.name, partial(_mat, kit, id, character), id=id)
        for id, character in kit.box.characters.items()
    ]
    aids = [PrintedPiece(kit.say("aid_name"), partial(_aid, kit))] * AIDS
    return PrintRun(
        (WIDTH, HEIGHT), [Batch(kit.say("characters"), mats), Batch(kit.say("aids"), aids)]
    )


def _mat(kit: PrintKit, id: str, character: Character, pen: PdfPen) -> None:
    pen.box((3, 3, WIDTH - 6, HEIGHT - 6), WHITE, PEN, 0.45, 2)
    pen.box((5, 5, WIDTH - 10, 34), tint(character.colour, 0.3), radius=1.5)
    pen.picture(pictures.portrait(id), (LEFT, 7, 30, 30))
    pen.write(
        (40, 6, 43, 32),
        TextStyle(character.name, 24, "heading"),
        TextStyle(capital(character.trade), 11, "bold", OXBLOOD),
        TextStyle(character.pitch, 9, "italic", gap=1),
        align="middle",
    )
    y = 41.0
    if kit.levers.abilities and (ability := kit.box.full.abilities.get(id)):
        title = TextStyle(ability.title, 12, "heading", OXBLOOD)
        pen.write((LEFT, y, INNER, 20), title, TextStyle(cards.ability(ability), 9.5, gap=0.5))
        y += 21
    rows = [("vault", 1)]
    if kit.levers.agendas:
        # Every mat has every tally, so that keeping one gives no agenda away.
        rows = [*((what, BOXES) for what in TALLIES), ("alarm_heard", 1), ("out", 1)]
    for what, boxes in rows:
        label = TextStyle(kit.say(f"tally_{what}"), 8)
        pen.write((LEFT, y, INNER - boxes * 4.4, 4.6), label, align="middle")
        for n in range(boxes):
            pen.box(
                (LEFT + INNER - (n + 1) * 4.4 + 0.7, y + 0.5, 3.7, 3.7), line=PENCIL, weight=0.2
            )
        y += 4.7
    bag = (LEFT, y + 1.5, INNER, HEIGHT - y - 8.5)
    pen.box(bag, None, FAINT, 0.3, 2)
    pen.write(bag, TextStyle(kit.say("bag"), 9, "italic", PENCIL, True), align="middle")


def _aid(kit: PrintKit, pen: PdfPen) -> None:
    pen.box((3, 3, WIDTH - 6, HEIGHT - 6), WHITE, PEN, 0.45, 2)
    lines = [
        TextStyle(line[2:], 13, "heading", OXBLOOD, gap=3)
        if line.startswith("= ")
        else TextStyle(line, 10.5, gap=1.1)
        for line in map(str.strip, kit.say("aid").splitlines())
    ]
    pen.write((LEFT, 6, INNER, HEIGHT - 12), *lines)
