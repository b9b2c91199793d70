"""Whole campaigns played at random, typed and in the window. `HEIST_SEEDS=N` plays N of each."""

import os
import random

import pygame
import pytest

from game.gui.screens.title import Title
from game.rules.campaign.components import STORY, Grip
from game.saves import format, shelf
from game.text.campaign.narrator import sentence
from tests.campaign.rig import Rig, begin, load, window
from tests.outfit.county import LEDGER, ready_for_the_bank

SEEDS = range(int(os.environ.get("HEIST_SEEDS", "1")))
DESK = {"hit", "rampage", "fill", "seat", "unseat", "start", "befriend", "insult", "post", "spend"}
KEYS = [pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_w, pygame.K_PAGEUP]
KEYS += [pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT]
ELSEWHERE = ("Title screen", "Settings", "Title", "New campaign")


def any_line(rig, chance):
    moves = [o.command for o in (rig.job or rig.career).options if not o.blocked]
    assert moves
    if rig.job:
        leaving = [move for move in moves if move.verb in ("escape", "submit", "leave")]
        return str(chance.choice(leaving or moves))
    assert rig.career.view.step.command in moves
    if not rig.view.cell_days and chance.random() < 0.25:
        return f"wait {chance.randint(1, 40)} days"
    if chance.random() < 0.25:
        return str(rig.career.view.step.command)
    verbs = sorted({move.verb for move in moves})
    (verb,) = chance.choices(verbs, [4 if verb in DESK else 1 for verb in verbs])
    return str(chance.choice([move for move in moves if move.verb == verb]))


def assert_sound(seat, events):
    for event in events:
        if type(event).__module__.split(".")[-2] in ("campaign", "city", "outfit"):
            assert not set("{_") & set(sentence(seat, event).text)
    desk = seat.view.desk
    assert 0 <= desk.chair.nerve <= LEDGER.rules.boss.nerve_most and desk.chair.respect >= 0
    minors = [id for id, who in LEDGER.people.items() if who.age < LEDGER.rules.adult]
    assert all(desk.people[id].health.condition == "active" for id in minors)


@pytest.mark.parametrize("seed", SEEDS)
def test_typed_to_an_ending_beside_a_twin_that_is_saved_and_loaded_at_every_step(seed):
    chance = random.Random(seed)
    rig, twin = (begin(luck="fair", seed=str(seed), calm=False, tutorial=True) for _ in range(2))
    if seed % 3 == 2:
        rig, twin = ready_for_the_bank(rig), ready_for_the_bank(twin)
    for one in (rig, twin) if len(SEEDS) == 1 else ():
        # The everyday run starts nearer its end, to be quick.
        one.story.world.put(STORY, Grip(70))
        one.set()
    for _ in range(3000):
        if rig.career.view.over:
            break
        line = "/heist abort" if rig.job and chance.random() < 0.2 else any_line(rig, chance)
        reply = rig.console.submit(line)
        assert reply.ok or line == "/heist abort", f"{line}: {reply.text}"
        assert twin.console.submit(line) == reply, line
        assert_sound(rig.console.seat, reply.events)
        shelf.folder().mkdir(exist_ok=True)
        shelf.slot(1).write_bytes(format.encode(twin.career.to_save()))
        twin = load(shelf.slot(1))
        assert (twin.state(), twin.career.view) == (rig.state(), rig.career.view), line
    assert rig.career.view.over and not rig.career.options


@pytest.mark.parametrize("seed", SEEDS)
def test_random_clicks_and_keys(seed):
    chance = random.Random(seed)
    with window(str(seed), tutorial=True) as player:
        career, app = player.career, player.app
        if seed % 3 == 2:
            ready_for_the_bank(Rig(career))
        for _ in range(40 if len(SEEDS) == 1 else 300):
            if isinstance(app.screen, Title) or not app.running:
                break
            buttons, roll = (
                [x for x in app.screen.buttons if x.label not in ELSEWHERE],
                chance.random(),
            )
            if roll < 0.15:
                player.press(chance.choice(KEYS))
            elif roll < 0.25:
                player.press(0, pygame.KSCAN_1 + chance.randrange(9))
            elif roll < 0.35 or not buttons:
                player.click((chance.randrange(1024), chance.randrange(640)))
            elif roll < 0.55 and not career.job and not career.view.over:
                player.type(f"t{any_line(Rig(career), chance)}")
                player.press(pygame.K_RETURN)
            else:
                player.click(chance.choice(buttons).rect.center)
            assert career.job or career.view.over or career.view.step
        assert career.moves_made
