"""The tour's legs through a campaign."""

from __future__ import annotations

from typing import get_args

from game.core.dice import Dice
from game.gui.campaign.controls import Controls
from game.gui.campaign.page import Page
from game.gui.requests import LeaveJob
from game.play.career import Career
from game.rules.campaign.components import PLOT, SECRETS, Arc, How, Scandals
from game.rules.campaign.scenario import Beginning
from tools.driver import Driver
from tools.rigging import live, resume, show_changes
from tools.touring import SEED, Stops, back, click, play, visit


def _begin(player: Driver) -> Controls:
    """With the best dice, so that every plan comes off."""
    resume(player.app, Career(Beginning("rogue", Dice(SEED, "best"))))
    assert isinstance(player.app.screen, Page)
    return player.app.screen.controls


def _type(controls: Controls, *lines: str) -> None:
    for line in lines:
        controls.line.submit(line)


def _read_the_news(player: Driver) -> None:
    back(player, len(player.app.screens) - 1)


def _go_in(controls: Controls) -> None:
    for _ in range(10):
        if not controls.console.job:
            _type(controls, "/heist start ashworth_villa thursday")


def the_campaign(player: Driver) -> Stops:
    yield from visit(player, who_is_joey="Begin a campaign")
    controls = _begin(player)
    yield "sit_down"
    yield from visit(player, note="The quiet way", city="Go on", bare_stash="STASH")
    yield from visit(player, towns="TOWNS", people="PEOPLE", members="Diggers")
    yield from visit(player, person="Frank Marr", desk="HIT", seats="Seat 1")
    back(player)
    _type(controls, "fill", "start")
    yield from visit(player, waiting="WAIT")
    back(player)
    _type(controls, "wait 9 days")
    yield "newspaper"
    _read_the_news(player)
    yield from visit(player, idle_desk="ACTION")
    click(player, "CITY")
    yield from visit(player, plan="Plan ", kit="Kit and")
    back(player, 2)
    _go_in(controls)
    player.settle()
    play(player, "sneak servant_entrance", "sneak foyer", "sneak study", "lockpick desk_drawer")
    play(player, "take correspondence", "take ledger", "examine painting")
    play(player, "lockpick compartment", "take warren_ledger", "leave")
    yield "campaign_result"
    click(player, "Back to the city")
    _read_the_news(player)
    yield from visit(player, pinboard="PINBOARD", secret="The Thursday letters")
    back(player)
    yield from visit(player, stash="STASH", gadgets="Gadgets")
    back(player)
    yield from visit(player, journal="JOURNAL", boss="SELF")
    controls.turn_to("plan", "ashworth_villa")
    yield "guarded_plan"
    controls.turn_to("city")
    click(player, "CITY")
    yield from visit(player, conversation="Lady Ashworth", showing="Show them")
    back(player)
    yield from visit(player, leaning="Lean on")
    controls.turn_to("bank")
    _read_the_news(player)
    yield "bank_plan"
    player.click_button(f"Favours ({len(controls.seat.view.bank.hand)})")
    yield "bank_favours"
    yield from _the_story(player, controls)
    controls.pause()
    yield from visit(player, slots="Save")
    click(player, "Slot 1")
    back(player)
    yield from _the_endings(player, controls)


def _the_story(player: Driver, controls: Controls) -> Stops:
    _type(controls, "hit sid", "fill", "start")
    _read_the_news(player)
    yield from visit(player, burning_desk="ACTION", preparations="PREPARE")
    back(player)
    yield from visit(player, no_plan="Their plan")
    while not controls.seat.view.story.matters:
        _type(controls, "wait 7 days")
        _read_the_news(player)
    controls.open_matter()
    yield "matter"
    while controls.seat.view.story.act == 1:
        _read_the_news(player)
        _type(controls, "wait 7 days")
    yield "new_act"
    _read_the_news(player)
    controls.open_matter(
        next(one.id for one in controls.seat.view.story.matters if one.of_the_plan)
    )
    yield "rivals_move"
    controls.turn_to("intrigue")
    yield from visit(player, intrigue="Otto")
    _type(controls, "talk to dot")
    yield "crew_talk"
    controls.turn_to("city")
    story = live(controls.seat).game._story
    story.world.change(PLOT, Arc, act=3, moves=3)
    story.world.change(SECRETS, Scandals, quiet_until=story.city.day + 28)
    show_changes(controls.seat)
    yield from visit(player, closed_ranks="PINBOARD", wedges="Divide the Diggers")
    back(player)
    controls.turn_to("city")


def _the_endings(player: Driver, controls: Controls) -> Stops:
    """Put in place, since each takes a campaign to earn."""
    career = live(controls.seat)
    before = career.game.snapshot()
    for ending in get_args(How):
        career.game.restore(before)
        career.game._story.end(ending)
        show_changes(controls.seat)
        controls.show()
        yield f"ending_{ending}"
    player.click_button("Their fates")
    yield "ending_fates"


def the_cell(player: Driver) -> Stops:
    controls = _begin(player)
    _type(controls, "skip tutorial")
    _go_in(controls)
    job = player.job
    for line in ("sneak servant_entrance", "sneak foyer", *["wait"] * 80):
        if not job.seat.view.thief.held_by:
            job.console.submit(line)
    job.console.submit("submit")
    player.app.ask(LeaveJob(job.console))
    _read_the_news(player)
    yield "cell"
