"""Spending a secret, clout, favours, and what a seed deals."""

import gzip
from pathlib import Path

import pytest

from game.bots.campaign import secrets as weighed
from game.bots.campaign.office import Office
from game.content.campaign.scenario import shipped_scenario
from game.rules.city import components as c
from game.rules.city import houses
from game.rules.outfit.components import Health
from game.saves import shelf
from tests.campaign.rig import BOOK, LADY, TOM, VILLA, Rig, begin, load, of, said, window
from tests.outfit.county import EVIDENCE, FINALE, chair, ready_for_the_bank

SCRIPT = shipped_scenario().script
LORD, HANLON, OX = "lord_ashworth", "fuse_hanlon", "ox_brannigan"
PREBANK = Path(__file__).parents[1] / "saves/fixtures/played/campaign_prebank_1.json.gz"


def clout(rig):
    return rig.career.view.bank.needs[0].have


def struck(rig, person):
    rig.city.mark_person(person, "struck")
    return rig.set()


@pytest.mark.parametrize(
    "line", ["publish correspondence", "hand correspondence to lord", "give back correspondence"]
)
def test_each_way_ends_the_hold_for_good_and_survives_a_save(line):
    rig = begin().holding("correspondence", "circus_poster")
    rig.type(line, "slot 1")
    rig = load(shelf.slot(1))
    assert not rig.stash and LADY not in rig.holding("admiralty_chart").view.held
    assert "spent" in rig.refusal("lean on lady") and "spent" in rig.refusal("scout lady")


def test_every_way_of_every_thread_does_what_its_card_says():
    assert len({thread.says for thread in SCRIPT.threads.values()}) >= 30
    rig = begin()
    rig.city.mark("tom_past")
    start = rig.career.game.snapshot()
    for id, thread in SCRIPT.threads.items():
        rig.career.game.restore(start)
        rig.holding(BOOK.secrets[id].evidence)
        way, had, cash = rig.career.view.story.secrets[id].ways[1], clout(rig), rig.cash
        assert thread.says in said(rig.type(str(way.command)))
        after = rig.career.view
        assert (clout(rig) - had, rig.cash - cash) == (way.clout, way.effects.cash), id
        assert after.record.blows == way.blow and thread.to in after.story.owing, id


def test_hanlons_log_brings_ox_and_is_a_blow_that_kills_nobody():
    rig = begin().holding("shotfirers_log")
    rig.type("hand log to ox")
    view = rig.career.view
    assert [view.desk.people[id].member.outfit for id in (OX, HANLON)] == ["lamps", ""]
    assert view.record.blows == 1 and not view.record.killed and view.grip < 32


def test_the_diggers_close_ranks_after_a_disgrace_or_a_defection():
    rig = begin().holding(*(EVIDENCE[id] for id in ("sid_marr", "moss_tully", "coker_nell")))
    assert of(rig.type("publish sid"), "blow_counted")[0].how == "disgrace"
    assert "closed ranks" in rig.read("pinboard")
    assert of(rig.type("publish moss"), "blow_counted")[0].how == "closed"
    rig.days(SCRIPT.rules.spending.quiet_days)
    assert of(rig.squeeze("nell", "seat"), "blow_counted")[0].how == "defection"
    assert rig.career.view.record.blows == 2


def test_the_bots_weighing_picks_each_way_somewhere():
    def best(rig, id):
        office, secret = Office(rig.career, "quiet"), rig.career.view.story.secrets[id]
        worth = {w.command.verb: weighed.worth(office, secret.owner, w) for w in secret.ways}
        return max(worth | {"keep": 0}, key=(worth | {"keep": 0}).get)

    assert best(begin(cash=900).holding("correspondence"), "lady_ashworth_affair") == "keep"
    assert best(struck(begin().holding("circus_poster"), LADY), "lady_ashworth_knives") == "return"
    assert best(begin().holding("shotfirers_log"), "fuse_hanlon_count") == "hand"
    assert best(begin().holding("speech_exercises"), "sid_marr_stammer") == "publish"


def test_nobodies_do_not_open_the_bank():
    nobodies = [evidence for id, evidence in EVIDENCE.items() if not BOOK.clout(id)]
    rig = begin(cash=FINALE.stake).holding(*nobodies)
    assert len(rig.view.held) >= 20 and "clout" in rig.refusal("/heist start bank")
    assert not ready_for_the_bank(begin()).offer("/heist start corvane_mutual").blocked


def test_someone_who_has_struck_back_helps_with_nothing_until_given_their_secret():
    rig = begin().holding("correspondence")
    rig.type("hit sid", "fill", "start")
    assert "alibi" in rig.read("action") and f"arrange word {LADY}" in rig.open()
    struck(rig, LADY)
    assert "alibi" not in rig.read("action") and f"arrange word {LADY}" not in rig.open()
    rig.type("lean on lady")
    assert not clout(rig) and "struck back" in rig.refusal("demand favour")
    rig.type("return correspondence", "favour lady")
    assert clout(rig) == 2 and "weekend" in rig.read("action")


def test_a_released_save_keeps_the_terms_that_it_was_played_under(tmp_path):
    (path := tmp_path / "old.json").write_bytes(gzip.decompress(PREBANK.read_bytes()))
    rig = load(path)
    rig.type("slot 1")
    assert load(shelf.slot(1)).type("/heist start bank")


def test_a_demands_odds_depend_on_what_is_asked():
    rig = begin(bounty=50).holding("warren_ledger", EVIDENCE["captain_thomas"])
    rig.type("lean on captain")
    asked = (f"fact {VILLA}", "money", "pardon", "seat")
    odds = [rig.offer(f"demand {what}").forecast().odds for what in asked]
    assert odds == sorted(set(odds), reverse=True)


def test_each_of_the_main_people_has_a_favour_that_changes_something_once():
    assert SCRIPT.notables.keys() == BOOK.rules.clout.keys() and len(SCRIPT.notables) >= 20
    rig = begin(calm=False, notoriety=9).holding("betting_slip")
    rig.type("hit sid", "fill", "start")
    rig.days(20)
    rig.squeeze("otto")
    rig.story.desk.world.put("silas", Health("hurt", 9))
    rig.story.desk.world.put("felix", Health("jailed"))
    chair(rig, heat=20, nerve=10).change(c.house_id(VILLA), c.Dossier, robberies=1)
    start, seen = rig.career.game.snapshot(), set()
    for id in SCRIPT.notables.keys() - {"colonel_strake"}:
        rig.career.game.restore(start)
        rig.city.mark_person(id, "owes")
        assert of(rig.set().type(f"favour {id}"), "favour_done"), id
        rig.refusal(f"favour {id}")
        view = rig.career.view
        city = view.city
        pressure = city.people["otto"].pressure
        seen.add(
            repr(
                (
                    view.desk,
                    view.grip,
                    view.story.in_force,
                    view.story.leaks,
                    pressure,
                    city.standing,
                    city.craft,
                    city.targets,
                )
            )
        )
    assert len(seen) == len(SCRIPT.notables) - 1


def test_the_seed_deals_the_secrets_but_not_the_villas():
    def dealt(seed):
        city = begin(seed=seed).city
        stocks = {id: houses.stock(city, house).values() for id, house in BOOK.houses.items()}
        return {id: {ware.id for ware in wares if ware.evidence} for id, wares in stocks.items()}

    one, other = dealt("one"), dealt("other")
    assert one == dealt("one")
    assert [id for id in one if one[id] == other[id]] == [VILLA]
    assert len(set().union(*one.values())) == 3 * len(one)


def test_a_robbed_house_goes_up_a_level_and_gadgets_go_along():
    rig = begin(cash=500).knowing()
    assert of(rig.rob(), "security_raised") and rig.villa.security == 2
    rig.type("buy smoke", "buy cosh", "buy wedge", "buy mirror")
    assert "3 gadgets" in rig.refusal("pack mirror")
    rig.type("unpack cosh", "pack mirror")
    assert all(words in rig.read("plan villa") for words in ("Security 2", "smoke pellet"))
    rig.days(15)
    terms = rig.go_in().game.terms
    assert (terms.security, terms.kit) == (2, ("smoke", "wedge", "mirror"))
    rig.type("sneak servant_entrance", "slot 1")
    assert load(shelf.slot(1)).state() == rig.state()


@pytest.mark.parametrize("id", BOOK.houses)
def test_every_house_opens_at_every_level_when_emptied_and_restocked(id):
    rig, house = begin(), BOOK.houses[id]
    for level in (2, 3):
        changed = houses.shelves(rig.city, house).changed
        houses.carry_off(
            rig.city,
            house,
            dict.fromkeys([*house.stock, *(w.id for w in changed.values() if w)], 1),
        )
        rig.city.change_dossier(id, robberies=level - 1, favours=("key", "guard"))
        assert rig.career.plan(id, "mon").view.security == level
        houses.restock(rig.city, house)
        rig.city.mark(f"extras:{id}:{level}")
        assert rig.career.plan(id, "mon").view.security == level


def test_in_the_window_a_secret_is_spent_from_the_pinboard_and_evidence_is_folded_away():
    with window() as player:
        rig = Rig(player.career).holding("correspondence", "officer_pin", "warren_ledger")
        player.app.console.seat.refresh()
        player.tap("PINBOARD", "The Thursday letters", "Hand it to Lord Ashworth", "Do it anyway")
        assert rig.view.visit.person == LORD and rig.career.view.story.owed == (LORD,)
        assert not any(one.label.startswith("Show the ") for one in player.app.screen.buttons)
        player.tap("Show them something…", "Show the officer's pin")
        assert "road was wet" in player.app.screen._said(LORD)[0] and TOM in rig.view.held


def test_a_letter_that_comes_during_a_call_is_not_put_in_the_hosts_mouth():
    with window() as player:
        rig = Rig(player.career).change(c.BOSS, c.Clock, hours=29)
        rig.change(LADY, c.Pressure, level=3, eases_in=9, strikes_in=1)
        player.app.console.seat.refresh()
        player.command("talk to lord")
        page, note = player.app.screens
        assert note.speaker == LADY and "left eye" not in " ".join(page._said(LORD))
        assert page._said(LORD)[0] not in " ".join(line.text for line in note.lines)
