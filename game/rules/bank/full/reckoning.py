"""The split and the reveal: what each seat takes home, and who has won."""

from __future__ import annotations

from game.core.command import Command
from game.rules.bank import components as c
from game.rules.bank import police
from game.rules.bank.full import components as f
from game.rules.bank.full.cards import AgendaMeasure
from game.rules.bank.full.events import PlayedFaceDown
from game.rules.bank.full.view import Take
from game.rules.bank.offering import BankOffer, card
from game.rules.bank.state import BankState
from game.rules.bank.verbs import CHEAT, SHARE


def offers(table: BankState, seat: int) -> list[BankOffer]:
    return [card(table, seat, command, _play_face_down) for command in (SHARE, CHEAT)]


def _play_face_down(table: BankState, seat: int, command: Command) -> None:
    table.world.change(table.seats[seat], f.SecretCards, cheats=command == CHEAT)
    table.tell(PlayedFaceDown(seat, command.verb))
    table.stop_waiting_for(seat)


def counted(table: BankState, seat: int, what: AgendaMeasure) -> int:
    form, secret, robbers = table.form(seat), table.secret(seat), table.robbers()
    outs = [other.out for _, other in table.world.each(f.Form)]
    counts = {
        "pocket": secret.pocket,
        "out_before": form.out - 1 if form.out else len(robbers),
        "out_after": max(outs) - form.out if form.out else len(robbers),
        "vault": int(robbers[seat].from_vault),
        "richer": sum(other.loot > robbers[seat].loot for other in robbers),
        "arrested": sum(other.status == "arrested" for other in robbers),
        "dishonesty": secret.pocket + bool(secret.cheats),
    }
    return counts[what] if what in counts else int(getattr(form, what))


def shares(pot: int, crew: list[int], cheats: list[int]) -> dict[int, int]:
    """One cheat takes half off the top. Two or more get nothing, and the honest share it all."""
    cut = pot // 2 if len(cheats) == 1 else 0
    paid = crew if len(cheats) <= 1 else [seat for seat in crew if seat not in cheats]
    return {seat: (pot - cut) // len(paid) + cut * (seat in cheats) for seat in paid}


def takes(table: BankState) -> list[Take]:
    seats, won = table.world.each_with(c.Robber, f.SecretCards), police.won(table)
    secrets, turned = [secret for _, _, secret in seats], table.doubts.turned
    crew = [seat for seat, secret in enumerate(secrets) if not secret.traitor or turned == seat]
    cheats = [seat for seat in crew if secrets[seat].cheats]
    paid = shares(police.loot_out(table), crew, cheats) if won else {}
    found = []
    for seat, (_, robber, secret) in enumerate(seats):
        agenda = table.cards.agendas.get(secret.agenda)
        count = counted(table, seat, agenda.counts) if agenda else 0
        met = bool(
            agenda and count >= agenda.least and (agenda.most is None or count <= agenda.most)
        )
        pocket = secret.pocket * (robber.status == "escaped")
        total = paid.get(seat, 0) + pocket + (agenda.reward if agenda and met else 0)
        loyal = seat in crew
        found.append(Take(secret, paid.get(seat, 0), met, total * (won and loyal), won == loyal))
    return found
