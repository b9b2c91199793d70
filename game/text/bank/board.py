"""`map`: the board in plain characters. `look ROOM` says the same for a screen reader."""

from __future__ import annotations

from game.rules.bank.grid import GRID, room_id
from game.rules.bank.view import View
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank.reports import ways
from game.text.words import report

WIDTH = 13


def draw(seat: BankSeat) -> list[Line]:
    view, rows = seat.view, list[str]()
    for y in range(GRID + 1):
        rooms = [room_id((x, y)) for x in range(GRID + 1)]
        above = [room_id((x, y - 1)) for x in range(GRID + 1)]
        rows.append(_wall_above(view, rooms, above))
        texts = [_square(seat, room) for room in rooms]
        rows += [
            "".join(
                _wall_left(view, x, y, middle=row == 1) + text[row][:WIDTH].ljust(WIDTH)
                for x, text in enumerate(texts)
            )
            for row in range(3)
        ]
    crew = ", ".join(f"{n} {who.name}" for n, who in enumerate(seat.crew, 1))
    drawn = [Line(row.rstrip()) for row in rows if row.strip()]
    return drawn + report("bank.map_key", crew=crew)


def _wall_above(view: View, rooms: list[str], above: list[str]) -> str:
    laid, wall, before = view.building.rooms, "", False
    for room, over in zip(rooms, above, strict=True):
        walled = room in laid or over in laid
        door = room in laid and "north" in ways(view, room)
        span = ("   " if door else "").center(WIDTH, "-" if walled else " ")
        wall += ("+" if walled or before else " ") + span
        before = walled
    return wall


def _wall_left(view: View, x: int, y: int, *, middle: bool) -> str:
    room, laid = room_id((x, y)), view.building.rooms
    if room in laid and middle and "west" in ways(view, room):
        return " "
    return "|" if room in laid or room_id((x - 1, y)) in laid else " "


def _square(seat: BankSeat, room: str) -> tuple[str, str, str]:
    view = seat.view
    if room not in view.building.rooms:
        return "", "", ""
    crew = "".join(
        str(player + 1) for player in view.seats("inside") if view.robbers[player].room == room
    )
    guards = "".join("G" if g.awake else "g" for g in view.guards.values() if g.room == room)
    known = view.rooms.get(room)
    if known is None:
        guards += "g" * bool(view.finale and room in view.finale.posts)
        return f"{room.upper()} ?", f" {guards}", ""
    lock = {"none": "", "mechanical": " P", "electric": " H"}[known.lock]
    holds = [f"${known.chips}x{known.worth}{lock}"] * bool(known.chips) + ["EXIT"] * known.exit
    return f"{room.upper()} {seat.tile(room).title}", f" {crew} {guards}", f" {' '.join(holds)}"
