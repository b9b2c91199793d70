"""The `full` rules' parts in sentences: what is face up, one seat's cards, and the reveal."""

from __future__ import annotations

from collections.abc import Iterator

from game.rules.bank.full.reckoning import Take
from game.rules.bank.full.view import FullView
from game.saves.format import Line, Tone
from game.seats.bank import BankSeat
from game.text.bank import cards
from game.text.bank.describe import seat_names
from game.text.bank.prose import prose
from game.text.words import capital, counted, listed


def says(key: str, tone: Tone = "plain", /, **said: object) -> Line:
    return Line(prose().evening[key].format(**said), tone)


def people(match: BankSeat) -> list[int]:
    return [number for number, seat in enumerate(match.game.setup.seats) if not seat.bot]


def heading(match: BankSeat, evening: FullView) -> Line:
    return Line(". ".join(cards.act(evening.act, match.game.setup.levers)), "good")


def abilities(match: BankSeat) -> Iterator[Line]:
    setup = match.game.setup
    for seat in setup.seats if setup.levers.abilities else ():
        if card := match.game.box.evening.abilities.get(seat.character):
            yield says("ability", name=seat.name, title=card.title, text=cards.ability(card))


def face_up(match: BankSeat, evening: FullView) -> Iterator[Line]:
    """For `status`: the plan, the conditions in play, and what is known of who is honest."""
    levers, doubts = match.game.setup.levers, evening.doubts
    for plan in (evening.cards.plans[id] for id in evening.plans):
        yield says("plan", title=plan.title, text=cards.plan(plan))
    suffered = (id for seat in match.view.seats("inside") for id in evening.ailments[seat])
    for card in (evening.cards.conditions[id] for id in dict.fromkeys(suffered)):
        _, effect, cure = cards.condition(card, levers)
        yield says("condition", title=card.title, effect=effect, cure=cure)
    for huddle in doubts.huddles[:-1] if evening.act == "huddle" else doubts.huddles:
        names, hat = seat_names(match, huddle.seats), in_the_hat(huddle.rats, huddle.skims)
        yield says("huddle", round=huddle.round, names=names, hat=hat)
    if doubts.cleared:
        yield says("cleared", names=seat_names(match, doubts.cleared))
    if doubts.turned is not None:
        yield says("turned", name=seat_names(match, [doubts.turned]))
    elif levers.traitor:
        left = counted(levers.accusations - doubts.accusations, "accusation")
        yield says("accusations", left=left)


def in_the_hat(rats: int, skims: int) -> str:
    found = [counted(n, card) for n, card in ((rats, "rat"), (skims, "skim")) if n]
    return listed(found) or prose().evening["all_steady"]


def own_cards(match: BankSeat, seat: int) -> list[Line]:
    """For that seat's eyes only."""
    secret, evening, levers = match.live.secret(seat), match.view.evening, match.game.setup.levers
    name = seat_names(match, [seat])
    if not (secret and evening and (levers.traitor or levers.agendas)):
        return [says("no_cards", name=name)]
    title, text = cards.role(secret.traitor, levers)
    if evening.doubts.turned == seat:
        text = prose().evening["role.turned"]
    lines = [says("role", name=name, title=title, text=text)] if levers.traitor else []
    if card := evening.cards.agendas.get(secret.agenda):
        aim = f"{card.text} {cards.agenda(card)}"
        lines.append(says("agenda", name=name, title=card.title, text=aim))
        lines.append(says("pocket", name=name, pocket=secret.pocket))
    return lines


def reveal(match: BankSeat) -> list[Line]:
    """Everyone's cards, once the game is over."""
    evening = match.view.evening
    if not (evening and evening.takes):
        return []
    told = (_turned_up(match, evening, seat, take) for seat, take in enumerate(evening.takes))
    return [*(Line(text) for text in told if text), Line(best(match), "good")]


def best(match: BankSeat) -> str:
    """Who did best, in a game that is over."""
    takes = (match.view.evening.takes if match.view.evening else None) or []
    most = max((take.total for take in takes if take.won), default=0)
    seats = [seat for seat, take in enumerate(takes) if take.won and take.total == most]
    key = "best" if len(seats) == 1 else "best.tied"
    if not match.view.won:
        key = "best.traitor" if seats else "best.nobody"
    return says(key, names=seat_names(match, seats), total=most).text


def _turned_up(match: BankSeat, evening: FullView, seat: int, take: Take) -> str:
    secret, agenda = take.secret, evening.cards.agendas.get(take.secret.agenda)
    role = "turned" if evening.doubts.turned == seat else "traitor" if secret.traitor else "crew"
    paid, away = match.view.won and take.won, match.view.robbers[seat].status == "escaped"
    clauses = {
        role: match.game.setup.levers.traitor,
        ("paid" if paid else "met") if take.agenda_met else "missed": agenda,
        "pocket" if paid and away else "pocket_lost": secret.pocket,
        "cheated" if secret.cheats else "shared": secret.cheats is not None,
        "take": paid,
    }
    said = {"pocket": secret.pocket, "share": take.share, "total": take.total}
    about = {"title": agenda.title, "reward": agenda.reward} if agenda else {}
    told = [says(f"reveal.{key}", **said, **about).text for key, true in clauses.items() if true]
    return f"{seat_names(match, [seat])}: {' '.join(map(capital, told))}" if told else ""
