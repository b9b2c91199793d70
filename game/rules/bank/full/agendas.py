"""How a seat's agenda stands."""

from __future__ import annotations

from game.rules.bank.full import components as f
from game.rules.bank.full.cards import AgendaMeasure
from game.rules.bank.full.view import Progress
from game.rules.bank.state import BankState


def progress(table: BankState, seat: int) -> Progress | None:
    """Until the game is over it rests on no secret but the seat's own."""
    if not (agenda := table.cards.agendas.get(table.secret(seat).agenda)):
        return None
    least = agenda.least
    if agenda.beats:
        rivals = (other for other in range(len(table.seats)) if other != seat)
        least = max(least, *(1 + counted(table, other, agenda.counts) for other in rivals))
    return Progress(counted(table, seat, agenda.counts), least, agenda.most)


def counted(table: BankState, seat: int, what: AgendaMeasure) -> int:
    form, secret, seats = table.form(seat), table.secret(seat), range(len(table.seats))
    match what:
        case "pocket":
            return secret.pocket
        case "dishonesty":
            return secret.pocket + bool(secret.cheats)
        case "cheats":
            shown = seats if table.act == f.Act("over") else (seat,)
            return secret.pocket + sum(bool(table.secret(other).cheats) for other in shown)
        case "out_before" | "out_after":
            last = max(table.form(other).out for other in seats)
            if not form.out:
                return len(seats) if table.over else last * (what == "out_before")
            return form.out - 1 if what == "out_before" else last - form.out
        case "vault":
            return int(table.robber(seat).from_vault)
        case "vault_loot":
            return table.conduct(seat).vault_loot
        case "richer":
            return sum(other.loot > table.robber(seat).loot for other in table.robbers())
        case "arrested":
            return sum(other != table.unmasked for other in table.seats_with("arrested"))
        case "bell_beaten":
            return int(not form.alarm_heard and table.track.countdown is not None)
        case "harmed":
            return sum(_harmed(table, other) for other in seats if other != table.unmasked)
        case "alarm_heard" if not (form.out or table.over):
            return int(table.track.countdown is not None)
    return int(getattr(form, what))


def _harmed(table: BankState, seat: int) -> bool:
    ailing = {"hurt", "marked"}.intersection(table.form(seat).ailments)
    return bool(ailing) or table.robber(seat).status == "arrested"
