"""Walks through every screen of every mode, for the screenshots and the access test.

Each leg starts at the title, and yields a name whenever there is a screen worth seeing.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path

from game.bots import BOTS
from game.content import catalogue
from game.content.bank.box import shipped_box
from game.core.command import Command
from game.gui import notices
from game.gui.bank.full.acts import Acts
from game.gui.bank.full.reveal import Reveal
from game.gui.bank.requests import SetUpBank
from game.gui.bank.scene import Scene
from game.gui.bank.table import TableScreen
from game.gui.burglary.requests import WatchMap
from game.gui.screens.title import Title
from game.play.match import default_seats, open_bank, set_up
from game.play.orders import Orders
from game.play.players import ask
from game.play.seating import PARTNER
from game.play.session import Session
from game.seats.bank import BankSeat
from tools import online_tour, pack_tour, scene_tour
from tools.campaign_tour import the_campaign, the_cell
from tools.driver import Driver
from tools.rigging import bots_move, resume
from tools.touring import SEED, Stops, back, click, play, visit

MUSEUM = Path(__file__).parents[1] / "maps" / "examples" / "museum.tmx"
MOST_MOVES = 1500


def tour(player: Driver) -> Stops:
    for leg in LEGS:
        player.app.show(Title(player.app, SEED))
        for name in leg(player):
            yield name
            player.app.notices.age(notices.SECONDS)


def _menus(player: Driver) -> Stops:
    yield "title"
    yield from visit(
        player,
        help="How to play",
        help_bank="The bank",
        help_campaign="The campaign",
        help_pad="Gamepad",
    )
    back(player)
    yield from visit(
        player, settings="Settings", display="Display", sound="Sound", controls="Controls"
    )
    back(player, 2)
    yield from visit(player, targets="Other jobs")


def _a_quiet_night(player: Driver) -> Stops:
    yield from visit(player, thieves="Rob", briefing="Rogue", street="Start")
    play(player, "sneak servant_entrance")
    player.hover(player.spot("foyer"))
    yield "scullery"
    play(player, "sneak study", "examine painting", "lockpick compartment", "take warren_ledger")
    player.click(player.spot("desk_drawer"))
    player.hover(player.row_spot("force desk_drawer"))
    yield "study"
    back(player)
    play(player, "lockpick desk_drawer", "take correspondence", "take ledger")
    yield from visit(player, go_to="Go to")
    back(player, 2)
    yield "pause"
    yield from visit(player, start_over="Start over")
    back(player, 2)
    play(player, "leave")
    player.settle()
    yield "getaway"
    player.click_button("Par")
    player.wait(1)
    yield "par"
    back(player)
    yield from visit(player, debrief="Debrief")


def _the_wrong_night(player: Driver) -> Stops:
    click(player, "Rob", "Mage", "Level 1", "Mon", "Garden wall", "Start")
    for _ in range(20):
        if player.job.seat.view.room != "garden":
            play(player, "climb garden_wall")
    yield "garden"
    play(player, "slip_through window", "walk foyer", "dance", "dance", "dance", "dance")
    for _ in range(60):
        if not player.job.seat.view.thief.held_by:
            play(player, "wait")
    yield "caught"
    play(player, "submit")
    yield "thrown_out"
    yield from visit(player, debrief_of_a_slip="Debrief")


def _a_watchful_house(player: Driver) -> Stops:
    orders = Orders(seed="q", luck="best", security=2, kit=("wedge", "smoke", "meat"))
    site = catalogue.site("pikes_pawnshop").at(2, catalogue.rulebook())
    resume(player.app, Session.start(site, orders))
    play(player, "sneak yard", "sneak back_room")
    player.click(player.spot("sea_chest"))
    yield "pawnshop"
    site = catalogue.site(str(MUSEUM))
    orders = Orders(rank=5, seed=SEED, luck="best", security=2, kit=("wedge", "smoke", "mirror"))
    resume(player.app, Session.start(site, orders.fit_for(site.target)))
    play(player, "slip_through library_window", "flit office", "photograph dig_map")
    player.hover(player.spot("lever"))
    yield "workings"
    play(player, "sneak great_hall")
    yield from visit(player, rounds="Go to", kit="Door wedge")
    player.app.ask(WatchMap(MUSEUM, orders))
    back(player, 2)
    yield from visit(player, start_point="Room and security")
    player.app.poll = None


def _the_daily(player: Driver) -> Stops:
    click(player, "Other jobs")
    yield from visit(
        player,
        offer="Today's contract",
        tonight="Rogue",
        the_file="The file",
        packing="Choose your kit",
    )
    click(player, "Done", "Start")
    back(player)
    play(player, "abort")
    yield "first_try"
    click(player, "Job list")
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
    yield from visit(player, bank_set_up="The bank job", bank_start="Deal")
    table, match, shown = player.table, _match(player), set()
    table.open_call_sheet()
    yield "bank_call"
    back(player)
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
    yield from visit(player, parts="Parts")
    click(player, "Done", "Deal")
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
    yield from visit(player, evening_end="Go on", morning_after="Debrief")


def _at_the_table(player: Driver) -> Stops:
    player.settle()
    yield "act_heist"
    player.table.open_crew_sheet()
    yield "crew_sheet"
    click(player, "'s cards")
    yield from visit(player, own_cards="I am")
    back(player, 2)


def _the_shelf(player: Driver) -> Stops:
    """It holds what the earlier legs saved and recorded."""
    yield from visit(player, saves="Load a game", recordings="Recordings")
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
    the_campaign,
    the_cell,
    scene_tour.scenes,
    online_tour.online_stops,
    _the_shelf,
)
