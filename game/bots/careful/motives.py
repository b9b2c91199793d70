"""What a seat wants for itself. With no secret in view, it is honest and wants nothing."""

from __future__ import annotations

import msgspec

from game.rules.bank.full.cards import AgendaMeasure
from game.rules.bank.view import View


class Motives(msgspec.Struct, frozen=True):
    traitor: bool = False
    seeks: AgendaMeasure | None = None
    """What its agenda still needs more of."""
    shuns: AgendaMeasure | None = None
    """What its agenda must keep down, while that can still be done."""


NONE = Motives()


def motives_of(view: View) -> Motives:
    if not ((full := view.full) and (secret := full.secret)):
        return NONE
    traitor = secret.traitor and full.doubts.turned is None
    if not (agenda := full.cards.agendas.get(secret.agenda)):
        return Motives(traitor)
    match agenda.counts:
        case "pocket" | "dishonesty":
            so_far = secret.pocket
        case "vault":
            so_far = view.me.from_vault
        case "out_before":
            so_far = len(view.seats("escaped"))
        case "alarm_heard":
            so_far = view.countdown is not None
        case tally:
            so_far = getattr(full.forms[view.seat], tally, 0)
    if so_far < agenda.least:
        return Motives(traitor, seeks=agenda.counts)
    in_hand = agenda.most is not None and so_far <= agenda.most
    return Motives(traitor, shuns=agenda.counts if in_hand else None)
