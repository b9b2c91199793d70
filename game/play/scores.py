"""The best scores in the settings: how they are filed, and which jobs may set one."""

from __future__ import annotations

from collections.abc import Mapping

from game.play.orders import Orders
from game.play.session import Session


def key(target: str, thief: str) -> str:
    return f"{target}/{thief}"


def by_target(scores: Mapping[str, int]) -> dict[str, int]:
    """The best of any thief, for each target that has been robbed."""
    return {id.partition("/")[0]: scores[id] for id in sorted(scores, key=scores.__getitem__)}


def is_fair(session: Session, orders: Orders) -> bool:
    """With fair dice, at starting ranks or those that the target is meant for."""
    usual = Orders().fit_for(session.site.target).rank
    return session.game.terms.dice.luck == "fair" and orders.rank in (None, usual)
