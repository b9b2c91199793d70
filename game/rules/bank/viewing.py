"""Builds a seat's view. Nothing face down is read here but that seat's own cards."""

from __future__ import annotations

from functools import lru_cache
from typing import TypeVar

from game.rules.bank import components as c
from game.rules.bank import police, talking
from game.rules.bank.components import TABLE
from game.rules.bank.finale import advantages
from game.rules.bank.full import components as f
from game.rules.bank.full import minutes, reckoning
from game.rules.bank.full.view import FullView, Hat
from game.rules.bank.state import BankState
from game.rules.bank.view import FinaleView, View

_FULL, _SECRET = View._fields.index("evening"), FullView._fields.index("secret")
_Fields = TypeVar("_Fields", View, FullView)


def view(table: BankState, viewer: int | None, waiting: tuple[int, ...]) -> View:
    world, turn, track = table.world, table.turn, table.track
    rooms, facing = {**world.by_id(c.Revealed)}, world.find(TABLE, c.Facing)
    seat = _to_act(viewer, waiting, turn.seat)
    return View(
        over=not waiting,
        won=not waiting and police.won(table),
        round=turn.round,
        seat=seat,
        turn_of=turn.seat,
        action_points=turn.action_points if waiting and seat == turn.seat else 0,
        tension=track.tension,
        tension_max=table.top,
        countdown=track.countdown,
        alarm_round=track.alarm_round,
        goal=table.goal,
        robbers=table.robbers(),
        rooms=rooms,
        guards={**table.guards},
        looting=world.find(TABLE, c.Looting),
        facing=facing,
        card=table.box.guard_cards[facing.card] if facing else None,
        building=table.building,
        entrance=table.layout.entrance,
        vault=table.layout.vault if table.layout.vault in rooms else None,
        mission=table.mission,
        levers=table.levers_of(seat),
        evening=_full(table, viewer) if table.full else None,
        noise=track.noise,
        backs=table.backs,
        finale=_finale(table),
        talk=talking.view(table) if table.levers.talk else None,
    )


def _to_act(viewer: int | None, waiting: tuple[int, ...], turn_of: int) -> int:
    return viewer if viewer is not None and viewer in waiting else (*waiting, turn_of)[0]


def for_another(
    table: BankState, other: View, viewer: int | None, waiting: tuple[int, ...]
) -> View:
    """As `view`, from one of the same moment. Most differ only in the viewer's own cards."""
    if _to_act(viewer, waiting, other.turn_of) != other.seat:
        return view(table, viewer, waiting)
    if (full := other.evening) is not None:
        full = _with(full, _SECRET, None if viewer is None else reckoning.hand(table, viewer))
    return _with(other, _FULL, full)


def _with(fields: _Fields, index: int, value: object) -> _Fields:
    """As `_replace`, which looks up every field by name."""
    values: list[object] = list(fields)
    values[index] = value
    return tuple.__new__(type(fields), values)


def _finale(table: BankState) -> FinaleView | None:
    cards = table.finale
    return FinaleView(cards, table.favours, advantages.posts(table)) if cards else None


def _full(table: BankState, viewer: int | None) -> FullView:
    now, laden = table.act or f.Act("heist"), table.laden()
    forms, over = list(table.world.by_id(f.Form).values()), now.name == "over"
    share = table.share if table.levers.deduction else lambda percent: 0
    return FullView(
        act=now.name,
        waiting=now.waiting,
        cards=table.cards,
        characters=table.characters,
        plans=table.plans,
        budget_left=table.budget_left,
        forms=forms,
        ailments=[form.conditions(laden[seat]) for seat, form in enumerate(forms)],
        doubts=table.doubts,
        chase=table.world.find(TABLE, f.Chase),
        secret=None if viewer is None else reckoning.hand(table, viewer),
        takes=reckoning.takes(table) if over else None,
        huddles_shown=_hats(table, now),
        coins=table.world.find(TABLE, f.Coins),
        inquiry=table.world.find(TABLE, f.Inquiry),
        conduct=tuple(map(table.conduct, range(len(forms)))) if table.minuted else (),
        fair_part=share(table.levers.fair_part),
        share=share(100),
        amends=share(table.levers.amends),
        debrief=minutes.debrief(table) if over and table.minuted else None,
    )


def _hats(table: BankState, now: f.Act) -> tuple[Hat, ...]:
    if table.minuted:
        return _totals(table.world.get(TABLE, f.Minutes).hats)
    huddles = table.doubts.huddles[: -1 if now.name == "huddle" else None]
    return tuple(Hat(one.round, one.seats, one.rats, one.skims, 0) for one in huddles)


@lru_cache(maxsize=1)
def _totals(hats: tuple[f.HatRecord, ...]) -> tuple[Hat, ...]:
    return tuple(
        Hat(hat.round, hat.seats, hat.count("rat"), hat.count("skim"), hat.count("snoop"))
        for hat in hats
    )
