"""A gamepad's events alone play the game."""

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_B as B
from pygame import CONTROLLER_BUTTON_DPAD_DOWN as DOWN
from pygame import CONTROLLER_BUTTON_DPAD_LEFT as LEFT
from pygame import CONTROLLER_BUTTON_DPAD_RIGHT as RIGHT
from pygame import CONTROLLER_BUTTON_DPAD_UP as UP
from pygame import CONTROLLER_BUTTON_RIGHTSHOULDER as RB
from pygame import CONTROLLER_BUTTON_START as START
from pygame import CONTROLLER_BUTTON_Y as Y
from pygame import Event

from game.gui import keys
from game.gui.pad import Pads
from game.gui.screens.pause import Pause
from tests.gui.test_robbing_the_villa import BEDROOM, STUDY, assert_robbed

PAD = {pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION}
LT, RT = pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT
WAYS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}


def pull(player, trigger):
    for share in (0.7, 1, 0):
        player.tilt(trigger, share)


def pick(player, *labels):
    """Work out a way to each button, then walk it with the d-pad and press A."""
    for label in labels:
        screen = player.app.screen
        start = screen.focus
        routes, queue = {start: []}, [start]
        for here in queue:
            screen.focus = here
            for button, way in WAYS.items():
                if (there := screen._neighbour(pygame.Vector2(way))) not in routes:
                    routes[there] = [*routes[here], button]
                    queue.append(there)
        screen.focus = start
        goal = next(n for n, one in enumerate(screen.buttons) if one.label.startswith(label))
        player.pad(*routes[goal], A)


def test_a_burglary(player):
    def choose(command):
        rows = player.row(command) - player.job.menu.focus
        player.pad(*[DOWN] * rows, *[UP] * -rows, A)
        player.settle()

    for _ in ("title", "thief", "briefing", "the way in"):
        player.pad(A)
        player.settle()
    for room, commands in (("study", STUDY), ("bedroom", BEDROOM)):
        player.pad(Y)
        choose(f"sneak {room}")
        for command in commands:
            for _ in range(20):
                player.pad(RIGHT)
                if player.job.marks.subject == command.split()[1]:
                    break
            player.pad(A)
            choose(command)
    pull(player, RT)
    choose("sneak servant_entrance")
    assert_robbed(player)
    assert player.sent == PAD


def test_the_campaigns_tutorial(player):
    pick(player, "Begin a campaign", "Rogue", "The quiet way", "Go on")
    career = player.app.console.seat
    player.pad(RB, RB, RB)
    pick(player, "Diggers", "Frank Marr", "HIT", "Seat 1", "Lefty Quinn", "FILL", "START THE JOB")
    pull(player, LT)
    pick(player, "Wait for the next thing", "Go on", "SELF", "Cold blood")
    assert career.view.lesson.stage == "done"
    player.pad(START)
    assert isinstance(player.app.screen, Pause)
    assert player.sent == PAD


def test_at_the_bank_a_held_stick_takes_one_step_and_the_shoulders_reach_the_actions(launch):
    player = launch(seed="7")
    pick(player, "The bank job", "Deal")
    player.settle()
    table = player.table
    player.tilt(pygame.CONTROLLER_AXIS_LEFTX, 1)
    player.settle()
    player.app.frame([], 0.5)
    player.tilt(pygame.CONTROLLER_AXIS_LEFTX, 0)
    assert table.seat.moves_made == 1
    for _ in table.buttons:
        player.pad(RB)
        if table.moves[table.focus].command.verb in ("hide", "choose"):
            break
    player.pad(A)
    assert table.seat.moves_made == 2


def test_wait_rewind_hide_look_read_and_pause(inside):
    job = inside.job
    turn = job.seat.view.turn
    pull(inside, LT)
    assert job.seat.view.turn == turn + 1 and keys.key_for("wait") == "LT"
    inside.pad(pygame.CONTROLLER_BUTTON_BACK)
    assert job.seat.view.turn == turn
    inside.pad(DOWN, RIGHT, A)
    inside.settle()
    assert job.seat.view.thief.hidden

    x = job.stage.camera.centre.x
    for share in (1, 1, 0):
        inside.tilt(pygame.CONTROLLER_AXIS_RIGHTX, share)
    assert job.stage.camera.centre.x > x
    inside.pad(pygame.CONTROLLER_BUTTON_LEFTSTICK, UP)
    assert job.panels.story_open and job.panels.story_back == 1
    inside.pad(B, Y, START)
    assert isinstance(inside.app.screen, Pause)
    inside.pad(START)
    assert inside.app.screen is job


@pytest.mark.parametrize(
    "end",
    [
        Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=3000),
        Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0),
    ],
)
def test_a_held_stick_repeats_until_it_is_let_go_or_pulled_out(end):
    pads = Pads()

    def actions(events, seconds):
        return [action for e in pads.translate(events, seconds) if (action := keys.action(e))]

    lean = Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=30000)
    assert actions([lean, lean], 0.1) == ["down"]
    assert [actions([], seconds) for seconds in (0.2, 0.3, 0.2)] == [[], ["down"], ["down"]]
    assert actions([end], 1) == [] and not pads.held


def test_a_pad_that_is_gone_before_it_is_opened_is_no_error(player):
    player.app.pads.start()
    player.send(Event(pygame.CONTROLLERDEVICEADDED, device_index=7))
    player.send(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=7))
    player.pad(A)
    assert player.app.screen.question == "Who goes in?"
