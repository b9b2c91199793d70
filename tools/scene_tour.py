"""The tour's walk through each scene that ships, and the moment that shows each at its best."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import pygame

from game.content.scenes import books
from game.core.command import Command
from game.gui.requests import Play
from game.gui.scenes.headline import Headline
from game.hosts.scene import SceneHost
from game.play.orders import Orders
from game.rules.scenes.events import Spoke
from game.seats.scene import SceneSeat
from game.text.scenes import wording
from game.text.scenes.console import SceneConsole
from tools.driver import Driver

SEED = "7"
PICTURES = {
    "soiree": ("ashworth_soiree", "2"),
    "mutual": ("mutual_by_day", "44"),
    "undercroft": ("undercroft", "10"),
}
"""The scene and the seed in each of the manual's pictures."""


def begin(scene: str, seed: str = SEED) -> tuple[SceneConsole, list[Command]]:
    """With the best dice, and a run that wins it."""
    seat = SceneSeat(SceneHost.start(scene, Orders(seed=seed, luck="best")))
    if not (run := seat.host.par()[1].commands):
        raise LookupError(f"the solver does not win {scene} with seed {seed}")
    return SceneConsole(seat, in_window=True), list(run)


def show_after(player: Driver, console: SceneConsole, run: Sequence[Command]) -> None:
    """Only the last move is acted out, and whatever is said in it is still on show."""
    for command in run[:-1]:
        console.play(command)
    player.app.ask(Play(console))
    for command in run[-1:]:
        player.scene.attempt(command)
        player.go_ahead()
    player.scene.hurry()
    player.wait(0.3)


def _liveliness(seat: SceneSeat, first_look: str) -> float:
    """Company, a disguise, space, known rooms, water, a hunter in sight. No dark or quarrel."""
    view, rows = seat.view, seat.book.marks
    doors = (thing.rooms for thing in view.things.values() if view.room in thing.rooms)
    near = [view.rooms[id] for id in {view.room}.union(*doors) if id in view.rooms]
    shown = [rows[mark.key].shows for room in near for mark in room.marks]
    seen = sum(room.sight in ("seen", "in_view") for room in near)
    crowd = sum(3 if one.room == view.room else 0.3 for one in view.people.values() if one.in_view)
    *_, width, height = seat.fixed.house.pieces[view.room].object.box
    is_dark = any(rows[mark.key].shows == "dark" for mark in view.marks)
    spoilt = is_dark or bool(seat.weigh(Command("wait")).blocked)
    setting = (
        2 * seen + 3 * shown.count("water") + 3 * ("ripple" in shown) + width * height / 15_000
    )
    floor = seat.fixed.house.building.rooms
    stalked = any(
        one.in_view and floor[one.room].floor == floor[view.room].floor
        for one in view.people.values()
        if one.room in floor and "ripple" in [rows[m.key].shows for m in view.rooms[one.room].marks]
    )
    return setting + crowd + 12 * stalked + 8 * (view.look != first_look) - 30 * spoilt


def in_mid_game(player: Driver, scene: str, seed: str = SEED) -> list[Command]:
    """Plays to the liveliest moment, with the next move's menu open. Returns the moves left."""
    (console, run), scores = begin(scene, seed), list[float]()
    trial = SceneSeat(console.seat.host.replayed(0, watched=True))
    for command in run[:-1]:
        speaks = any(isinstance(event, Spoke) for event in trial.send(command))
        is_aimed = run[len(scores) + 1].object.partition(" ")[0] not in ("", *trial.view.rooms)
        scores.append(_liveliness(trial, console.seat.view.look) + 3 * is_aimed + 4 * speaks)
    best = 1 + max(range(len(scores) // 4, len(scores) * 4 // 5), key=scores.__getitem__)
    show_after(player, console, run[:best])
    read_headlines(player)
    screen, subject = player.scene, run[best].object.partition(" ")[0]
    view = screen.seat.view
    here = [id for id, one in view.people.items() if one.in_view and one.room == view.room]
    for id in [subject] * (subject not in view.rooms) + here + [subject]:
        if not (screen.menu and any(row.usable for row in screen.menu.rows)):
            screen.open_verbs(id)
    if menu := screen.menu:
        weighed = {n: row.move.forecast for n, row in enumerate(menu.rows) if row.move}
        told = {
            n: len(forecast.best.happens)
            for n, forecast in weighed.items()
            if forecast and not forecast.best.ends
        }
        wanted = max(told, key=told.__getitem__, default=menu.focus)
        for _ in range((wanted - menu.focus) % len(menu.rows)):
            player.press(pygame.K_DOWN)
    else:
        screen.close_menu()
        player.hover(screen.actions["wait"].rect.center)
    player.wait(0.8)
    return run[best:]


def read_headlines(player: Driver) -> None:
    while isinstance(player.app.screen, Headline):
        player.click_button("Go on")
        player.wait(0.1)


def scenes(player: Driver) -> Iterator[str]:
    player.click_button("Other jobs")
    player.click_button("Other kinds")
    yield "scenes"
    for number, (name, (scene, seed)) in enumerate(PICTURES.items()):
        if number:
            player.click_button("Job list")
        player.click_button(books.shipped()[scene][1].title)
        yield f"{name}_briefing"
        rest = in_mid_game(player, scene, seed)
        player.settle()
        yield name
        player.click_button("Notebook")
        yield f"{name}_notebook"
        console = player.app.console
        assert isinstance(console, SceneConsole)
        if not number:
            yield from _only_once(player)
        if news := _up_to_a_headline(console.seat, rest):
            show_after(player, console, rest[:news])
            yield f"{name}_headline"
        if rest[news:]:
            show_after(player, console, rest[news:])
        read_headlines(player)
        yield f"{name}_result"
    player.click_button("Watch par")
    player.wait(1)
    yield "scene_par"
    player.press(pygame.K_ESCAPE)
    player.click_button("Debrief")
    yield "scene_debrief"


def _up_to_a_headline(seat: SceneSeat, run: Sequence[Command]) -> int:
    """How many of the moves lead to one, or 0."""
    trial = SceneSeat(seat.host.replayed(seat.moves_made, watched=True))
    for count, command in enumerate(run, 1):
        if any(wording.row_of(trial, event).headline for event in trial.send(command)):
            return count
    return 0


def _only_once(player: Driver) -> Iterator[str]:
    player.click(player.app.screen.buttons[1].rect.center)
    yield "notebook_person"
    player.click_button("Close")
    player.settle()
    yield "scene_at_rest"
    player.press(pygame.K_F1)
    yield "scene_manual"
    player.press(pygame.K_ESCAPE)
