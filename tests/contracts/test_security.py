"""From security 2 a contract is the same building with more in it."""

from functools import cache

import pytest

from game.content import catalogue
from game.contracts.book import book
from game.contracts.kit import kit
from game.contracts.security import securing
from game.contracts.security.proving import ANYONE, clean_run, terms_for
from game.contracts.security.twists import TWISTS
from game.play import contracts
from game.play.orders import Orders
from game.play.session import Session
from game.rules.burglary.game import Burglary
from game.solver.check import faults

RULES = catalogue.rulebook()


@cache
def house(security=1):
    return contracts.seeded("test", 2, security)


def contents(site):
    target = site.target
    things = target.things, target.building.doorways, target.people, target.escalations
    return *things, target.facts, target.cadence, target.briefing, target.twists


@pytest.mark.parametrize("security", (2, 3))
def test_it_is_the_same_building_with_more_in_it(security):
    plain, target = house().target, house(security).target
    assert (target.title, target.building.rooms) == (plain.title, plain.building.rooms)
    assert {item.id for item in plain.prizes} <= {item.id for item in target.prizes}
    assert len(target.people) > len(plain.people)
    assert all(step.text for step in target.escalations.values())
    assert len(target.twists.split(", ")) in book().security.levels[security - 2].twists
    assert f"{target.cadence} turns" in target.facts["patrol"].text
    assert contents(house(security).at(1, RULES)) == contents(house())


def test_every_class_can_make_the_run_that_was_found():
    target = house(2).target
    thief, commands = clean_run(target, 2)
    assert thief is ANYONE
    for id in RULES.classes:
        game = Burglary(target, terms_for(target, RULES.recruit(id, 5, 2), 2), RULES)
        for command in commands:
            game.apply(command)
        assert (game.outcome().kind, game.outcome().everything) == ("clean", True), id
        assert 1.5 * game.outcome().turns <= target.cadence


@pytest.mark.parametrize("twist", TWISTS)
def test_each_twist_makes_a_sound_house_and_is_told(twist, monkeypatch):
    monkeypatch.setattr(securing, "_draw_twists", lambda chance, counts: [twist])
    site = next(securing.drafts(house(), 2))
    target, wording = site.target, book().security.twists[twist]
    assert not faults(site)
    assert target.twists == wording.name
    assert wording.name in [fact.label for fact in target.facts.values()]
    told = (*target.facts.values(), *target.escalations.values(), *target.things.values())
    assert "{" not in target.briefing + "".join(thing.text for thing in told)
    switches = {spot.room for spot in target.spots.values() if spot.works == "switch"}
    rounds = [p.round for p in target.people.values() if not p.away]
    assert not switches & {stop.room for round in rounds for stop in round}


@pytest.mark.parametrize(("saved", "asked"), [(1, 2), (3, 2)])
def test_a_loaded_contract_gets_the_twists_of_another_level(saved, asked):
    save = Session.start(house(saved), Orders(security=saved)).to_save()
    site = Session.from_save(save, "a save").site
    again = Session.start(site, Orders(security=asked)).site
    assert contents(again) == contents(house(asked))
    assert all(again.tiles.tile(item.gid) for item in again.tiles.objects() if item.gid)


def test_an_export_holds_its_level_and_the_plain_house(tmp_path):
    site = catalogue.site(str(contracts.export(house(3), tmp_path / "mine.tmx")))
    assert contents(site) == contents(house())
    assert contents(site.at(3, RULES)) == contents(house(3))


def test_an_escalation_may_have_no_words(monkeypatch):
    for does in book().security.escalations:
        monkeypatch.setitem(book().security.escalations, does, ("",))
    assert next(securing.drafts(house(), 3)).target.escalations


def test_the_data_names_only_what_exists():
    data = book().security
    assert data.twists.keys() == TWISTS.keys()
    for thing in (*data.props.values(), *data.things.values()):
        kit().fitting(thing.picture)
