"""The building on the stage: face-down rooms, face-up ones, the crew and the guards."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface, Vector2

from game.content.bank import faces
from game.content.bank.board import part_of
from game.content.bank.box import crew
from game.core import packs
from game.gui import colours
from game.gui.bank import standing
from game.gui.bank.card_art import GUARD_LOOK, guard_figure
from game.gui.bank.overview import BoardCamera, ShrunkGround
from game.gui.colours import Colour
from game.gui.pictures import enlarged
from game.gui.stage import tags
from game.gui.stage.dressing import Dressing, RoomLook
from game.gui.stage.figure import Figure, cel
from game.gui.stage.floors import Floors
from game.gui.stage.stage import Stage
from game.gui.stage.tiles import bounds
from game.rules.bank.view import View
from game.saves.settings import Settings
from game.seats.bank import BankSeat

CREW_PLACE, GUARD_PLACE = Vector2(-20, 24), Vector2(38, 24)
"""From the middle of a room."""
HEAD, COUNTER = Rect(5, 3, 22, 22), 44


def colour_of(seat: BankSeat, player: int) -> Colour:
    """Today's, where there is one, since a save holds the colours that it began with."""
    characters = seat.box.characters | ({} if packs.borrowed().packs else crew().characters)
    return characters[seat.crew[player].character].colour


@packs.content_lru(32)
def _counter(look: str, colour: Colour, side: int) -> Surface:
    large, middle = Surface((112, 112), pygame.SRCALPHA), (56, 56)
    pygame.draw.circle(large, colours.INK, middle, 56)
    pygame.draw.circle(large, colour, middle, 50)
    tags.put(large, enlarged(cel(look, 0, 0, 1).subsurface(HEAD), 4), center=middle)
    return pygame.transform.smoothscale(large, (side, side))


class Board(Stage):
    tiles_high = 16
    camera: BoardCamera

    def __init__(self, seat: BankSeat, settings: Settings) -> None:
        self.seat, self.view = seat, seat.view
        self.face_up = set(self.view.rooms)
        self._pasted = set(self.view.rooms)
        self.site = faces.assemble(seat.fixed.board, self.view)
        super().__init__(self.site, self._dressing(), settings)
        building = self.floors.storey(self.view.entrance).inflate(56, 40)
        self.camera = BoardCamera(self.camera.world, self.camera.span, building)
        self._shrunk = ShrunkGround(self.ground.chunks)
        self.robbers = [
            Figure(who.character, self.floors.middle(robber.room), robber.room)
            for who, robber in zip(seat.crew, self.view.robbers, strict=True)
        ]
        self.guards: dict[str, Figure] = {}
        self.gone: set[int] = set()
        self.followed = self.robbers[self.view.seat]
        self.show(self.view)
        for figure in self.cast():
            figure.arrive()
            figure.facing = "south"

    def cast(self) -> list[Figure]:
        crew = [figure for player, figure in enumerate(self.robbers) if player not in self.gone]
        return [*crew, *self.guards.values()]

    def aim(self) -> Vector2:
        """The followed figure's room, and as much of its neighbours as fits."""
        camera, room = self.camera, self.floors.extent[self.followed.room]
        aim = camera.held_within(room.center, camera.building.inflate(48, 48))
        return camera.showing(aim, room.inflate(64, 112))

    def _places(self, room: str, newcomer: Figure | None = None) -> dict[Figure, Vector2]:
        here = [figure for figure in self.cast() if figure.room == room or figure is newcomer]
        middle, post = self.floors.floor[room].center, self.site.pieces.get(part_of(room, "Post"))
        guards_want = Vector2(post.object.centre) if post else middle + GUARD_PLACE
        wanted = [middle + CREW_PLACE if one in self.robbers else guards_want for one in here]
        return dict(zip(here, standing.places(self.floors, room, wanted), strict=True))

    def send(self, figure: Figure, room: str, gait: str = "walk") -> float:
        """To its place in a room, where the others make way. Returns the seconds it will take."""
        seconds = figure.walk_to(self.floors, room, self._places(room, figure)[figure], gait)
        self._spread_out(room)
        return seconds

    def _spread_out(self, room: str) -> None:
        for figure, place in self._places(room).items():
            if figure.destination != place:
                figure.walk([place])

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
            figure = self.guards[id] = Figure(GUARD_LOOK, Vector2(), room)
            figure.pose, figure.place = "doze", self._places(room)[figure]
        return self.guards[id]

    def show(self, view: View) -> None:
        """Make the stage match a view."""
        self.paste(view)
        self.view, self.face_up = view, set(view.rooms)
        self.dress(self._dressing())
        self.gone |= set(view.seats("escaped"))
        for figure, robber in zip(self.robbers, view.robbers, strict=True):
            if figure.room != robber.room:
                figure.path, figure.room = [], robber.room
                figure.place = self._places(robber.room).get(figure, figure.place)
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
        if view.facing and view.facing.guard in self.guards:
            self.guards[view.facing.guard].look = guard_figure(view.facing.card)
        self.followed = self.robbers[view.seat]
        for room in {figure.room for figure in self.cast()}:
            # Whoever is looting stays at the stash, unless that would hide somebody.
            if not (view.looting and room == view.me.room and len(self._places(room)) == 1):
                self._spread_out(room)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for figure in self.cast():
            if not figure.path and figure.pose == "idle":
                figure.facing = "south"

    def _dressing(self) -> Dressing:
        view = self.view
        rooms = self.site.building.rooms
        looks: dict[str, RoomLook] = {
            id: "lit" if id in self.face_up else "face_down" for id in rooms
        }
        emptied = {part_of(id, "Stash") for id, room in view.rooms.items() if not room.chips}
        return Dressing(looks, set(), emptied & self.site.pieces.keys(), set())

    def frame_of(self, figure: Figure) -> Rect:
        """On screen. Over the shrunken building, a figure is a counter with its face on it."""
        if not self.camera.shrunk:
            return self.camera.frame(figure.rect)
        side = round(COUNTER * self.camera.scale)
        return Rect(0, 0, side, side).move_to(center=self.camera.to_screen(figure.place - (0, 18)))

    def bodies(self) -> list[Rect]:
        return [self.frame_of(f) for f in self.cast()] if self.camera.shrunk else super().bodies()

    def draw(self, surface: Surface) -> None:
        if not self.camera.shrunk:
            self.ground.chunks.draw(surface, self.camera)
            self._draw_cast(surface)
            return
        self._shrunk.draw(surface, self.camera)
        for figure in self.cast():
            crew = figure in self.robbers
            colour = colour_of(self.seat, self.robbers.index(figure)) if crew else colours.SLATE
            place = self.frame_of(figure)
            tags.put(surface, _counter(figure.look, colour, place.width), center=place.center)

    def _draw_cast(self, surface: Surface) -> None:
        for player, figure in enumerate(self.robbers):
            if player not in self.gone:
                self.draw_ring(surface, figure, colour_of(self.seat, player))
        self.draw_figures(surface)
        self.draw_weather(surface)
