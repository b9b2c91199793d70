"""The morning after, in sentences: who did what in each huddle, and where the night turned."""

from __future__ import annotations

from game.rules.bank.full.components import HatRecord, Moment
from game.rules.bank.full.view import Debrief
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank.describe import seat_names
from game.text.bank.prose import prose
from game.text.words import capital, fill, listed

ENDINGS = ("police", "caught", "stung")


def _says(key: str, /, **said: object) -> str:
    return fill(prose().debrief[key], **said)


def huddle(seat: BankSeat, hat: HatRecord) -> str:
    """Who played what, without the round."""
    by_card: dict[str, list[int]] = {}
    for player, card in zip(hat.seats, hat.cards, strict=True):
        by_card.setdefault(card, []).append(player)
    played = [_says(f"played.{card}", name=seat_names(seat, who)) for card, who in by_card.items()]
    cover = "" if hat.cover == "steady" else f" {_says('cover', card=hat.cover)}"
    return f"{'; '.join(played)}.{cover}"


def moment(seat: BankSeat, one: Moment) -> str:
    """What happened and what it cost, without the round."""
    full = seat.view.full
    assert full and full.debrief
    found = full.unmasked
    key = "blown" if one.kind == "unmasked" and found and not found.by_vote else one.kind
    hat = next((hat for hat in full.debrief.hats if hat.round == one.round), None)
    costs = [
        _says(cost, n=abs(amount))
        for cost, amount in (
            ("gained" if one.loot > 0 else "lost", one.loot),
            ("tension" if one.tension > 0 else "calm", one.tension),
            ("countdown", one.countdown),
        )
        if amount
    ]
    return _says(
        key,
        name="" if one.seat is None else seat.name(one.seat),
        role=prose().full[f"the.{found.role}"] if found else "",
        loot=abs(one.loot),
        countdown=one.countdown,
        card=one.card,
        hat=huddle(seat, hat) if hat else "",
        costs=f" {capital(listed(costs))}." if costs else "",
    )


def turning(seat: BankSeat, told: Debrief) -> str:
    if not told.turning:
        return _says("no_turning")
    return _says("turning", round=told.turning.round, moment=moment(seat, told.turning))


def lines(seat: BankSeat) -> list[Line]:
    """Empty until the game is over."""
    told = seat.view.full.debrief if seat.view.full else None
    if not told:
        return []
    hats = [(hat.round, _says("huddle", hat=huddle(seat, hat))) for hat in told.hats]
    moments = [one for one in told.moments if one.kind != "hat"]
    # A huddle comes as its round ends, and so before whatever ends the night.
    last = next((n for n, one in enumerate(moments) if one.kind in ENDINGS), len(moments))
    entries = [(one.round, moment(seat, one)) for one in moments]
    during, endings = sorted(entries[:last] + hats, key=lambda entry: entry[0]), entries[last:]
    return [
        Line(_says("title"), "good"),
        *(Line(_says("entry", round=round, text=text)) for round, text in during + endings),
        Line(turning(seat, told), "warning"),
    ]
