"""The tension, countdown, round and lead tracks, as long as these rules can need."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.gui.colours import GREEN_INK, RED_INK, SLATE, Colour
from game.printing.kit import CREWS, PrintKit
from game.printing.pen import WHITE, PdfPen, TextStyle, tint
from game.printing.sheets import HEIGHT, WIDTH, Draw, PrintedPiece, Size
from game.printing.tiles import BLUE
from game.rules.bank.levers import MOST_SEATS, SIDES

ACROSS, CELL, TALL, HEADING, FOOT = 10, 18, 19, 13, 2
MOST_ROWS = (HEIGHT - HEADING - FOOT) // TALL


class PrintedTrack(NamedTuple):
    name: str
    icon: str
    colour: Colour
    spaces: range
    notes: dict[int, str]


def _tracks(kit: PrintKit) -> Iterator[PrintedTrack]:
    levers = kit.levers
    top = kit.most("track_base") + levers.track_per_player * MOST_SEATS
    crews: dict[int, list[int]] = {}
    for crew in CREWS:
        crews.setdefault(levers.track(crew), []).append(crew)
    tops = {
        space: kit.say("space_top", crew=sizes[0] if len(sizes) == 1 else f"{sizes[0]}–{sizes[-1]}")
        for space, sizes in crews.items()
    }
    yield PrintedTrack("tension", "pulse", RED_INK, range(top + 1), tops)
    longest = max(1, levers.countdown_dice * SIDES + kit.most("countdown_bonus"))
    yield PrintedTrack(
        "countdown", "alarm_light", BLUE, range(longest + 1), {0: kit.say("space_police")}
    )
    rounds = range(1, ACROSS * (1 + (levers.late_round + ACROSS // 2) // ACROSS) + 1)
    notes = {
        round: "\n".join(
            [kit.say("space_fade", added=levers.countdown_added(round))]
            * (levers.countdown_fade > 0)
            + [kit.say("space_huddle")] * (levers.secret_cards and not round % levers.huddle_every)
            + [kit.say("space_late")] * (round >= levers.late_round)
        )
        for round in rounds
    }
    yield PrintedTrack("round", "clock_outline", SLATE, rounds, notes)
    if levers.getaway:
        cards = kit.box.full.chase.values()
        gains = [max(0, *(max(c.passed, c.failed) for c in card.choices)) for card in cards]
        best = sorted(gains * (1 + levers.chase_legs // len(gains)))[-levers.chase_legs :]
        lead = kit.most("chase_lead") + levers.chase_spare + sum(best)
        yield PrintedTrack(
            "lead", "car_side", GREEN_INK, range(lead + 1), {0: kit.say("space_caught")}
        )


class Stretch(NamedTuple):
    """A track under its heading, or a page's worth of one that is longer."""

    name: str
    height: float
    rows: list[tuple[float, Draw]]


def _stretches(kit: PrintKit) -> Iterator[Stretch]:
    for track in _tracks(kit):
        starts = range(0, len(track.spaces), ACROSS)
        for page, first in enumerate(range(0, len(starts), MOST_ROWS), 1):
            these, name = starts[first : first + MOST_ROWS], kit.say(f"token_{track.name}")
            rows: list[tuple[float, Draw]] = [(0, partial(_heading, kit, track))]
            rows += [(HEADING + n * TALL, partial(_row, track, x)) for n, x in enumerate(these)]
            name += f" ({kit.say('numbered_page', n=page)})" * (page > 1)
            yield Stretch(name, HEADING + len(these) * TALL, rows)


def pages(kit: PrintKit) -> list[Draw]:
    laid: list[list[tuple[float, Draw]]] = [[]]
    y = 0.0
    for stretch in _stretches(kit):
        if y + stretch.height > HEIGHT:
            laid.append([])
            y = 0
        laid[-1] += [(y + down, draw) for down, draw in stretch.rows]
        y += stretch.height + 1
    return [partial(_page, rows) for rows in laid]


def pieces(kit: PrintKit) -> list[tuple[PrintedPiece, Size]]:
    """Each by itself, to be cut out."""
    return [
        (PrintedPiece(one.name, partial(_page, one.rows)), (WIDTH, one.height + FOOT))
        for one in _stretches(kit)
    ]


def _page(rows: list[tuple[float, Draw]], pen: PdfPen) -> None:
    for y, draw in rows:
        with pen.at(0, y):
            draw(pen)


def _heading(kit: PrintKit, track: PrintedTrack, pen: PdfPen) -> None:
    pen.icon(track.icon, 4, 7.5, 7, track.colour)
    title = TextStyle(kit.say(f"token_{track.name}"), 16, "heading", track.colour)
    pen.write((10, 3, 36, 8.5), title, align="middle")
    pen.write((46, 3, 134, 9), TextStyle(kit.say(f"track_{track.name}")), align="middle")


def _row(track: PrintedTrack, start: int, pen: PdfPen) -> None:
    for n, space in enumerate(track.spaces[start : start + ACROSS]):
        note = track.notes.get(space, "")
        with pen.at(n * CELL, 0):
            fill = tint(track.colour) if note else WHITE
            pen.box((0.4, 0.4, CELL - 0.8, TALL - 0.8), fill, track.colour, 0.3, 1.5)
            raised = 2.5 * (note.count("\n") > 1)
            figure = TextStyle(str(space), 18, "heading", track.colour, True)
            pen.write((1, 3 - raised, CELL - 2, 8), figure)
            pen.write(
                (2, 11 - raised, CELL - 4, 7 + raised),
                TextStyle(note, 7, "bold", centred=True),
                align="middle",
            )
