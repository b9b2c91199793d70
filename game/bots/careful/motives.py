"""What a seat wants for itself. With no secret in view, it is honest and wants nothing."""

from __future__ import annotations

from game.rules.bank.full.cards import AgendaMeasure
from game.rules.bank.view import View


class Motives:
    def __init__(self, view: View) -> None:
        self.traitor = False
        self.seeks: AgendaMeasure | None = None
        """What its agenda still needs more of."""
        self.shuns: AgendaMeasure | None = None
        """What its agenda must keep down, while that can still be done."""
        full = view.full
        if not (full and (secret := full.secret)):
            return
        self.traitor = secret.traitor and full.doubts.turned is None
        if not (agenda := full.cards.agendas.get(secret.agenda)):
            return
        so_far = {
            "pocket": secret.pocket,
            "dishonesty": secret.pocket,
            "vault": int(view.me.from_vault),
            "out_before": len(view.seats("escaped")),
            "alarm_heard": int(view.countdown is not None),
        }.get(agenda.counts, getattr(full.forms[view.seat], agenda.counts, 0))
        if so_far < agenda.least:
            self.seeks = agenda.counts
        elif agenda.most is not None and so_far <= agenda.most:
            self.shuns = agenda.counts
