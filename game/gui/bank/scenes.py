"""Which events are staged as scenes of their own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from game.core.events import Event
from game.gui.app import App
from game.gui.bank.alarm import AlarmScene
from game.gui.bank.full.hat import HatScene
from game.gui.bank.full.trial import ChargeScene, RoleScene, VoteScene
from game.gui.bank.scene import Scene
from game.rules.bank import events as e
from game.rules.bank.full import events as full
from game.rules.bank.levers import Role
from game.seats.bank import BankSeat
from game.text.bank.narrator import narrate

Opening = Callable[[App, BankSeat], Scene]
RESULTS = full.GoalChanged, full.Afflicted, e.TensionChanged, e.CountdownChanged


def scene_for(seat: BankSeat, event: Event, move: Sequence[Event]) -> Opening | None:
    """`move` is all that happened with it."""
    after = move[next(n for n, one in enumerate(move) if one is event) + 1 :]
    match event:
        case full.HatTurnedOut():
            return partial(HatScene, hat=event, after=after)
        case full.VoteCalled():
            return partial(ChargeScene, called=event)
        case full.VotesShown():
            return partial(VoteScene, shown=event)
        case full.Accused(guilty=guilty) if not (guilty and seat.fixed.levers.votes):
            role: Role = "traitor" if guilty else "crew"
            return _role(seat, event.accused, role, "The card is turned up", [event, *after])
        case full.Unmasked(by_vote=by_vote):
            title = "The card is turned up" if by_vote else "Somebody is short"
            return _role(seat, event.seat, event.role, title, [event, *after])
        case full.Stung():
            return _role(seat, event.seat, "cop", "A whistle, from inside the car", [event])
        case e.AlarmSounded():
            dye = next((one for one in after if isinstance(one, e.DyeBurst)), None)
            return partial(AlarmScene, alarm=event, dye=dye)
    return None


def _role(seat: BankSeat, player: int, role: Role, title: str, events: Sequence[Event]) -> Opening:
    """It tells the first event, and what that did to the goal or the track."""
    results = takewhile(lambda one: isinstance(one, RESULTS), events[1:])
    told = " ".join(line.text for line in narrate(seat, [events[0], *results]))
    return partial(RoleScene, player=player, role=role, title=title, told=told)
