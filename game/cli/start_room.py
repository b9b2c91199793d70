"""`--room`, which starts a job or a scene in a room of the designer's choice."""

from __future__ import annotations

from game.cli.playing import WrongUsage
from game.content.pieces import as_id
from game.content.premises import Premises
from game.core.spelling import advice

NOTHING_SELECTED = "%objectid"
"""Tiled leaves its variable in a command as it is."""


def find(site: Premises, given: str) -> str:
    """A room's id, from that or from Tiled's number for anything in it. Raises `WrongUsage`."""
    rooms = site.building.rooms
    if as_id(given) in rooms:
        return as_id(given)
    if given == NOTHING_SELECTED:
        raise WrongUsage("--room: select a room in Tiled first, or something in it.")
    if not given.isdecimal():
        raise WrongUsage(f"--room: there is no room {given!r}. {advice(as_id(given), rooms)}")
    piece = next((one for one in site.pieces.values() if str(one.object.id) == given), None)
    if piece is None:
        raise WrongUsage(f"--room: no object {given} is in play at this security level.")
    room = piece.id if piece.id in rooms else site.survey.room_under(piece.object.centre)
    if not room:
        raise WrongUsage(f"--room: {piece} is in no room.")
    return room
