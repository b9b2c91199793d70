"""The bank as a campaign's last job, and every way for the story to end."""

from itertools import combinations

import pytest

from game.bots.careful.turn import decide
from game.core.quotes import total
from game.gui.campaign.ending import CampaignEnding
from game.play.players import ask
from game.rules.campaign.components import STORY, Grip
from game.rules.outfit import components as c
from game.rules.outfit import crews, orders
from game.saves import shelf
from game.text.campaign.prose import prose
from tests.campaign.rig import BOOK, Rig, begin, load, of, window
from tests.outfit.county import (
    CAMPAIGN,
    FINALE,
    JOEY,
    RIVAL,
    YOURS,
    ready_for_the_bank,
)

BANK = "/heist start bank"
pytestmark = pytest.mark.usefixtures("no_rivals")


def advised(match):
    return ask(lambda *seen: decide(*seen).move, match.game, match.view.seat, match.moves_made)


def walk_away(rig):
    """Everyone leaves with nothing."""
    events = rig.type(*rig.open("lead") * (not rig.career.view.bank.lead_all), BANK)
    while rig.job:
        events += rig.type("escape")
    return events


def assert_ended(rig, how):
    options, view = rig.console.as_json()
    assert (options, view["over"], view["ending"], view["next"]) == ([], True, how, None)
    assert "over" in rig.refusal("wait")
    rig.type("slot 1")
    text = load(shelf.slot(1)).console.opening().text
    assert prose().endings[how].headline in text and "It took" in text


def test_it_says_what_is_missing():
    assert "hold on" in begin().refusal(BANK)
    rig = ready_for_the_bank(begin())
    assert "stake" in rig.set(cash=FINALE.stake - 1).refusal(BANK)
    rig.story.note(blows=FINALE.blows - 1)
    assert "knocked back" in rig.set(cash=FINALE.stake).refusal(BANK)
    rig.story.note(blows=FINALE.blows)
    assert rig.set().career.view.step.key == "bank"
    rig.type(*(f"excuse {person}" for person in FINALE.usual_crew))
    assert "crew" in rig.refusal(BANK)


def test_typed_to_a_win_with_a_save_and_a_load_in_the_middle():
    for seed in range(20):
        rig = ready_for_the_bank(begin(seed=str(seed)))
        rig.type(BANK)
        assert rig.cash == 2 * FINALE.stake and rig.console.as_json()[1]["mode"] == "bank"
        rig.type(str(advised(rig.job)), "slot 2")
        twin = load(shelf.slot(2))
        for _ in range(4):
            line = str(advised(rig.job))
            assert twin.console.submit(line) == rig.console.submit(line)
        assert twin.state() == rig.state()
        while twin.job:
            twin.type(str(advised(twin.job)))
        if twin.career.view.over:
            break
    assert_ended(twin, "won")
    assert twin.career.view.record.bank_loot


def test_arrests_last():
    rig = ready_for_the_bank(begin(calm=False))
    rig.type(*(f"excuse {person}" for person in FINALE.usual_crew[2:]), "lead all", BANK)
    gone, stayed = FINALE.usual_crew[:2]
    rig.type("escape", "escape")
    while rig.job:
        moves = [str(option.command) for option in rig.job.options if not option.blocked]
        rig.type("end" if "end" in moves else moves[0])
    rig.days(FINALE.cools_for)
    view = rig.career.view
    assert view.desk.people[stayed].health == c.Health("jailed") and view.bank.crew == (gone,)


def test_a_failure_puts_the_bank_on_its_guard_and_the_last_one_ends_the_story():
    rig = ready_for_the_bank(begin())
    for _ in range(FINALE.tries - 1):
        assert of(walk_away(rig.set(cash=FINALE.stake)), "bank_failed")
        assert "on its guard" in rig.set(cash=FINALE.stake).refusal(BANK)
        rig.days(FINALE.cools_for)
    assert rig.career.view.desk.chair.heat and "last chance" in rig.read(f"forecast {BANK}")
    walk_away(rig)
    assert_ended(rig, "bank_holds")


def test_in_the_window():
    with window() as player:
        rig = ready_for_the_bank(Rig(player.career))
        rig.story.note(bank_tries=FINALE.tries - 1)
        rig.set()
        player.app.console.seat.refresh()
        player.tap("Next step", "Play every seat myself", "Rob the bank", "Do it anyway")
        match = rig.job
        while not match.view.over:
            player.settle()
            player.choose(next(o.command for o in match.options if o.command.verb == "escape"))
        player.settle()
        player.click(player.app.screen.buttons[0].rect.center)
        assert (
            isinstance(player.app.screen, CampaignEnding) and rig.career.view.ending == "bank_holds"
        )


def test_taken_over():
    rig = begin(calm=False)
    rig.story.world.put(STORY, Grip(CAMPAIGN.grip.takeover_at - 1, vendetta=True))
    rig.type("wait 30 days")
    assert rig.view.day == 8 and not rig.career.view.over
    while not rig.career.view.over:
        rig.type("wait 30 days")
    assert rig.view.day == 15
    assert_ended(rig, "taken_over")


def struck(rig, kind, target):
    desk = rig.story.desk
    orders.start(desk, RIVAL, crews.filled(desk, RIVAL, orders.drafted(desk, RIVAL, kind, target)))
    desk.world.change(RIVAL, c.Job, fires_in=1)
    while (job := desk.job(RIVAL)) and job.target == target and not rig.career.view.over:
        rig.type("wait 1 day")
    return rig


def test_shot():
    rigs = (struck(begin(luck="worst", seed=str(n), calm=False), "hit", JOEY) for n in range(20))
    assert_ended(next(rig for rig in rigs if not rig.story.desk.alive(JOEY)), "shot")


def test_driven_out():
    rig = begin(luck="worst", calm=False)
    desk = rig.story.desk
    last, *lost = desk.towns(YOURS)
    for town in lost:
        desk.world.change(town, c.Turf, owner=RIVAL)
    for person in desk.defenders(last):
        desk.world.put(person, c.Health("hurt", 9))
    assert_ended(struck(rig, "rampage", last), "driven_out")


def test_it_takes_the_secrets_of_three_houses_and_spare_holds_do_little():
    def held(house):
        wares = house.stock.values()
        return {BOOK.secrets[id].owner for ware in wares for id in BOOK.proves.get(ware.id, ())}

    assert all(
        sum(map(BOOK.clout, held(a) | held(b))) < FINALE.holds
        for a, b in combinations(BOOK.houses.values(), 2)
    )
    tension = total(ready_for_the_bank(begin(), spare=5).career.view.bank.tension)
    assert tension == -1
