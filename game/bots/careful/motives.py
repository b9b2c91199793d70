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
    # An agenda pays only the crew.
    if not (progress := secret.progress) or (full.inquiry and secret.role != "crew"):
        return Motives(traitor)
    counts = full.cards.agendas[secret.agenda].counts
    if counts == "bell_beaten":
        return Motives(traitor, shuns="alarm_heard" if view.countdown is None else None)
    if progress.so_far < progress.least:
        return Motives(traitor, seeks="vault" if counts == "vault_loot" else counts)
    if counts == "harmed":
        return Motives(traitor, shuns="arrested")
    in_hand = progress.most is not None and (progress.met or counts == "richer")
    return Motives(traitor, shuns=counts if in_hand else None)
