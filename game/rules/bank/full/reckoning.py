"""The split and the reveal: what each seat takes home, and who has won."""

from __future__ import annotations

from game.core.command import Command
from game.rules.bank import police
from game.rules.bank.full import agendas
from game.rules.bank.full import components as f
from game.rules.bank.full.events import PlayedFaceDown
from game.rules.bank.full.view import Hand, Take
from game.rules.bank.offering import BankOffer, card
from game.rules.bank.state import BankState
from game.rules.bank.verbs import CHEAT, SHARE


def offers(table: BankState, seat: int) -> list[BankOffer]:
    return [card(table, seat, command, _play_face_down) for command in (SHARE, CHEAT)]


def _play_face_down(table: BankState, seat: int, command: Command) -> None:
    table.world.change(table.seats[seat], f.SecretCards, cheats=command == CHEAT)
    table.tell(PlayedFaceDown(seat, command.verb))
    table.stop_waiting_for(seat)


def hand(table: BankState, seat: int) -> Hand:
    secret, cover = table.secret(seat), table.cover(seat)
    return Hand(
        agenda=secret.agenda,
        traitor=secret.traitor,
        pocket=secret.pocket,
        in_the_hat=secret.in_the_hat,
        cheats=secret.cheats,
        cop=cover.cop,
        evidence=cover.evidence,
        progress=agendas.progress(table, seat),
    )


def shares(pot: int, crew: list[int], cheats: list[int], cut: int = 0) -> dict[int, int]:
    """One cheat takes `cut` off the top. Two or more each forfeit as much to the honest.

    With no `cut`, one takes half, and two or more forfeit everything.
    """
    if len(cheats) <= 1:
        top = min(cut or pot, pot // 2) * len(cheats)
        return {seat: (pot - top) // len(crew) + top * (seat in cheats) for seat in crew}
    honest = [seat for seat in crew if seat not in cheats]
    left = max(0, pot // len(crew) - cut) if cut else 0
    rest = pot - left * len(cheats)
    return {seat: left for seat in cheats if left} | {seat: rest // len(honest) for seat in honest}


def _wins_alone(table: BankState, seat: int) -> bool:
    if table.cover(seat).cop:
        return table.inquiry.stung_by == seat
    return seat != table.unmasked and not police.won(table)


def takes(table: BankState) -> list[Take]:
    hands, won = [hand(table, seat) for seat in range(len(table.seats))], police.won(table)
    turned = None if table.levers.votes else table.doubts.turned
    crew = [seat for seat, held in enumerate(hands) if held.role == "crew" or seat == turned]
    cheats = [seat for seat in crew if hands[seat].cheats]
    paid = shares(police.loot_out(table), crew, cheats, table.levers.cheat_cut) if won else {}
    found = []
    for seat, held in enumerate(hands):
        met = bool(held.progress and held.progress.met)
        pocket = held.pocket * (table.robber(seat).status == "escaped")
        total = paid.get(seat, 0) + pocket + (table.cards.agendas[held.agenda].reward if met else 0)
        loyal = seat in crew
        wins = won if loyal else _wins_alone(table, seat)
        found.append(Take(held, paid.get(seat, 0), met, total * (won and loyal), wins))
    return found
