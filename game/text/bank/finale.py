"""A finale in words: the knack, what was brought, and the hand of favours."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict

from game.content.data import lazy_toml
from game.core.command import Command
from game.core.schema import Schema
from game.rules.bank.box import BOSS, Advantage, Effect, Favour, Knack
from game.rules.bank.forecast import Gains
from game.rules.bank.verbs import FAVOUR, KNACK
from game.rules.bank.view import FinaleView, View
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank import cards
from game.text.bank.prose import prose
from game.text.words import fill, listed


class FinaleProse(Schema, frozen=True):
    lines: dict[str, str]
    gains: dict[str, str]


words = lazy_toml(FinaleProse, "bank", "finale_prose.toml")


def says(key: str, **said: object) -> str:
    return fill(words().lines[key], **said)


def effects(effects: Iterable[Effect]) -> str:
    return " ".join(fill(prose().effects[effect.kind], n=effect.amount) for effect in effects)


def knack(card: Knack) -> str:
    ability = card.ability
    lasting = cards.ability(ability) if ability.free or ability.sees or ability.levers else ""
    trick = says("uses", uses=card.uses, effects=effects(card.effects)) if card.uses else ""
    return f"{lasting} {trick}".strip()


def advantage(card: Advantage, boss: str) -> str:
    rules = (
        says("opens", lock=card.opens, boss=boss) * (card.opens != "none"),
        says("reveals.vault") * (card.reveals == 1),
        says("reveals", n=card.reveals - 1) * (card.reveals > 1),
        says("vault_exit") * card.vault_exit,
        says("sends_off") * card.sends_off,
    )
    return " ".join(filter(None, rules))


def favour_meant(view: View, command: Command) -> Favour | None:
    held = view.finale.cards.favours if view.finale and command.verb == FAVOUR else {}
    return held.get(command.object)


def name_and_help(view: View, command: Command) -> tuple[str, str] | None:
    """Of one of the finale's own moves."""
    if not (finale := view.finale):
        return None
    if command == KNACK:
        card = finale.cards.knack
        left = f" {says('uses_left', left=finale.tricks_left)}" * bool(card.uses)
        return card.ability.title, knack(card) + left
    if favour := favour_meant(view, command):
        name = says("favour_name", name=favour.name, title=favour.title)
        return name, says("favour", text=favour.text, effects=effects(favour.effects))
    return (
        (FAVOUR, says("favour_help", calls=finale.cards.calls)) if command.verb == FAVOUR else None
    )


def gains(view: View, command: Command, gained: Gains) -> list[Line]:
    """Leaving out what the card's own text says in the same words."""
    _, card = name_and_help(view, command) or ("", "")
    told = (fill(words().gains[key], n=n) for key, n in asdict(gained).items() if n > 0)
    lines = [Line(text, "good") for text in told if text not in card]
    if view.finale and command.verb == FAVOUR:
        left = view.finale.calls_left - 1
        lines.append(Line(says("calls_after" if left else "last_call", left=left), "note"))
    return lines


def hand_heading(view: View, finale: FinaleView) -> str:
    if not finale.calls_left:
        return says("hand.spent" if finale.cards.favours else "hand.empty")
    return says("hand.wait" if finale.used.round == view.round else "hand", left=finale.calls_left)


def brought(seat: BankSeat) -> list[str]:
    """The knack, and each advantage."""
    if not (finale := seat.view.finale):
        return []
    boss, card = seat.name(BOSS), finale.cards.knack
    return [
        says("knack", name=boss, title=card.ability.title, rules=knack(card)),
        *(
            says("advantage", title=one.title, rules=advantage(one, boss))
            for one in finale.cards.advantages.values()
        ),
    ]


def hand(view: View) -> list[Line]:
    if not (finale := view.finale):
        return []
    favours, called = finale.cards.favours, finale.used.called
    left = {id: one for id, one in favours.items() if id not in called and finale.calls_left}
    told = [
        says("held", person=id, title=one.title, effects=effects(one.effects))
        for id, one in left.items()
        if not one.common
    ]
    if common := [id for id, one in left.items() if one.common]:
        one, people = left[common[0]], listed(common, "or")
        told.append(
            says("held_common", people=people, title=one.title, effects=effects(one.effects))
        )
    if called:
        told.append(says("called", names=listed([favours[id].name for id in called])))
    return [Line(hand_heading(view, finale), "note"), *map(Line, told)]


def posts(view: View) -> list[Line]:
    rooms = [room.upper() for room in view.finale.posts] if view.finale else []
    return [Line(says("posts", rooms=listed(rooms)))] if rooms else []
