"""The building on the stage: face-down rooms, face-up ones, the crew and the guards."""

from __future__ import annotations

from pygame import Rect, Surface, Vector2

from game.content.bank import faces
from game.content.bank.board import part_of
from game.content.bank.box import crew
from game.gui.colours import Colour
from game.gui.stage.dressing import Dressing, RoomLook
from game.gui.stage.figure import Figure
from game.gui.stage.floors import Floors
from game.gui.stage.stage import Stage
from game.gui.stage.tiles import bounds
from game.rules.bank.view import View
from game.saves.settings import Settings
from game.seats.bank import BankSeat

GUARD_LOOK = "bank_guard"
# Where each seat stands, from the middle of a room, so that a full crew does not pile up.
PLACES = ((-26, 12), (4, 12), (0, -24), (0, 52), (-56, 12), (-30, 46))
GUARD_PLACES = ((38, 10), (66, 12), (32, 46), (30, -22))
ELBOW_ROOM = 20


def colour_of(seat: BankSeat, player: int) -> Colour:
    """Today's, where there is one, since a save holds the colours that it began with."""
    characters = seat.box.characters | crew().characters
    return characters[seat.crew[player].character].colour


class Board(Stage):
    tiles_high = 16

    def __init__(self, seat: BankSeat, settings: Settings) -> None:
        self.seat, self.view = seat, seat.view
        self.face_up = set(self.view.rooms)
        self._pasted = set(self.view.rooms)
        self.site = faces.assemble(seat.fixed.board, self.view)
        super().__init__(self.site, self._dressing(), settings)
        self.robbers = [
            Figure(seat.crew[player].character, self.place_of(player, robber.room), robber.room)
            for player, robber in enumerate(self.view.robbers)
        ]
        self.guards: dict[str, Figure] = {}
        self.gone: set[int] = set()
        self.followed = self.robbers[self.view.seat]
        self.covered = 0
        """How many pixels of the stage's right side are under the tray."""
        self.show(self.view)

    def cast(self) -> list[Figure]:
        crew = [figure for player, figure in enumerate(self.robbers) if player not in self.gone]
        return [*crew, *self.guards.values()]

    def aim(self) -> Vector2:
        """The followed figure's room and its neighbours, in what the tray leaves of the stage."""
        camera, room = self.camera, self.floors.extent[self.followed.room]
        whole = self.floors.storey(self.followed.room).inflate(128, 128)
        tray = self.covered / camera.zoom
        aim = camera.showing(whole.center, room.inflate(room.width * 2.4, room.height * 1.4))
        nearest = room.right + room.width * 0.7 + tray - camera.size.x / 2
        return camera.showing((max(aim.x + tray / 4, nearest), aim.y), room.inflate(64, 112))

    def place_of(self, player: int, room: str) -> Vector2:
        return self.floors.stand(room, self.floors.floor[room].center + Vector2(PLACES[player]))

    def post_of(self, guard: str, room: str) -> Vector2:
        post = self.site.pieces.get(part_of(room, "Post"))
        others = [figure.destination for id, figure in self.guards.items() if id != guard]
        middle = self.floors.floor[room].center
        spots = [self.floors.stand(room, middle + Vector2(offset)) for offset in GUARD_PLACES]
        spots = [Vector2(post.object.centre), *spots] if post else spots
        clear = (s for s in spots if all(s.distance_to(other) > ELBOW_ROOM for other in others))
        return next(clear, spots[-1])

    def part(self, room: str, kind: str) -> Rect | None:
        piece = self.site.pieces.get(part_of(room, kind))
        return bounds(piece.object) if piece else None

    def paste(self, view: View) -> None:
        """Lays the tiles that a view has turned up. Each stays covered until `turn_up`."""
        if not (new := view.rooms.keys() - self._pasted):
            return
        self._pasted |= new
        before = {item.points for item in self.site.tiles.objects()}
        self.site = faces.assemble(self.seat.fixed.board, view)
        self.floors = Floors(self.site)
        self.ground.lay(self.floors)
        # Turning a room up redraws only the room, and furniture may overhang it.
        rooms = [self.ground.light.reach(room) for room in new]
        added = (bounds(x) for x in self.site.tiles.objects() if x.points not in before)
        overhanging = [box for box in added if not any(room.contains(box) for room in rooms)]
        self.ground.chunks.invalidate(overhanging, fade=not self.settings.reduced_motion)

    def turn_up(self, room: str, view: View) -> None:
        """Reveal one room, with whoever guards it, ahead of the rest of a view."""
        self.face_up.add(room)
        self.dress(self._dressing())
        for id, guard in view.guards.items():
            if guard.room == room:
                self.guard(id, room)

    def guard(self, id: str, room: str) -> Figure:
        if id not in self.guards:
            self.guards[id] = Figure(GUARD_LOOK, self.post_of(id, room), room)
            self.guards[id].pose = "doze"
        return self.guards[id]

    def show(self, view: View) -> None:
        """Make the stage match a view."""
        self.paste(view)
        self.view, self.face_up = view, set(view.rooms)
        self.dress(self._dressing())
        self.gone = set(view.seats("escaped"))
        for player, (figure, robber) in enumerate(zip(self.robbers, view.robbers, strict=True)):
            if figure.room != robber.room:
                figure.path, figure.room = [], robber.room
                figure.place = self.place_of(player, robber.room)
            caught = robber.held or robber.status == "arrested"
            figure.pose = "alarmed" if caught else "hide" if robber.hidden else "idle"
            figure.wash = "shadowed" if robber.hidden else ""
            figure.facing = "south"
        if view.looting:
            self.robbers[view.seat].pose = "work"
        self.guards = {id: figure for id, figure in self.guards.items() if id in view.guards}
        for id, guard in view.guards.items():
            figure = self.guard(id, guard.room)
            figure.pose = "idle" if guard.awake else "doze"
        self.followed = self.robbers[view.seat]

    def _dressing(self) -> Dressing:
        view = self.view
        rooms = self.site.building.rooms
        looks: dict[str, RoomLook] = {
            id: "lit" if id in self.face_up else "face_down" for id in rooms
        }
        emptied = {part_of(id, "Stash") for id, room in view.rooms.items() if not room.chips}
        return Dressing(looks, set(), emptied & self.site.pieces.keys(), set())

    def draw_cast(self, surface: Surface) -> None:
        for player, figure in enumerate(self.robbers):
            if player not in self.gone:
                self.draw_ring(surface, figure, colour_of(self.seat, player))
        self.draw_figures(surface)
        self.draw_weather(surface)
