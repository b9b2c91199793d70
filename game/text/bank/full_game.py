"""The `full` rules' parts in sentences: what is face up, one seat's cards, and the reveal."""

from __future__ import annotations

from collections.abc import Iterator

from game.rules.bank.full.view import FullView, Take
from game.saves.format import Line, Tone
from game.seats.bank import BankSeat
from game.text.bank import cards
from game.text.bank.describe import seat_names
from game.text.bank.prose import prose
from game.text.words import capital, counted, fill, listed


def says(key: str, tone: Tone = "plain", /, **said: object) -> Line:
    return Line(fill(prose().full[key], **said), tone)


def heading(seat: BankSeat, full: FullView) -> Line:
    return Line(". ".join(cards.act(full.act, seat.fixed.levers)), "good")


def abilities(seat: BankSeat) -> Iterator[Line]:
    for player, who in enumerate(seat.crew):
        if card := seat.ability(player):
            yield says("ability", name=who.name, title=card.title, text=cards.ability(card))


def face_up(seat: BankSeat, full: FullView) -> Iterator[Line]:
    """For `status`: the plan, the conditions in play, and what is known of who is honest."""
    levers, doubts = seat.fixed.levers, full.doubts
    for plan in (full.cards.plans[id] for id in full.plans):
        yield says("plan", title=plan.title, text=cards.plan(plan))
    suffered = (id for player in seat.view.seats("inside") for id in full.ailments[player])
    for card in (full.cards.conditions[id] for id in dict.fromkeys(suffered)):
        _, effect, cure = cards.condition(card, levers)
        yield says("condition", title=card.title, effect=effect, cure=cure)
    for huddle in full.huddles_shown:
        names, hat = seat_names(seat, huddle.seats), in_the_hat(huddle.rats, huddle.skims)
        yield says("huddle", round=huddle.round, names=names, hat=hat)
    if doubts.cleared:
        yield says("cleared", names=seat_names(seat, doubts.cleared))
    if doubts.turned is not None:
        yield says("turned", name=seat.name(doubts.turned))
    elif levers.traitor:
        yield says("accusations", left=levers.accusations - doubts.accusations)


def in_the_hat(rats: int, skims: int) -> str:
    found = [counted(n, card) for n, card in ((rats, "rat"), (skims, "skim")) if n]
    return listed(found) or prose().full["all_steady"]


def own_cards(seat: BankSeat, player: int) -> list[Line]:
    """For that seat's eyes only."""
    secret, full, levers = seat.secret(player), seat.view.full, seat.fixed.levers
    name = seat.name(player)
    if not (secret and full and levers.secret_cards):
        return [says("no_cards", name=name)]
    title, text = cards.role(secret.traitor, levers)
    if full.doubts.turned == player:
        text = prose().full["role.turned"]
    lines = [says("role", name=name, title=title, text=text)] if levers.traitor else []
    if card := full.cards.agendas.get(secret.agenda):
        aim = f"{card.text} {cards.agenda(card)}"
        lines.append(says("agenda", name=name, title=card.title, text=aim))
        lines.append(says("pocket", name=name, pocket=secret.pocket))
    return lines


def reveal(seat: BankSeat) -> list[Line]:
    """Everyone's cards, once the game is over."""
    full = seat.view.full
    if not (full and full.takes):
        return []
    told = (_revealed(seat, full, player, take) for player, take in enumerate(full.takes))
    return [*(Line(text) for text in told if text), Line(best(seat), "good")]


def best(seat: BankSeat) -> str:
    """Who did best, in a game that is over."""
    takes = (seat.view.full.takes if seat.view.full else None) or []
    most = max((take.total for take in takes if take.won), default=0)
    seats = [player for player, take in enumerate(takes) if take.won and take.total == most]
    key = "best" if len(seats) == 1 else "best.tied"
    if not seat.view.won:
        key = "best.traitor" if seats else "best.nobody"
    return says(key, names=seat_names(seat, seats), total=most).text


def _revealed(seat: BankSeat, full: FullView, player: int, take: Take) -> str:
    secret, agenda = take.secret, full.cards.agendas.get(take.secret.agenda)
    role = "turned" if full.doubts.turned == player else "traitor" if secret.traitor else "crew"
    paid, away = seat.view.won and take.won, seat.view.robbers[player].status == "escaped"
    clauses = {
        role: seat.fixed.levers.traitor,
        ("paid" if paid else "met") if take.agenda_met else "missed": agenda,
        "pocket" if paid and away else "pocket_lost": secret.pocket,
        "cheated" if secret.cheats else "shared": secret.cheats is not None,
        "take": paid,
    }
    said = {"pocket": secret.pocket, "share": take.share, "total": take.total}
    about = {"title": agenda.title, "reward": agenda.reward} if agenda else {}
    told = [says(f"reveal.{key}", **said, **about).text for key, true in clauses.items() if true]
    return f"{seat.name(player)}: {' '.join(map(capital, told))}" if told else ""
