"""What earns a medal, and how medals and the daily's first try are kept."""

import datetime
from dataclasses import replace

import pytest

from game.content import catalogue
from game.core.command import Command
from game.core.files import home
from game.hosts.burglary import BurglaryHost
from game.play import daily, par, scores
from game.play.orders import Orders
from game.play.session import Session
from game.saves import first_tries
from game.saves.first_tries import FirstTry
from game.saves.settings import Settings, load_settings, store_settings
from game.seats.burglary import BurglarySeat
from game.text.burglary.console import BurglaryConsole

DAY = datetime.date(2031, 3, 9)
ONE_GOAL = ["sneak servant_entrance", "sneak bedroom", "pry floorboard", "take officer_pin"]


def job(*, is_daily=False, **orders):
    site = catalogue.site("ashworth_villa")
    if is_daily:
        site = replace(site, target=replace(site.target, id="daily_2031_03_09"))
    host = BurglaryHost.start(site, Orders(**{"seed": "medals", **orders}))
    return BurglaryConsole(BurglarySeat(host))


def best_run():
    search = par.ParSearch(Session.start(catalogue.site("ashworth_villa"), Orders()).game)
    search.work(float("inf"))
    return [str(command) for command in search.run()]


def played(console, lines):
    replies = [console.submit(line) for line in lines]
    assert all(reply.ok for reply in replies), [reply.text for reply in replies]
    console.seat.host.finish_par()
    return replies[-1].text


def medals(lines, **orders):
    console = job(**orders)
    played(console, lines)
    return console.seat.host.medals()


def test_each_medal_has_its_own_price():
    run = best_run()
    assert medals(run) == ["unseen", "swift", "everything"]
    assert medals([*run[:-1], *["wait"] * 4, run[-1]]) == ["unseen", "everything"]
    assert medals([*ONE_GOAL, "leave"]) == ["unseen"]
    assert medals(["sneak servant_entrance", "leave"]) == []
    assert medals([*run[:-1], "abort"]) == []


@pytest.mark.parametrize("orders", [{"luck": "best"}, {"rank": 9}, {"kit": ("smoke",)}])
def test_a_job_with_help_earns_none(orders):
    assert medals(best_run(), **orders) == []


def test_with_no_par_swift_is_a_share_of_the_cadence(monkeypatch):
    run = best_run()
    monkeypatch.setattr(par, "BUDGET", 2)
    assert "swift" in medals([*run[:-1], *["wait"] * 4, run[-1]])
    assert "swift" not in medals([*run[:-1], *["wait"] * 9, run[-1]])


def test_level_1_keeps_its_released_key():
    assert scores.key("villa", "rogue") == "villa/rogue" != scores.key("villa", "rogue", 2)


def test_two_copies_of_the_game_pool_their_medals():
    mine, theirs = Settings(), Settings()
    scores.award(theirs, "villa@2/rogue", ["unseen"])
    scores.award(theirs, "villa/mage", ["everything"])
    store_settings(theirs, since=Settings())
    assert scores.award(mine, "villa@2/rogue", ["everything"]) == ["everything"]
    store_settings(mine, since=Settings())
    kept = load_settings()[0]
    assert scores.held(kept, "villa@2/rogue") == ["unseen", "everything"]
    assert scores.medal_count(kept, "villa") == scores.medal_count(mine, "villa") == 3


def test_the_dailys_first_try_is_printed_and_a_later_one_leaves_it_alone():
    line = played(job(is_daily=True), best_run()).splitlines()[-1]
    assert line.startswith("Heist daily 2031-03-09 · security 1 · Rogue · ")
    assert line.endswith(" turns · unseen, swift, everything · streak 1")
    later = played(job(is_daily=True, thief="mage"), ["abort"])
    assert "first try" in later and later.endswith(line)


def test_a_first_try_that_is_left_for_another_is_still_the_first():
    first = job(is_daily=True)
    run = best_run()
    played(first, run[:1])
    assert played(job(is_daily=True), run).endswith("abandoned · streak 0")
    assert played(first, run[1:]).endswith("abandoned · streak 0")


def test_a_first_try_can_be_saved_and_finished_but_not_rewound_from_its_end():
    first, run = job(is_daily=True), best_run()
    played(first, run[:2])
    session = first.seat.host._game
    again = Session.from_save(session.to_save(), "a save")
    again.identity = session.identity
    resumed = BurglaryHost(again)
    resumed.send(0, Command.parse("/heist abort"))
    assert resumed.is_first_try()
    assert played(first, run[2:]).endswith("no medals · streak 0")


def test_a_look_round_with_fixed_dice_uses_up_the_first_try():
    played(job(is_daily=True, luck="best"), best_run()[:1])
    assert played(job(is_daily=True), best_run()).endswith("practice · streak 0")


def test_a_streak_ends_at_a_miss_or_a_gap_but_waits_for_today():
    won = FirstTry("a", 2, "rogue", "fled", 20, 100, ("everything",))
    lost, day = FirstTry("b", 2, "rogue", "clean", medals=("unseen",)), daily.DAY
    tries = {DAY - day: won, DAY - 2 * day: won, DAY - 4 * day: won}
    assert daily.streak(tries, DAY) == 2
    assert daily.streak(tries | {DAY: won}, DAY) == 3
    assert daily.streak(tries | {DAY: lost}, DAY) == daily.streak(tries, DAY + day) == 0


def test_a_damaged_record_of_first_tries_is_set_aside():
    home().mkdir(parents=True, exist_ok=True)
    (home() / "dailies.json").write_text('{"yesterday": 3')
    assert first_tries.load() == {}
    played(job(is_daily=True), ["abort"])
    assert list(first_tries.load()) == [DAY] and (home() / "dailies.broken").exists()
