"""What a designer is told of the room that a job or a scene has started in."""

from __future__ import annotations

from game.content.premises import Premises
from game.core.reasons import Reason
from game.play.orders import STAY


def start_notice(site: Premises, asked: str, started: str) -> str:
    """Nothing for the usual start, unless it stands in for a room that is gone."""
    if room := site.building.rooms.get(started):
        return Reason("session.starts_in", where=f"{room.preposition} the {room.label}")
    if asked not in ("", STAY, *site.building.rooms):
        return Reason("session.start_gone", room=asked)
    return ""
