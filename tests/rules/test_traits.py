"""What a person does follows from their traits, and a thief is an entity like any other."""

from msgspec.structs import replace

from game.content import catalogue
from game.core.command import Command
from game.core.dice import Dice
from game.rules.burglary.game import Burglary
from game.rules.burglary.intruder import Intruder
from game.rules.burglary.target import Terms
from game.rules.burglary.traits import Grabs, Hears, Patrols, PersonKind, Sees
from game.testing import guard, house, item, play, resident, spot, start
from tests.helpers import kinds


def with_a_dog(role, *parts):
    rules = catalogue.rulebook()
    roles, toughness = rules.people.roles | {"dog": role}, rules.people.toughness | {"dog": 1}
    rules = replace(rules, people=replace(rules.people, roles=roles, toughness=toughness))
    target = house(resident("dog", "study", role="dog"), spot("box", "hall", opens="lid"), *parts)
    terms = Terms(rules.recruit("rogue"), "thu", tuple(target.facts), Dice("", "best"))
    return Burglary(target, terms, rules)


def test_a_dog_made_only_of_data_hears_comes_and_bites_in_the_dark():
    game = with_a_dog(PersonKind(Sees(lantern=True), Hears(), Patrols(), grabs=Grabs()))
    told = kinds(play(game, "sneak hall", "douse hall_lamp", "pry box", *["wait"] * 3))
    assert told.index("stirred") < told.index("seen") < told.index("caught")
    assert game.view().thief.held_by == "dog"


def test_one_that_does_not_hear_stays_put_and_one_that_does_not_see_is_harmless():
    deaf = with_a_dog(PersonKind(Sees(), patrols=Patrols()))
    assert "stirred" not in kinds(play(deaf, "sneak hall", "pry box", "wait", "wait"))
    blind = with_a_dog(PersonKind(hears=Hears(), patrols=Patrols()))
    told = kinds(play(blind, "sneak hall", "pry box", *["wait"] * 3))
    assert "spotted" in told and "seen" not in told


def test_a_second_thief_has_a_place_a_bag_and_onlookers_of_their_own():
    game = start(house(item("ring", "hall", value=9), guard("attic")))
    game._crew.append(Intruder(game._job, "@second", game.terms.thief))
    for line in ("sneak hall", "take ring", "walk attic"):
        events = game.apply(Command.parse(line), seat=1)
    assert "seen" in kinds(events)
    first, second = game.view(0), game.view(1)
    assert (first.room, first.carrying) == ("street", ())
    assert (second.room, second.carrying) == ("attic", ("ring",))


def test_a_guard_from_whom_the_watch_takes_the_thief_looks_again():
    game = start(house(guard("hall", id="watchman")))
    play(game, "walk hall", "wait", "wait")
    assert game.view().thief.held_by == "watchman"
    events = []
    while not game.view().watch:
        events = play(game, "sheathe" if game.view().thief.armed else "draw")
    assert [event.person for event in events if event.kind == "seen"] == ["watch", "watchman"]
