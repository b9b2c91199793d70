"""Walks through every screen of every mode, for the screenshots and the access test.

Each leg starts at the title, and yields a name whenever there is a screen worth seeing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import get_args

import pygame

from game.bots import BOTS
from game.content import catalogue
from game.content.bank.box import shipped_box
from game.core.command import Command
from game.core.dice import Dice
from game.gui import notices
from game.gui.bank.full.acts import Acts
from game.gui.bank.full.reveal import Reveal
from game.gui.bank.requests import SetUpBank
from game.gui.bank.scene import Scene
from game.gui.bank.table import TableScreen
from game.gui.burglary.requests import WatchMap
from game.gui.campaign.controls import Controls
from game.gui.campaign.page import Page
from game.gui.requests import LeaveJob
from game.gui.screens.playing import Playing
from game.gui.screens.title import Title
from game.play.career import Career
from game.play.match import default_seats, open_bank, set_up
from game.play.orders import Orders
from game.play.players import ask
from game.play.seating import PARTNER
from game.play.session import Session
from game.rules.campaign.components import PLOT, SECRETS, Arc, How, Scandals
from game.rules.campaign.scenario import Beginning
from game.seats.bank import BankSeat
from tools import online_tour, pack_tour, scene_tour
from tools.driver import Driver
from tools.rigging import bots_move, live, resume, show_changes

SEED = "7"
MUSEUM = Path(__file__).parents[1] / "maps" / "examples" / "museum.tmx"
MOST_MOVES = 1500
Stops = Iterator[str]


def tour(player: Driver) -> Stops:
    for leg in LEGS:
        player.app.show(Title(player.app, SEED))
        for name in leg(player):
            yield name
            player.app.notices.age(notices.SECONDS)


def _click(player: Driver, *labels: str) -> None:
    for label in labels:
        player.click_button(label)
        if isinstance(player.app.screen, Playing):
            player.settle()


def _visit(player: Driver, **stops: str) -> Stops:
    """Each stop's name, with the button that leads to it."""
    for name, label in stops.items():
        _click(player, label)
        yield name


def _back(player: Driver, times: int = 1) -> None:
    for _ in range(times):
        player.press(pygame.K_ESCAPE)


def _play(player: Driver, *lines: str) -> None:
    for line in lines:
        player.command(line)


def _menus(player: Driver) -> Stops:
    yield "title"
    yield from _visit(
        player,
        help="How to play",
        help_bank="The bank",
        help_campaign="The campaign",
        help_pad="Gamepad",
    )
    _back(player)
    yield from _visit(
        player, settings="Settings", display="Display", sound="Sound", controls="Controls"
    )
    _back(player, 2)
    yield from _visit(player, targets="Other jobs")


def _a_quiet_night(player: Driver) -> Stops:
    yield from _visit(player, thieves="Rob", briefing="Rogue", street="Start")
    _play(player, "sneak servant_entrance")
    player.hover(player.spot("foyer"))
    yield "scullery"
    _play(player, "sneak study", "examine painting", "lockpick compartment", "take warren_ledger")
    player.click(player.spot("desk_drawer"))
    player.hover(player.row_spot("force desk_drawer"))
    yield "study"
    _back(player)
    _play(player, "lockpick desk_drawer", "take correspondence", "take ledger")
    yield from _visit(player, go_to="Go to")
    _back(player, 2)
    yield "pause"
    yield from _visit(player, start_over="Start over")
    _back(player, 2)
    _play(player, "leave")
    player.settle()
    yield "getaway"
    player.click_button("Par")
    player.wait(1)
    yield "par"
    _back(player)
    yield from _visit(player, debrief="Debrief")


def _the_wrong_night(player: Driver) -> Stops:
    _click(player, "Rob", "Mage", "Level 1", "Mon", "Garden wall", "Start")
    for _ in range(20):
        if player.job.seat.view.room != "garden":
            _play(player, "climb garden_wall")
    yield "garden"
    _play(player, "slip_through window", "walk foyer", "dance", "dance", "dance", "dance")
    for _ in range(60):
        if not player.job.seat.view.thief.held_by:
            _play(player, "wait")
    yield "caught"
    _play(player, "submit")
    yield "thrown_out"
    yield from _visit(player, debrief_of_a_slip="Debrief")


def _a_watchful_house(player: Driver) -> Stops:
    orders = Orders(seed="q", luck="best", security=2, kit=("wedge", "smoke", "meat"))
    site = catalogue.site("pikes_pawnshop").at(2, catalogue.rulebook())
    resume(player.app, Session.start(site, orders))
    _play(player, "sneak yard", "sneak back_room")
    player.click(player.spot("sea_chest"))
    yield "pawnshop"
    site = catalogue.site(str(MUSEUM))
    orders = Orders(rank=5, seed=SEED, luck="best", security=2, kit=("wedge", "smoke", "mirror"))
    resume(player.app, Session.start(site, orders.fit_for(site.target)))
    _play(player, "slip_through library_window", "flit office", "photograph dig_map")
    player.hover(player.spot("lever"))
    yield "workings"
    _play(player, "sneak great_hall")
    yield from _visit(player, rounds="Go to", kit="Door wedge")
    player.app.ask(WatchMap(MUSEUM, orders))
    _back(player, 2)
    yield from _visit(player, start_point="Room and security")
    player.app.poll = None


def _the_daily(player: Driver) -> Stops:
    _click(player, "Other jobs")
    yield from _visit(
        player,
        offer="Today's contract",
        tonight="Rogue",
        the_file="The file",
        packing="Choose your kit",
    )
    _click(player, "Done", "Start")
    _back(player)
    _play(player, "abort")
    yield "first_try"
    _click(player, "Job list")
    yield "targets_with_medals"


def _match(player: Driver) -> BankSeat:
    screen = player.app.screen
    assert isinstance(screen, TableScreen | Acts), screen
    return screen.seat


def _advised(match: BankSeat) -> Command:
    return bots_move(match)


def _hurry(player: Driver) -> None:
    """Through the table's animation, without the cost of drawing it."""
    for _ in range(3):
        if isinstance(table := player.app.screen, TableScreen):
            table.director.skip()
            table.update(0)


def _table_moments(match: BankSeat) -> dict[str, object]:
    view = match.view
    return {
        "bank_guard": view.facing,
        "bank_push": view.looting and view.looting.hand and view.round > 3,
        "bank_alarm": view.countdown,
    }


def _the_bank(player: Driver) -> Stops:
    yield from _visit(player, bank_set_up="The bank job", bank_start="Deal")
    table, match, shown = player.table, _match(player), set()
    table.open_call_sheet()
    yield "bank_call"
    _back(player)
    for _ in range(MOST_MOVES):
        if match.view.over:
            break
        fresh = [name for name, now in _table_moments(match).items() if now and name not in shown]
        if fresh and not match.acting.bot:
            shown.add(fresh[0])
            player.settle()
            yield fresh[0]
        if not table._let_a_bot_move():
            table._play(_advised(match))
        if match.view.countdown and "bell" not in shown:
            shown.add("bell")
            player.settle(to_a_scene=True)
            yield "bank_bell"
            player.settle()
    player.settle()
    yield "bank_end"


@cache
def seed_that_is_won(seats: int) -> str:
    """So that the game reaches its getaway and its split, by way of a conviction."""
    for seed in map(str, range(50)):
        game = open_bank(shipped_box(), set_up(default_seats(seats), "full", None, seed))
        for moves in range(MOST_MOVES):
            if (seat := game.to_act()) is None:
                break
            game.apply(ask(BOTS[PARTNER], game, seat, moves))
        view = game.view()
        if view.won and view.full and view.full.unmasked and view.full.unmasked.by_vote:
            return seed
    raise LookupError("no game was won")


def _the_full_game(player: Driver, seats: int = 4) -> Stops:
    seed = seed_that_is_won(seats)
    player.app.ask(SetUpBank(set_up(default_seats(seats), "full", None, seed), seed))
    yield from _visit(player, parts="Parts")
    _click(player, "Done", "Deal")
    match, shown = _match(player), set()
    for _ in range(MOST_MOVES):
        screen, full = player.app.screen, match.view.full
        assert full
        if isinstance(screen, Reveal):
            break
        if isinstance(screen, Scene):
            screen.hurry()
            if (name := type(screen).__name__.lower()) not in shown:
                shown.add(name)
                yield name
            screen.back()
            _hurry(player)
            continue
        assert isinstance(screen, Acts | TableScreen)
        labels = [button.label for button in screen.buttons]
        covered = isinstance(screen, Acts) and labels[0].startswith("I am")
        name = "hand_over" if covered else "swerve" if labels == ["Go on"] else full.act
        if name not in shown and (name != "heist" or match.view.round > 2):
            shown.add(name)
            screen.hurry()
            yield from _at_the_table(player) if name == "heist" else [f"act_{name}"]
        if isinstance(screen, TableScreen):
            screen._play(_advised(match))
            # The table need only catch up when there is something to see.
            after = match.view.full
            if after and (after.act != "heist" or "heist" not in shown or screen.director.scenes):
                _hurry(player)
        elif name in ("hand_over", "swerve"):
            screen.buttons[0].action()
        else:
            screen._choose(_advised(match))
            _hurry(player)
    player.app.screen.hurry()
    yield "reveal"
    yield from _visit(player, evening_end="Go on", morning_after="Debrief")


def _at_the_table(player: Driver) -> Stops:
    player.settle()
    yield "act_heist"
    player.table.open_crew_sheet()
    yield "crew_sheet"
    _click(player, "'s cards")
    yield from _visit(player, own_cards="I am")
    _back(player, 2)


def _begin(player: Driver) -> Controls:
    """With the best dice, so that every plan comes off."""
    resume(player.app, Career(Beginning("rogue", Dice(SEED, "best"))))
    assert isinstance(player.app.screen, Page)
    return player.app.screen.controls


def _type(controls: Controls, *lines: str) -> None:
    for line in lines:
        controls.line.submit(line)


def _read_the_news(player: Driver) -> None:
    _back(player, len(player.app.screens) - 1)


def _go_in(controls: Controls) -> None:
    for _ in range(10):
        if not controls.console.job:
            _type(controls, "/heist start ashworth_villa thursday")


def _the_campaign(player: Driver) -> Stops:
    yield from _visit(player, who_is_joey="Begin a campaign")
    controls = _begin(player)
    yield "sit_down"
    yield from _visit(player, note="The quiet way", city="Go on", bare_stash="STASH")
    yield from _visit(player, towns="TOWNS", people="PEOPLE", members="Diggers")
    yield from _visit(player, person="Frank Marr", desk="HIT", seats="Seat 1")
    _back(player)
    _type(controls, "fill", "start")
    yield from _visit(player, waiting="WAIT")
    _back(player)
    _type(controls, "wait 9 days")
    yield "newspaper"
    _read_the_news(player)
    yield from _visit(player, idle_desk="ACTION")
    _click(player, "CITY")
    yield from _visit(player, plan="Plan ", kit="Kit and")
    _back(player, 2)
    _go_in(controls)
    player.settle()
    _play(player, "sneak servant_entrance", "sneak foyer", "sneak study", "lockpick desk_drawer")
    _play(player, "take correspondence", "take ledger", "examine painting")
    _play(player, "lockpick compartment", "take warren_ledger", "leave")
    yield "campaign_result"
    _click(player, "Back to the city")
    _read_the_news(player)
    yield from _visit(player, pinboard="PINBOARD", secret="The Thursday letters")
    _back(player)
    yield from _visit(player, stash="STASH", gadgets="Gadgets")
    _back(player)
    yield from _visit(player, journal="JOURNAL", boss="SELF")
    controls.turn_to("plan", "ashworth_villa")
    yield "guarded_plan"
    controls.turn_to("city")
    _click(player, "CITY")
    yield from _visit(player, conversation="Lady Ashworth", showing="Show them")
    _back(player)
    yield from _visit(player, leaning="Lean on")
    controls.turn_to("bank")
    _read_the_news(player)
    yield "bank_plan"
    player.click_button(f"Favours ({len(controls.seat.view.bank.hand)})")
    yield "bank_favours"
    yield from _the_story(player, controls)
    controls.pause()
    yield from _visit(player, slots="Save")
    _click(player, "Slot 1")
    _back(player)
    yield from _the_endings(player, controls)


def _the_story(player: Driver, controls: Controls) -> Stops:
    _type(controls, "hit sid", "fill", "start")
    _read_the_news(player)
    yield from _visit(player, burning_desk="ACTION", preparations="PREPARE")
    _back(player)
    yield from _visit(player, no_plan="Their plan")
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
    yield from _visit(player, intrigue="Otto")
    _type(controls, "talk to dot")
    yield "crew_talk"
    controls.turn_to("city")
    story = live(controls.seat).game._story
    story.world.change(PLOT, Arc, act=3, moves=3)
    story.world.change(SECRETS, Scandals, quiet_until=story.city.day + 28)
    show_changes(controls.seat)
    yield from _visit(player, closed_ranks="PINBOARD", wedges="Divide the Diggers")
    _back(player)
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


def _the_cell(player: Driver) -> Stops:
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


def _the_shelf(player: Driver) -> Stops:
    """It holds what the earlier legs saved and recorded."""
    yield from _visit(player, saves="Load a game", recordings="Recordings")
    for _ in range(3):
        if not any("crew of" in button.label for button in player.app.screen.buttons):
            player.click_button("More")
    player.click_button("crew of")
    yield "bank_recording"


LEGS: tuple[Callable[[Driver], Stops], ...] = (
    _menus,
    pack_tour.pack_stops,
    _a_quiet_night,
    _the_wrong_night,
    _a_watchful_house,
    _the_daily,
    _the_bank,
    _the_full_game,
    _the_campaign,
    _the_cell,
    scene_tour.scenes,
    online_tour.online_stops,
    _the_shelf,
)
