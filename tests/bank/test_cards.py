"""Every effect does what its words say, and every card can be played."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.content.bank.box import shipped_box
from game.rules.bank import components as c
from game.rules.bank.box import Choice, Effect
from game.rules.bank.effects import EFFECTS
from game.rules.bank.finale.boons import BOONS
from game.text.bank import describe
from game.text.bank.narrator import narrate
from game.text.bank.prose import prose
from tests.bank.rigging import HARMLESS, Rig, card, of_kind

BOX = shipped_box()


def busy(**kwargs):
    """Two doors in, with a hidden friend at the entrance and something for any effect to change."""
    rig = Rig(**kwargs).track(5)
    rig.put(rig.path[-1]).stash(chips=5)
    rig.put(rig.entrance, seat=1, loot=9, hidden=True)
    rig.put(rig.path[2], loot=6).stash(chips=5)
    return rig.guard(rig.path[1]).guard(rig.path[-1], awake=True)


def depth(rig, room):
    return rig.table.layout.depth(room)


def loots(rig):
    return [robber.loot for robber in rig.view.robbers]


def here(rig):
    return rig.view.rooms[rig.path[2]]


DOES = {
    "complication": lambda rig: of_kind(rig.table.events, "complication_drawn"),
    "tension": lambda rig: rig.view.tension == 6,
    "calm": lambda rig: rig.view.tension == 4,
    "hasten": lambda rig: rig.view.tension == 6,
    "lose": lambda rig: loots(rig) == [5, 9],
    "pay": lambda rig: loots(rig) == [5, 9],
    "lose_half": lambda rig: loots(rig) == [3, 9],
    "gain": lambda rig: loots(rig) == [7, 9],
    "crew_loses": lambda rig: loots(rig) == [5, 8],
    "richest_loses": lambda rig: loots(rig) == [6, 8],
    "slow": lambda rig: rig.view.action_points == 2,
    "end_turn": lambda rig: rig.view.seat == 1 and not rig.me.owed,
    "slow_next": lambda rig: (rig.view.action_points, rig.view.robbers[1].owed) == (3, 1),
    "slow_crew": lambda rig: (rig.view.action_points, rig.view.robbers[1].owed) == (2, 1),
    "held": lambda rig: rig.me.held,
    "hidden": lambda rig: rig.me.hidden,
    "expose": lambda rig: not rig.view.robbers[1].hidden,
    "retreat": lambda rig: depth(rig, rig.me.room) == 1,
    "stray": lambda rig: depth(rig, rig.me.room) == 3,
    "summon": lambda rig: depth(rig, rig.view.robbers[1].room) == 1,
    "reveal": lambda rig: rig.view.building.within(rig.me.room, 1) <= rig.view.rooms.keys(),
    "lock_mechanical": lambda rig: here(rig).lock == "mechanical",
    "lock_electric": lambda rig: here(rig).lock == "electric",
    "lock_all": lambda rig: rig.view.rooms[rig.path[-1]].lock == BOX.tiles["vault"].lock,
    "spoil": lambda rig: (here(rig).chips, rig.view.rooms[rig.path[-1]].chips) == (4, 5),
    "spoil_all": lambda rig: (here(rig).chips, rig.view.rooms[rig.path[-1]].chips) == (4, 4),
    "bar_exit": lambda rig: rig.view.rooms[rig.entrance].barred,
    "guard_here": lambda rig: rig.view.guards["guard_4"] == c.Guard(rig.me.room),
    "guard_enters": lambda rig: rig.view.guards["guard_4"] == c.Guard(rig.entrance, awake=True),
    "wake": lambda rig: rig.view.guards["guard_1"].awake,
    "guards_hunt": lambda rig: rig.view.guards["guard_2"].room != rig.path[-1],
    "guard_dozes": lambda rig: not rig.view.guards["guard_3"].awake,
    "guard_stalls": lambda rig: rig.view.guards["guard_3"].distracted,
    "guard_leaves": lambda rig: "guard_3" not in rig.view.guards,
    "guard_sent": lambda rig: rig.view.guards["guard_3"].room != rig.me.room,
}


@pytest.mark.parametrize("kind", EFFECTS)
def test_an_effect_does_what_it_says(kind):
    rig = busy(guard_card=card(kind)).face_guard()
    rig.play("choose 1")
    assert DOES[kind](rig)
    assert describe.effects([Effect(kind, 2)]).endswith(".")


def test_no_wording_is_left_without_its_effect():
    assert prose().effects.keys() == {*EFFECTS, *BOONS, "nothing"}


def test_after_the_alarm_hasten_takes_from_the_countdown_and_calm_gives_nothing_back():
    rig = Rig(guard_card=card(("hasten", 2), "calm"), countdown_per_tension=0)
    rig.track(14, countdown=5).face_guard().play("choose 1")
    assert (rig.view.tension, rig.view.countdown) == (14, 3)


def test_a_barred_exit_opens_as_the_round_ends():
    rig = Rig(guard_card=card("bar_exit", "guard_leaves")).face_guard()
    rig.play("choose 1")
    assert "barred" in rig.refused("escape")
    rig.end_round()
    rig.play("escape")


def test_there_are_ten_complications_to_a_level_each_with_its_own_effect():
    cards = BOX.complications.values()
    assert Counter(card.level for card in cards) == {1: 10, 2: 10, 3: 10}
    assert len({frozenset(card.effects) for card in cards}) == 30
    assert len({card.title for card in cards}) == 30


def test_the_level_follows_the_thirds_of_the_track():
    def level(tension):
        rig = Rig(4, loot_tension=0).stash().track(tension, countdown=5 if tension == 18 else None)
        return of_kind(rig.play("loot", 1, 1, 1), "complication_drawn")[0].card[-1]

    assert "".join(map(level, range(19))) == "1" * 6 + "2" * 6 + "3" * 7


def test_a_deck_is_drawn_to_its_end_before_it_is_shuffled_again():
    table, deck = Rig().table, list("abcdefghij")
    laps = [[table.draw("deck", deck) for _ in deck] for _ in range(2)]
    assert sorted(laps[0]) == sorted(laps[1]) == deck and laps[0] != laps[1]


@pytest.mark.parametrize("id", BOX.complications)
def test_a_complication_plays_and_changes_the_table(id):
    def bust(deck):
        rig = busy(complications=deck)
        events = rig.play("loot", 1, 2, 2)
        told = narrate(rig.seat, events)
        return rig.match.game.snapshot(), " ".join(line.text for line in told)

    after, told = bust({id: replace(BOX.complications[id], level=2)})
    assert after != bust(HARMLESS)[0]
    assert BOX.complications[id].title in told


def test_there_are_at_least_twelve_guard_cards():
    assert len(BOX.guard_cards) >= 12


@pytest.mark.parametrize("id", BOX.guard_cards)
def test_a_guard_cards_three_choices_differ_and_follow_their_odds(id):
    rig = busy(guard_card=BOX.guard_cards[id]).face_guard()
    start, outcomes = rig.match.game.snapshot(), []
    for number, choice in enumerate(BOX.guard_cards[id].choices, 1):
        passes, ends = 0, []
        for die in range(1, 7):
            rig.match.game.restore(start)
            odds = rig.option(f"choose {number}").forecast().odds
            events = rig.play(f"choose {number}", *[die] * bool(choice.roll))
            assert choice.label in narrate(rig.seat, events)[0].text
            passes += events[0].passed
            ends.append(rig.match.game.snapshot())
        assert odds == pytest.approx(passes / 6)
        assert ends not in outcomes
        outcomes.append(ends)


def test_a_choice_is_worded_from_its_data():
    choice = Choice("", (Effect("tension", 2),), 4, (Effect("guard_leaves"),), ())
    said = "+2 tension. Roll 4+: The guard is gone for good. Otherwise: Nothing happens."
    assert describe.choice(choice) == said
