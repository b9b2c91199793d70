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
    "mutual": ("mutual_by_day", "7"),
    "undercroft": ("undercroft", "1"),
}
"""The scene and the seed in each of the manual's pictures."""


def begin(scene: str, seed: str = SEED) -> tuple[SceneConsole, list[Command]]:
    """With the best dice, and a run that wins it."""
    seat = SceneSeat(SceneHost.start(scene, Orders(seed=seed, luck="best")))
    return SceneConsole(seat, in_window=True), list(seat.host.par()[1].commands or ())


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


def _liveliness(seat: SceneSeat) -> float:
    view = seat.view
    near = {view.room, *(r for x in view.things.values() if view.room in x.rooms for r in x.rooms)}
    people = [one for one in view.people.values() if one.in_view]
    here = [
        move for move in seat.options if move.forecast and move.command.object not in view.rooms
    ]
    seen = sum(view.rooms[id].sight in ("seen", "in_view") for id in near if id in view.rooms)
    marks = [mark for id in near if id in view.rooms for mark in view.rooms[id].marks]
    shown = [seat.book.marks[mark.key].shows for mark in marks]
    crowd = sum(3 if one.room == view.room else 0.3 for one in people)
    return (
        crowd
        + 2 * seen
        + 3 * shown.count("water")
        + 3 * ("ripple" in shown)
        + min(6, len(here))
        - 20 * _is_dark(seat)
    )


def _is_dark(seat: SceneSeat) -> bool:
    return any(seat.book.marks[mark.key].shows == "dark" for mark in seat.view.marks)


def in_mid_game(player: Driver, scene: str, seed: str = SEED) -> list[Command]:
    """Plays to the liveliest moment, with the next move's menu open. Returns the moves left."""
    (console, run), scores = begin(scene, seed), list[float]()
    trial = SceneSeat(console.seat.host.replayed(0, watched=True))
    for command in run[:-1]:
        speaks = any(isinstance(event, Spoke) for event in trial.send(command))
        is_aimed = run[len(scores) + 1].object.partition(" ")[0] not in ("", *trial.view.rooms)
        scores.append(_liveliness(trial) + 3 * is_aimed + 4 * speaks)
    best = 1 + max(range(len(scores) // 4, len(scores)), key=scores.__getitem__)
    show_after(player, console, run[:best])
    read_headlines(player)
    screen, subject = player.scene, run[best].object.partition(" ")[0]
    if not screen.menu:
        screen.open_verbs(subject)
    if not screen.menu:
        screen.act("more")
    if menu := screen.menu:
        weighed = {n: row.move.forecast for n, row in enumerate(menu.rows) if row.move}
        told = {
            n: len(forecast.best.happens)
            for n, forecast in weighed.items()
            if forecast and not forecast.best.ends
        }
        for _ in range(max(told, key=told.__getitem__, default=0)):
            player.press(pygame.K_DOWN)
    player.wait(0.8)
    return run[best:]


def read_headlines(player: Driver) -> None:
    while isinstance(player.app.screen, Headline):
        player.click_button("Go on")
        player.wait(0.1)


def scenes(player: Driver) -> Iterator[str]:
    player.click_button("Other")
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
