"""The split and the reveal: what each seat takes home, and who has won."""

from __future__ import annotations

from typing import NamedTuple

from game.core.command import Command
from game.rules.bank import police
from game.rules.bank.full import components as f
from game.rules.bank.full.cards import AgendaMeasure
from game.rules.bank.state import BankState

SHARE, CHEAT = Command("share"), Command("cheat")


class Take(NamedTuple):
    """One seat's cards, face up."""

    secret: f.SecretCards
    share: int
    agenda_met: bool
    total: int
    won: bool
    """With the crew or, for a traitor who was never found out, against it."""


def counted(table: BankState, seat: int, what: AgendaMeasure) -> int:
    form, secret, robbers = table.form(seat), table.secret(seat), table.robbers()
    outs = [table.form(other).out for other in range(len(robbers))]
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
    seats, won = range(len(table.seats)), police.won(table)
    secrets = [table.secret(seat) for seat in seats]
    crew = [seat for seat in seats if not secrets[seat].traitor or table.doubts.turned == seat]
    cheats = [seat for seat in crew if secrets[seat].cheats]
    paid = shares(police.loot_out(table), crew, cheats) if won else {}
    found = []
    for seat, secret in enumerate(secrets):
        agenda = table.evening.agendas.get(secret.agenda)
        count = counted(table, seat, agenda.counts) if agenda else 0
        met = bool(
            agenda and count >= agenda.least and (agenda.most is None or count <= agenda.most)
        )
        pocket = secret.pocket * (table.robber(seat).status == "escaped")
        total = paid.get(seat, 0) + pocket + (agenda.reward if agenda and met else 0)
        loyal = seat in crew
        found.append(Take(secret, paid.get(seat, 0), met, total * (won and loyal), won == loyal))
    return found
