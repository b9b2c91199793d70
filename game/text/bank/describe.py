"""Cards, rooms, actions and endings in a few words, for the window and the terminal alike."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from game.core.command import Command
from game.play.match import Match
from game.rules.bank.actions import CHOICES, CUFFS
from game.rules.bank.box import Choice, Effect
from game.rules.bank.forecast import Forecast
from game.rules.bank.view import View
from game.saves.format import Line, Tone
from game.text.bank.prose import numbers, prose
from game.text.words import capital, counted, listed, percent

_COUNTED = {
    "points": "action point",
    "rooms": "room",
    "chips": "chip",
    "guards": "guard",
    "cards": "complication",
}


def effects(effects: Sequence[Effect]) -> str:
    return " ".join(map(_effect, effects)) or prose().effects["nothing"]


def _effect(effect: Effect) -> str:
    counts = {key: counted(effect.amount, noun) for key, noun in _COUNTED.items()}
    return prose().effects[effect.kind].format(n=effect.amount, **counts)


def choice(choice: Choice) -> str:
    """What it does, without its label."""
    if not choice.roll:
        return effects(choice.effects)
    roll = f"Roll {choice.roll}+: {effects(choice.passed)} Otherwise: {effects(choice.failed)}"
    return f"{effects(choice.effects)} {roll}" if choice.effects else roll


def room_name(match: Match, room: str) -> str:
    known = match.view.rooms.get(room)
    return f"the {match.game.box.tiles[known.tile].title}" if known else f"room {room.upper()}"


def seat_names(match: Match, seats: Iterable[int]) -> str:
    return listed([match.game.setup.seats[seat].name for seat in seats])


def _chosen(view: View, command: Command) -> Choice | None:
    return view.card.choices[CHOICES.index(command)] if view.card and command in CHOICES else None


def _key(command: Command) -> str:
    return f"{command.verb}_cuffs" if command.object == CUFFS else command.verb


def action_name(match: Match, command: Command) -> str:
    view = match.view
    if chosen := _chosen(view, command):
        return chosen.label
    hand = view.looting.hand if view.looting else 0
    key = "keep_nothing" if command.verb == "keep" and not hand else _key(command)
    name = prose().names.get(key, capital(str(command)))
    return name.format(room=room_name(match, command.object), hand=counted(hand, "chip"))


def action_help(match: Match, command: Command) -> str:
    view, helps = match.view, prose().helps
    if chosen := _chosen(view, command):
        return choice(chosen)
    said = numbers(view)
    for clause in ("bust", "risk"):
        said[clause] = helps[clause].format(**said) if view.levers.bust_on else ""
    return helps[_key(command)].format(**said)


def consequences(match: Match, command: Command, forecast: Forecast) -> list[Line]:
    """An open move's price, then its odds, then what could go wrong."""
    view, says = match.view, prose().forecasts
    robber = view.robbers[view.seat]
    worth = view.rooms[robber.room].worth
    said = {
        "odds": percent(forecast.odds),
        "bust": percent(forecast.bust),
        "wakes": percent(forecast.wakes),
        "at_stake": counted(forecast.at_stake, "chip"),
        "worth": worth,
        "loot": view.looting.hand * worth if view.looting else robber.loot,
        "short": view.goal - view.loot,
        "by": forecast.tension * view.levers.countdown_per_tension,
    }
    price = [counted(forecast.action_points, "action point")] if forecast.action_points else []
    price += [f"+{forecast.tension} tension"] if forecast.tension else []
    lines = [Line(f"{', '.join(price)}." if price else says["free"])]
    # A choice's price is on its card, and the end of a turn is hardly free.
    return (lines if command.verb not in ("choose", "end") else []) + [
        Line(says[key].format(**said), tone)
        for key, tone in (*_gains(view, command, forecast), *_dangers(view, command, forecast))
    ]


def _gains(view: View, command: Command, forecast: Forecast) -> Iterator[tuple[str, Tone]]:
    if command.verb in ("loot", "push"):
        yield "loot", "good"
        yield "worth", "plain"
        if forecast.bust:
            yield "bust_losing" if forecast.at_stake else "bust", "warning"
    elif forecast.odds < 1:
        yield "odds", "good"
    elif command.verb == "keep" and view.looting and view.looting.hand:
        yield "keep", "good"
    elif command.verb == "escape":
        yield "escape", "plain"
        if view.loot < view.goal:
            yield "short", "warning"


def _dangers(view: View, command: Command, forecast: Forecast) -> Iterator[tuple[str, Tone]]:
    if forecast.unknown:
        yield "unknown", "note"
    if forecast.wakes:
        yield "wakes", "warning"
    if forecast.stopped:
        yield "stopped", "danger"
    if forecast.alarm:
        yield "alarm", "danger"
    if forecast.police:
        yield "police", "danger"
    elif view.countdown is not None and command.verb != "escape":
        drop = forecast.tension * view.levers.countdown_per_tension
        if drop:
            yield "hastens", "warning"
        elif forecast.tension:
            yield "no_matter", "good"
        if view.countdown - drop <= view.levers.countdown_per_round:
            yield "last_round", "danger"


def mission(match: Match) -> str:
    view = match.view
    terms = {
        "goal": True,
        "vault": view.mission.needs_vault,
        "everyone": view.mission.needs_everyone,
    }
    return " ".join(prose().mission[key].format(goal=view.goal) for key in terms if terms[key])


def verdict(match: Match) -> tuple[str, str]:
    """A headline for a game that is over, and why it was won or lost."""
    view = match.view
    arrested = view.seats("arrested")
    if view.won:
        key = "costly" if arrested else "clean"
    elif not view.seats("escaped"):
        key = "nobody"
    elif arrested and view.mission.needs_everyone:
        key = "talked"
    else:
        key = "short" if view.loot < view.goal else "no_vault"
    headline, why = prose().verdicts[key]
    return headline, why.format(
        loot=view.loot, goal=view.goal, arrested=seat_names(match, arrested)
    )
