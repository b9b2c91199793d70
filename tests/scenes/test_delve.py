"""The rules of a delve, on its starter map, and the undercroft's generator."""

from dataclasses import replace
from functools import cache

import msgspec
import pytest

from game.bots.scenes.delve import choose
from game.content.scenes import books
from game.contracts.delve import generate, pieces
from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.files import data_root
from game.play import scene_maps
from game.play.orders import Orders
from game.play.scene_session import SceneSession
from game.rules.scenes.delve import components as d
from game.rules.scenes.delve import faults
from game.rules.scenes.delve.numbers import DelveNumbers
from game.scene.components import PLAYER, SCENE, Place
from game.solver.scenes import solve

STARTER = data_root() / "maps" / "starter" / "delve.tmx"
NUMBERS = books.book("delve").numbers
MEANS = dict(zip(NUMBERS["tells"], NUMBERS["traps"], strict=True))
TELL = {trap.removeprefix("trap_"): tell for tell, trap in MEANS.items()}


@cache
def starter():
    return scene_maps.read(STARTER)


class Rig:
    """The starter, with no traps and a sleeping hunter unless a test puts them in."""

    def __init__(self, room="area_steps", hunter="", thief="rogue", **traps):
        self.game = SceneSession.start(starter(), Orders(thief, seed="test")).game
        self.state = state = self.game.state
        self.world = world = state.world
        world.put(SCENE, d.Tells(MEANS))
        for id in state.building.doorways:
            world.remove(id, d.Rigged)
            state.learn(id)
        for id, trap in traps.items():
            world.put(id, d.Rigged(TELL[trap]))
        world.put(PLAYER, Place(room))
        world.put("sexton", Place(hunter or "strongroom"))
        world.put("sexton", d.Hunting(hunter or "strongroom", pause=99, deaf=0 if hunter else 99))
        state.look_around()

    def play(self, *lines):
        """What happened, each event by its `how`."""
        events = [x for line in lines for x in self.game.apply(self.command(line))]
        return [getattr(event, "how", event.kind) for event in events]

    def command(self, line):
        return Command(*line.split())

    def forecast(self, line):
        return self.game.option(self.command(line)).forecast().best

    def noise(self, line):
        told = [x.values for x in self.forecast(line).happens if x.values["how"] == "noise"]
        return told[0]["amount"] if told else 0

    def dial(self, id):
        return self.game.view().dials[id].value

    def notes(self):
        return {note.key: note.values for note in self.game.view().notes}

    def flood(self, room, turns_left):
        self.state.raise_tide(self.state.until_deep(room) - turns_left)


def test_the_lamp_burns_unless_it_is_shuttered_and_costs_oil_to_light():
    rig, full = Rig(), NUMBERS["oil"]
    rig.play("wait", "shutter", "wait", "wait")
    assert (rig.dial("oil"), rig.dial("water")) == (full - 1, 3)
    rig.play("light")
    assert rig.dial("oil") == full - 1 - NUMBERS["flare"]


def test_a_lamp_that_has_run_dry_cannot_be_lit():
    rig = Rig()
    rig.world.put(PLAYER, d.Lantern(1))
    assert "lamp_dry" in rig.play("wait")
    with pytest.raises(Refused, match="not enough oil"):
        rig.play("light")


def test_the_dark_hides_tells_and_finds_but_not_a_cache_already_seen():
    rig = Rig(boiler_arch="bells")
    rig.play("shutter", "go coal_cellar")
    things = rig.game.view().things
    assert (things["boiler_arch"].marks, things["old_crate"].marks[0].key) == ((), "cache")
    with pytest.raises(Refused, match="needs the lamp"):
        rig.play("take old_crate")
    rig.play("light", "shutter", "take old_crate")
    assert [mark.key for mark in rig.game.view().things["boiler_arch"].marks] == ["tell"]


def test_darkness_water_and_coin_each_make_a_step_louder():
    rig, heard = Rig(), []
    for change in (
        lambda: None,
        lambda: rig.play("shutter"),
        lambda: rig.flood("coal_cellar", 2 * NUMBERS["stage"]),
        lambda: rig.world.change(PLAYER, d.Pack, coin=NUMBERS["clink"]),
    ):
        change()
        heard.append((rig.noise("go coal_cellar"), rig.noise("creep coal_cellar")))
    assert heard == [(2, 0), (3, 1), (4, 2), (5, 3)]


def test_a_warrior_breaks_a_wall_more_quietly_and_the_way_is_then_open():
    rogue, warrior = Rig("coal_cellar"), Rig("coal_cellar", thief="warrior")
    assert warrior.noise("break nailed_door") < rogue.noise("break nailed_door")
    with pytest.raises(Refused, match="no open way"):
        rogue.play("go lumber_room")
    rogue.play("throw area_steps", "break nailed_door", "go lumber_room")
    assert (rogue.state.here, rogue.state.pack.stones) == ("lumber_room", NUMBERS["stones"])


def test_plate_costs_a_turn_on_stairs_only_until_it_is_dropped():
    rig = Rig("boiler_room")
    rig.world.change(PLAYER, d.Pack, plate=(40, 90))
    assert [rig.forecast(f"go {to}").turns for to in ("coal_cellar", "stair_foot")] == [1, 3]
    rig.play("drop")
    assert (rig.forecast("go stair_foot").turns, rig.state.pack.worth) == (2, 90)


def test_the_water_fills_sunken_rooms_first_and_a_sluice_lowers_it():
    rig = Rig("boiler_room")
    rig.flood("wine_store", 0)
    assert [rig.state.depth(id) for id in ("wine_store", "stair_foot", "boiler_room")] == [3, 2, 0]
    before = rig.dial("water")
    rig.play("break drain_hatch")
    assert rig.dial("water") == before + 2 - NUMBERS["drained"]


def test_deep_water_takes_plate_and_then_drowns_as_the_forecast_says():
    rig = Rig("wine_store")
    rig.world.change(PLAYER, d.Pack, plate=(50,))
    rig.flood("wine_store", 1)
    assert "plate_sank" in rig.play(*["wait"] * NUMBERS["breath"])
    assert rig.forecast("wait").ends == "drowned"
    rig.play("wait")
    assert rig.game.view().ending.outcome == "drowned"


@pytest.mark.parametrize(
    ("trap", "oil", "water"), [("blade", 8, 0), ("floodgate", 0, 6), ("dead", 0, 0)]
)
def test_an_unread_trap_goes_off_underfoot_and_teaches_its_tell(trap, oil, water):
    rig = Rig(coal_arch=trap)
    rig.play("go coal_cellar")
    assert (rig.dial("oil"), rig.dial("water")) == (NUMBERS["oil"] - 1 - oil, 1 + water)
    assert rig.state.known_trap(TELL[trap]) == f"trap_{trap}"


def test_a_tell_once_read_is_stepped_round_everywhere_but_not_in_the_dark():
    rig = Rig(coal_arch="bells", boiler_arch="bells")
    happened = rig.play("read coal_arch", "go coal_cellar", "go boiler_room")
    assert (happened.count("stepped_round"), rig.state.turn) == (2, 5)
    assert "trap_bells" in rig.play("shutter", "go coal_cellar")


def test_the_last_tell_follows_from_the_others():
    rig = Rig(coal_arch="blade")
    rig.world.change(SCENE, d.Tells, learnt=(TELL["bells"], TELL["dead"]))
    assert {"missed", "deduced"} <= set(rig.play("spring coal_arch"))
    assert rig.dial("oil") == NUMBERS["oil"] - 1


def test_the_hunter_gives_a_turn_of_warning_then_mauls_and_the_second_time_kills():
    rig = Rig(hunter="boiler_room")
    rig.world.change(PLAYER, d.Pack, jewels=100)
    assert "heard" in rig.play("go coal_cellar")
    assert rig.state.room_of("sexton") == "boiler_room"
    assert "mauled" in rig.play("wait")
    assert (rig.state.pack.worth, rig.game.view().over) == (50, False)
    rig.play(*["wait"] * NUMBERS["fed"], "take old_crate")
    assert rig.game.view().ending.outcome == "taken"


def test_a_silent_step_passes_the_hunter_and_a_loud_one_does_not():
    assert "mauled" not in Rig(hunter="coal_cellar").play("creep coal_cellar", "creep boiler_room")
    assert "mauled" in Rig(hunter="coal_cellar").play("go coal_cellar")


def test_a_stone_draws_the_hunter_past_and_a_trap_holds_it():
    rig = Rig("coal_cellar", hunter="boiler_room", coal_arch="blade")
    happened = rig.play("throw area_steps", "wait", "wait", "take old_crate")
    told = [how for how in happened if how in ("lured", "passes", "trapped", "mauled")]
    assert told == ["lured", "passes", "trapped"]


def test_a_long_walk_stops_where_the_hunter_is_first_heard():
    rig = Rig(hunter="wine_store")
    assert "halts" in rig.play("creep stair_foot")
    assert rig.state.here == "boiler_room"


@pytest.mark.parametrize(
    ("cuts", "haul", "outcome", "takings"),
    [(3, 10, "wall", ("vault_wall",)), (2, 200, "rich", ()), (2, 199, "thin", ())],
)
def test_climbing_out_wins_with_the_wall_or_the_wanted_haul(cuts, haul, outcome, takings):
    rig = Rig("strongroom")
    rig.world.change(PLAYER, d.Pack, jewels=haul)
    rig.play(*["mark steel_wall"] * cuts, "go area_steps", "leave")
    ending = rig.game.view().ending
    assert (ending.outcome, ending.haul, ending.takings) == (outcome, haul, takings)
    assert ending.score == haul + NUMBERS["wall_score"] * len(takings)


def test_games_that_differ_only_in_what_is_unknown_give_the_same_replies():
    one, other = Rig(coal_arch="bells"), Rig(coal_arch="bells", boiler_arch="blade")
    other.world.put(SCENE, d.Tells(dict(zip(MEANS, reversed(MEANS.values()), strict=True))))
    other.world.put("old_crate", d.Stocked("jewels", 999))
    other.world.put("sexton", Place("stair_foot"))
    other.world.put("sexton", d.Hunting("area_steps", called=True))

    def replies(game):
        return game.view(), [(o.command, o.blocked or o.forecast()) for o in game.options()]

    assert replies(one.game) == replies(other.game)


def test_the_coin_that_makes_steps_louder_is_forecast_to():
    def foretold(amount):
        rig = Rig("coal_cellar")
        rig.world.put("old_crate", d.Stocked("coin", amount))
        told = {x.values["how"]: x.values["amount"] for x in rig.forecast("take old_crate").happens}
        rig.play("take old_crate")
        return told.get("clinks"), rig.noise("go area_steps")

    assert [foretold(NUMBERS["clink"] - 1), foretold(NUMBERS["clink"])] == [(None, 2), (3, 3)]


def test_the_notebook_lists_a_cache_from_when_it_is_seen_until_it_is_emptied():
    rig = Rig()
    rig.world.put("old_crate", d.Stocked("plate", 70))
    assert "plate" not in rig.notes()
    rig.play("go coal_cellar", "go area_steps")
    assert rig.notes()["plate"] == {"amount": 70, "room": "coal_cellar"}
    rig.play("go coal_cellar", "take old_crate")
    assert "plate" not in rig.notes()


def test_only_the_goals_are_noted_once_it_is_over():
    rig = Rig()
    rig.play("leave")
    assert list(rig.notes()) == ["wall", "haul"]


def test_the_hint_beside_the_hunter_is_to_keep_still_even_after_creeping():
    rig = Rig(hunter="coal_cellar")
    rig.play("creep coal_cellar")
    assert rig.game.view().hint.key == "beside"


def test_a_trap_that_holds_the_hunter_out_of_earshot_is_heard_but_not_placed():
    rig = Rig(hunter="strongroom", strongroom_arch="blade")
    rig.world.put("sexton", d.Hunting("stair_foot", called=True))
    assert "far_crash" in rig.play("wait")
    assert "sexton" not in rig.game.view().people


@pytest.mark.parametrize(
    ("numbers", "level", "fault"),
    [
        ({"flair": 2}, {}, "`flair`. Did you mean flare?"),
        ({}, {"stone": 1}, "`stone`. Did you mean stones?"),
        ({"clink": 0}, {}, ">= 1 - at `$.clink`"),
        ({"finds": ["gold"]}, {}, "'gold'"),
    ],
)
def test_a_number_that_is_misspelt_or_unusable_is_named(numbers, level, fault):
    book = books.book("delve")
    book = msgspec.structs.replace(book, numbers=NUMBERS | numbers, levels={"2": level})
    with pytest.raises(FileFault, match=r"rules\.toml") as raised:
        book.numbers_as(DelveNumbers, 2, {})
    assert fault in str(raised.value)


def test_a_hot_spot_with_contents_must_be_a_cache():
    setting = starter().setting
    box = setting.entries["deed_box"]
    entries = {**setting.entries, "deed_box": box._replace(says={**box.says, "use": "nothing"})}
    found = faults.faults(replace(setting, entries=entries))
    assert [(id, why.key) for id, why in found] == [("deed_box", "delve.not_a_cache")]


def test_a_save_whose_hunter_is_nowhere_is_refused():
    rig = Rig()
    faults.check(rig.state)
    rig.world.remove("sexton", Place)
    with pytest.raises(ValueError, match="do not fit"):
        faults.check(rig.state)


def test_the_starter_can_be_won():
    assert solve(SceneSession.start(starter(), Orders(seed="test")).game, choose).commands


def test_a_map_is_told_all_of_its_faults():
    setting = starter().setting
    building = setting.building
    doors = [door for id, door in building.doorways.items() if id != "nailed_door"]
    building = type(building)(building.rooms.values(), doors)
    broken = replace(setting, building=building, start="stair_foot", spots={})
    assert [(id, why.key) for id, why in faults.faults(broken)] == [
        ("lumber_room", "delve.cut_off"),
        ("stair_foot", "delve.start_not_on_top"),
        ("", "delve.no_wall"),
    ]


@pytest.mark.parametrize("seed", "abc")
def test_a_generated_delve_has_four_levels_and_a_wall_that_needs_no_digging(seed):
    state = SceneSession.start(scene_maps.site("undercroft", seed), Orders(seed=seed)).game.state
    levels = [state.level(room) for room in state.building.rooms]
    assert sorted(levels) == [level for level in (1, 2, 3, 4) for _ in range(pieces.ROOMS)]
    wall = state.room_of("steel_wall")
    assert state.level(wall) == 4
    assert 10 <= state.distance(state.here, wall) < 30


def test_a_seed_always_gives_the_same_map_and_another_seed_a_different_one():
    assert generate("a") == generate("a") != generate("b")


def test_a_piece_with_no_place_for_stairs_is_told_so():
    classes = {name: kind for name, kind in pieces.vocabulary().items() if name != "Stairs"}
    with pytest.raises(FileFault, match="needs one Stairs"):
        pieces.read_chamber(pieces.folder() / "rooms" / "rat_run.tmx", classes)
