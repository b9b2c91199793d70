"""The pinboard in sentences: whom you hold, how each secret could be spent, and who owes you."""

from __future__ import annotations

from game.core.command import Command
from game.rules.campaign.script import HAND, RETURN
from game.rules.city.view import Acquaintance
from game.saves.format import Line
from game.seats.campaign import CampaignSeat
from game.text.campaign import story
from game.text.campaign.prose import name, prose
from game.text.words import counted, fill


def squeezes(person: Acquaintance) -> str:
    left = person.patience - person.pressure
    if "struck" in person.marks:
        return "Has struck back"
    return f"Will stand {counted(left, 'more demand')}" if person.patient else "Will strike back"


def standing(seat: CampaignSeat) -> str:
    need = next(need for need in seat.view.bank.needs if need.what == "holds")
    return prose().story["standing"].format(have=need.have, needed=need.needed)


def closed_ranks(seat: CampaignSeat) -> str:
    days = seat.view.story.closed_for
    return fill(prose().story["closed"], days=days) if days else ""


def handing(seat: CampaignSeat, command: Command) -> str:
    """Away from the pinboard, a move that parts with evidence must say which. Else nothing."""
    if command.verb not in (HAND, RETURN):
        return ""
    secret = seat.view.city.secrets[command.object.split()[0]]
    label = prose().story[f"label_{command.verb}"]
    return label.format(evidence=secret.label, owner=name(seat, secret.owner))


def relation(seat: CampaignSeat, id: str) -> str:
    """What has become of their secret, and whether they owe you. It may be nothing."""
    told = seat.view.story
    spent = prose().story[told.spent[id]] if id in told.spent else ""
    owes = "owes you a favour" if id in told.owed else "owes you" * (id in told.owing)
    return ", and ".join(filter(None, (spent, owes)))


def _secret(seat: CampaignSeat, id: str) -> list[Line]:
    secret, held = seat.view.city.secrets[id], seat.view.story.secrets[id]
    lines = [Line(f"By the {secret.label}: {secret.text}")]
    for way in held.ways:
        move = seat.moves.get(way.command)
        notes = (held.why * (way.command.verb == HAND), way.text, move.blocked if move else "")
        told = " ".join(filter(None, (f"`{way.command}`: {story.cost(seat, way)}.", *notes)))
        lines.append(Line(told, "note"))
    return lines


def pinboard(seat: CampaignSeat) -> list[Line]:
    city, told, lines = seat.view.city, seat.view.story, []
    for id in city.held:
        who = f"{name(seat, id)}, clout {told.counted.get(id, 0)}. {squeezes(city.people[id])}."
        lines.append(Line(f"{who} {story.favour(seat, id)}".strip(), "good"))
        lines += [line for secret in city.people[id].secrets for line in _secret(seat, secret)]
    for id in dict.fromkeys((*told.owing, *told.spent)):
        call = f" `{told.favours[id].command}`. {story.favour(seat, id)}" if id in told.owed else ""
        lines.append(Line(f"{name(seat, id)}: {relation(seat, id)}.{call}"))
    if not lines:
        return [Line(prose().bare_pinboard), *story.wedges(seat)]
    return [
        *lines,
        Line(f"{standing(seat)}. {closed_ranks(seat)}".strip(), "note"),
        *story.wedges(seat),
    ]
