"""Which events are staged as scenes of their own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from game.core.events import Event
from game.gui.app import App
from game.gui.bank.alarm import AlarmScene
from game.gui.bank.scene import Scene
from game.rules.bank import events as e
from game.seats.bank import BankSeat

Opening = Callable[[App, BankSeat], Scene]


def scene_for(event: Event, move: Sequence[Event]) -> Opening | None:
    """`move` is all that happened with it."""
    match event:
        case e.AlarmSounded():
            dye = next((one for one in move if isinstance(one, e.DyeBurst)), None)
            return partial(AlarmScene, alarm=event, dye=dye)
    return None
