"""The `full` rules' parts in sentences: what is face up, one seat's cards, and the reveal."""

from __future__ import annotations

from collections.abc import Iterator

from game.rules.bank.full.view import FullView, Hand, Take
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank import cards, inquiry
from game.text.bank.describe import seat_names
from game.text.bank.prose import prose
from game.text.bank.prose import says as says
from game.text.words import capital, counted, listed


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
        names = seat_names(seat, huddle.seats)
        hat = in_the_hat(huddle.rats, huddle.skims, huddle.snoops)
        yield says("huddle", round=huddle.round, names=names, hat=hat)
    if doubts.cleared:
        yield says("cleared", names=seat_names(seat, doubts.cleared))
    if full.inquiry:
        yield from inquiry.face_up(seat, full, full.inquiry)
    elif doubts.turned is not None:
        yield says("turned", name=seat.name(doubts.turned))
    elif levers.traitor:
        yield says("accusations", left=levers.accusations - doubts.accusations)


def in_the_hat(rats: int, skims: int, snoops: int = 0) -> str:
    totals = ((rats, "rat"), (snoops, "snoop"), (skims, "skim"))
    found = [counted(n, card) for n, card in totals if n]
    return listed(found) or prose().full["all_steady"]


def own_role(seat: BankSeat, player: int, secret: Hand) -> tuple[str, str]:
    """Its title, and how it wins in this game. For that seat's eyes only."""
    full, levers = seat.view.full, seat.fixed.levers
    assert full
    title, text = cards.role(secret.role, levers, (full.fair_part, len(seat.crew)))
    if full.unmasked and full.unmasked.seat == player:
        return title, prose().full["role.unmasked"]
    return title, prose().full["role.turned"] if full.doubts.turned == player else text


def role_progress(seat: BankSeat, player: int, secret: Hand) -> str:
    """How a hidden role stands. Empty for the crew."""
    full = seat.view.full
    if not (full and full.inquiry) or secret.role == "crew" or full.unmasked:
        return ""
    loot = seat.view.robbers[player].loot
    told = says("progress.part", loot=loot, part=full.fair_part).text
    if not secret.cop:
        return told
    names = seat_names(seat, secret.evidence) or prose().full["nobody"]
    needed = seat.fixed.levers.case(len(seat.crew))
    case = says("progress.case", names=names, n=len(secret.evidence), needed=needed).text
    return f"{told} {case}"


def agenda_progress(seat: BankSeat, secret: Hand) -> str:
    """How its agenda stands. Empty if it has none."""
    card, progress = seat.box.full.agendas.get(secret.agenda), secret.progress
    if card and secret.role != "crew" and seat.fixed.levers.votes:
        return prose().full["progress.excuse"]
    return cards.progress(card, progress) if card and progress else ""


def own_cards(seat: BankSeat, player: int) -> list[Line]:
    """For that seat's eyes only."""
    secret, full, levers = seat.secret(player), seat.view.full, seat.fixed.levers
    name = seat.name(player)
    if not (secret and full and levers.secret_cards):
        return [says("no_cards", name=name)]
    title, text = own_role(seat, player, secret)
    text = f"{text} {role_progress(seat, player, secret)}".strip()
    lines = [says("role", name=name, title=title, text=text)] if levers.traitor else []
    if card := full.cards.agendas.get(secret.agenda):
        aim = f"{card.text} {cards.agenda(card)} {agenda_progress(seat, secret)}"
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
    role: str = secret.role
    if full.unmasked and full.unmasked.seat == player:
        role += ".unmasked"
    elif full.doubts.turned == player:
        role = "turned"
    paid, away = seat.view.won and take.won, seat.view.robbers[player].status == "escaped"
    clauses = {
        role: seat.fixed.levers.traitor,
        ("paid" if paid else "met") if take.agenda_met else "missed": agenda,
        "evidence": secret.cop,
        "pocket" if paid and away else "pocket_lost": secret.pocket,
        "cheated" if secret.cheats else "shared": secret.cheats is not None,
        "take": paid,
    }
    said = {"pocket": secret.pocket, "share": take.share, "total": take.total}
    names = seat_names(seat, secret.evidence) or prose().full["nobody"]
    about = {"title": agenda.title, "reward": agenda.reward} if agenda else {}
    keys = [key for key, true in clauses.items() if true]
    told = [says(f"reveal.{key}", names=names, **said, **about).text for key in keys]
    return f"{seat.name(player)}: {' '.join(map(capital, told))}" if told else ""
