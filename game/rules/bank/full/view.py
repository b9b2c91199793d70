"""What one seat may know of the `full` rules' parts. It can be sent to that seat as it is."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.bank.components import TABLE
from game.rules.bank.full import acts, planning, reckoning
from game.rules.bank.full import components as f
from game.rules.bank.full.cards import Ailment, FullCards
from game.rules.bank.state import BankState


class FullView(NamedTuple):
    act: f.ActName
    waiting: tuple[int, ...]
    cards: FullCards
    characters: tuple[str, ...]
    plans: tuple[str, ...]
    budget_left: int
    forms: list[f.Form]
    ailments: list[tuple[Ailment, ...]]
    doubts: f.Doubts
    chase: f.Chase | None
    secret: f.SecretCards | None
    """The viewer's own. There is none in a view for the whole table."""
    takes: list[reckoning.Take] | None
    """Everyone's cards, once the game is over."""

    @property
    def face_down(self) -> bool:
        """Whether only the seat that acts may look."""
        return self.act in acts.SECRET_ACTS


def view(table: BankState, seat: int | None) -> FullView:
    now, seats = acts.act(table) or f.Act("heist"), range(len(table.seats))
    return FullView(
        act=now.name,
        waiting=now.waiting,
        cards=table.evening,
        characters=tuple(who.character for who in table.setup.seats),
        plans=table.plans,
        budget_left=planning.budget_left(table),
        forms=[table.form(other) for other in seats],
        ailments=[table.ailments(other) for other in seats],
        doubts=table.doubts,
        chase=table.world.find(TABLE, f.Chase),
        secret=None if seat is None else table.secret(seat),
        takes=reckoning.takes(table) if now.name == "over" else None,
    )
