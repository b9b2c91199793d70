"""The crew's car, with those who are in it."""

from __future__ import annotations

from pygame import SRCALPHA, Surface

from game.core import packs
from game.gui.pictures import picture
from game.gui.stage.figure import FACINGS, cel
from game.seats.bank import BankSeat

WHEEL, BACK_SEAT, ELBOW_ROOM = 80, 12, 20
"""Across the car's picture."""
DRIVING, ABOVE_THE_DOOR = 10, (0, 0, 32, 36)
OUTSIDE_THE_BANK = (84, 243)


@packs.content_lru(4)
def car(looks: tuple[str, ...]) -> Surface:
    """The first is at the wheel."""
    body = picture("bank_scenes", "tourer")
    whole = Surface(body.get_size(), SRCALPHA)
    pitch = min(ELBOW_ROOM, (WHEEL - BACK_SEAT) / max(1, len(looks) - 1))
    for place, look in reversed(list(enumerate(looks))):
        x = round(WHEEL - place * pitch)
        rider = cel(look, 0 if place else DRIVING, FACINGS.index("east"), 1)
        whole.blit(rider, (x, 16 - x // 24 + 2 * (place % 2)), ABOVE_THE_DOOR)
    whole.blit(body)
    return whole


@packs.content_lru(1)
def leaving(looks: tuple[str, ...]) -> Surface:
    """The bank, and the car pulling away."""
    scene = picture("backdrops", "bank_getaway").copy()
    scene.blit(car(looks), OUTSIDE_THE_BANK)
    return scene


def riders(seat: BankSeat, driver: int | None = None) -> tuple[str, ...]:
    out = sorted(seat.view.seats("escaped"), key=lambda player: player != driver)
    return tuple(seat.crew[player].character for player in out)
