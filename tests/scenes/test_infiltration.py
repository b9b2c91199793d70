"""The rules of an infiltration, on the Mutual with its staff put where each test wants them."""

from pathlib import Path

import pytest

from game.bots.scenes import learner
from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.play import scene_maps
from game.play.orders import Orders
from game.play.scene_session import SceneSession
from game.rules.scenes.infiltration import KIND
from game.rules.scenes.infiltration import components as c
from game.rules.scenes.infiltration.components import GUARD, KEY, VAULT
from game.scene.components import PLAYER, SCENE, Clock, Place
from game.solver.scenes import solve

MAPS = Path(__file__).parents[2] / "maps"
STARTER = MAPS / "starter" / "infiltration.tmx"
SECRETS = c.BankSecrets("pell", 20, "green_cabinet", "tubb", "livery")


@pytest.fixture(scope="module")
def site():
    return scene_maps.site("mutual_by_day")


class Day:
    """Everyone stays on the street, and knows no faces, unless they are given a round."""

    def __init__(self, site, room, outfit="overcoat", clues=(), thief="rogue", **rounds):
        self.game = SceneSession.start(site, Orders(thief, seed="test")).game
        self.state, self.world = self.game.state, self.game.state.world
        for id in self.state.rounds:
            self.state.rounds[id] = stops = rounds.get(id, "street").split()
            self.world.put(id, c.OnRound(0))
            self.world.put(id, Place(stops[0]))
            self.world.remove(id, c.KnowsFaces)
        self.game._copy.state.rounds = self.state.rounds
        self.world.put(SCENE, SECRETS)
        if outfit != "overcoat":
            self.world.put(PLAYER, Place(self.state.room_of(outfit)))
            self.play(f"wear {outfit}")
            self.world.put(SCENE, Clock(0))
            for id, stops in self.state.rounds.items():
                self.world.put(id, c.OnRound(0))
                self.world.put(id, Place(stops[0]))
        self.world.put(PLAYER, Place(room))
        self.world.change(PLAYER, c.Cover, clues=clues)
        for id in filter(None, map(self.state.target, c.PRIZES)):
            self.state.learn(id)
        self.state.look_around()

    def play(self, *lines):
        """What the last of them brought about."""
        for line in lines:
            events = self.game.apply(Command(*line.split()))
        return [event.how for event in events if hasattr(event, "how")]

    def refusal(self, line):
        with pytest.raises(Refused) as no:
            self.play(line)
        return no.value.args[0].key.removeprefix("infiltration.")

    def forecast(self, line):
        return self.game.option(Command(*line.split())).forecast().best

    def foretold(self, line):
        return [one.values["how"] for one in self.forecast(line).happens]

    @property
    def doubt(self):
        return self.state.cover.doubt


def test_the_wrong_clothes_are_challenged_as_forecast_and_nothing_else_can_be_done(site):
    day = Day(site, "hall", pell="counting_house")
    assert day.forecast("go counting_house").dials == {"closing": 1, "doubt": 2}
    assert day.play("go counting_house") == ["met", "trespass"]
    assert (day.doubt, day.refusal("go hall")) == (2, "answer_first")
    assert {"wear", "take", "read"}.isdisjoint(o.command.verb for o in day.game.options())
    assert day.play("explain", "wait") == []
    assert (day.doubt, day.state.turn) == (2, 5)


def test_each_bluff_costs_more_until_the_player_is_unmasked(site):
    day = Day(site, "hall", pell="counting_house")
    day.play("go counting_house", "bluff")
    assert day.doubt == 4
    day.play("go hall", "go counting_house", "bluff")
    assert day.doubt == 9
    day.play("go hall", "go counting_house")
    assert day.game.view().ending.outcome == "unmasked"


def test_a_change_of_clothes_burns_whoever_has_seen_the_player_once(site):
    day = Day(site, "loans", sleet="loans")
    assert day.play("wait", "go cloakroom", "wear waistcoat") == ["burnt", "changed"]
    assert day.game.view().look == "day_clerk"
    assert day.state.room_of("overcoat") == "cloakroom"
    assert day.play("go loans") == ["contradiction"]
    assert day.play("explain", "go cloakroom", "go loans") == []


def test_nobody_changes_in_front_of_the_staff(site):
    assert Day(site, "cloakroom", pell="cloakroom").refusal("wear waistcoat") == "watched"


def test_someone_who_walks_in_does_not_look_until_the_next_move(site):
    day = Day(site, "counting_house", pell="records counting_house counting_house")
    assert day.play("wait") == []
    assert day.foretold("wait") == ["met", "trespass"]
    assert day.play("go hall") == []


def test_a_long_walk_stops_short_of_a_stranger(site):
    day = Day(site, "hall", pell="cloakroom")
    assert day.play("go cloakroom") == ["halted"]
    assert not day.world.has("pell", c.MetIn)


@pytest.mark.parametrize(("knows", "result"), [("waistcoat", "false_face"), ("livery", "passed")])
def test_a_memory_for_faces_is_warned_of_alike_whichever_faces_they_are(site, knows, result):
    day = Day(site, "hall", "waistcoat", pell="counting_house")
    day.world.put("pell", c.KnowsFaces(knows))
    assert day.foretold("go counting_house") == ["passed", "met"]
    assert result in day.play("go counting_house")


def test_a_friend_vouches_once_and_only_for_the_story_they_know(site):
    day = Day(site, "loans", sleet="loans", amory="hall", pell="counting_house")
    day.play("chat sleet", "go hall", "chat amory", "go counting_house", "cite amory")
    assert day.doubt == 2
    day.play("go cloakroom", "wear waistcoat", "go counting_house")
    assert (day.refusal("cite sleet"), day.refusal("cite amory")) == (
        "other_story",
        "scene.wrong_object",
    )


def test_a_chat_needs_the_right_clothes_and_gives_a_clue_and_a_round(site):
    day = Day(site, "hall", amory="hall loans", pell="hall")
    day.world.put("amory", c.ClueSource(KEY))
    assert day.refusal("chat pell") == "aloof"
    assert day.state.secrets.holder == ""
    assert day.play("chat amory")[-1] == "key_impression_1"
    assert day.state.secrets == c.BankSecrets(holder="pell")
    assert "bound" in [mark.key for mark in day.game.view().people["amory"].marks]


def test_a_prize_takes_one_clue_heard_and_one_read(site):
    day = Day(site, "hall", amory="hall")
    for id in ("amory", "sleet", "visitors_book", "duty_log"):
        day.world.put(id, c.ClueSource(KEY))
    day.play("chat amory")
    assert {"visitors_book", "duty_log"} <= {*day.state.sources(KEY)} <= {*day.state.place.papers}
    assert day.play("read visitors_book") == ["key_impression_2"]
    assert (day.state.sources(KEY), day.state.secrets.key_from) == ((), 20)


def test_overhearing_needs_two_voices_and_leaves_the_player_unseen(site):
    day = Day(site, "hall", sleet="loans", pell="street loans loans loans loans")
    day.world.put("sleet", c.ClueSource(VAULT))
    assert day.refusal("overhear sleet") == "silent"
    watched = Day(site, "hall", sleet="loans", pell="loans", amory="hall")
    watched.world.put("sleet", c.ClueSource(VAULT))
    assert watched.refusal("overhear sleet") == "watched"
    assert day.play("wait", "overhear sleet") == ["vault_place_1"]
    assert not day.world.has("sleet", c.MetIn)
    day.play("go loans", "go cloakroom", "wear waistcoat", "go loans")
    assert day.forecast("bluff").dials == {"doubt": 3}


def test_an_errand_opens_a_room_and_lowers_doubt_unless_it_is_late(site):
    day = Day(site, "counting_house", "waistcoat", thorne="office")
    day.state.doubt(3)
    assert day.play("take ledger", "go records", "go office") == ["met"]
    day.play("deliver ledger")
    assert (day.doubt, day.foretold("wait")) == (1, ["trespass"])
    assert day.play("go counting_house", "take ledger", *["wait"] * 14) == ["late"]
    assert (day.doubt, day.state.room_of("ledger")) == (3, "counting_house")


def test_the_key_can_be_pressed_only_in_its_hours(site):
    day = Day(site, "counting_house", "waistcoat", (KEY, KEY))
    for turn in (19, 20 + day.state.numbers["key_out_for"]):
        day.world.put(SCENE, Clock(turn))
        assert day.refusal("press cashiers_desk") == "key_in_pocket"
    day.world.put(SCENE, Clock(20))
    assert day.play("press cashiers_desk") == [KEY]


def test_tracing_needs_both_clues_the_right_clothes_and_an_empty_room(site):
    assert Day(site, "records", "waistcoat", (VAULT,)).refusal("copy green_cabinet") == VAULT
    assert Day(site, "records", clues=(VAULT,) * 2).refusal("copy green_cabinet") == "out_of_place"
    day = Day(site, "records", "waistcoat", (VAULT,) * 2, quill="office " + "records " * 5)
    day.state.rounds["quill"] += ["office"] * 4
    assert day.play("copy green_cabinet") == ["interrupted"]
    assert day.refusal("copy green_cabinet") == "watched"
    assert day.play("dismiss quill", "copy green_cabinet") == [VAULT]
    assert day.doubt == 1


def test_the_guard_confides_only_in_the_clothes_that_he_trusts(site):
    days = [Day(site, "yard", x, (GUARD, GUARD), tubb="yard") for x in ("livery", "waistcoat")]
    assert days[0].play("befriend tubb")[-1] == GUARD
    days[1].world.put(PLAYER, Place("pantry"))
    days[1].world.put("tubb", Place("pantry"))
    assert days[1].refusal("befriend tubb") == "trusts"


@pytest.mark.parametrize(
    ("room", "takings", "outcome"),
    [
        ("yard", (KEY,), "short"),
        ("yard", (KEY, GUARD), "out"),
        ("yard", c.PRIZES, "everything"),
        ("hall", c.PRIZES, "locked_in"),
    ],
)
def test_at_closing_two_prizes_win_for_someone_who_is_outside(site, room, takings, outcome):
    day = Day(site, room)
    day.world.change(PLAYER, c.Cover, takings=takings)
    day.world.put(SCENE, Clock(day.state.numbers["closing"] - 1))
    day.play("wait")
    ending = day.game.view().ending
    assert (ending.outcome, ending.takings) == (outcome, takings if room == "yard" else ())


@pytest.mark.parametrize(("takings", "cost"), [((KEY,), 3), ((KEY, GUARD), 27)])
def test_only_a_third_prize_brings_closing_forward_and_it_is_forecast(site, takings, cost):
    day = Day(site, "records", "waistcoat", (VAULT,) * 2)
    day.world.change(PLAYER, c.Cover, takings=takings)
    assert day.forecast("copy green_cabinet").dials == {"closing": cost}
    assert ("closing_early" in day.play("copy green_cabinet")) == (len(takings) == 2)
    assert day.game.view().dials["closing"].value == cost


def test_a_third_prize_late_in_the_day_locks_the_player_in_as_forecast(site):
    day = Day(site, "records", "waistcoat", (VAULT,) * 2)
    day.world.change(PLAYER, c.Cover, takings=(KEY, GUARD))
    day.world.put(SCENE, Clock(45))
    assert day.forecast("copy green_cabinet").ends == "locked_in"
    day.play("copy green_cabinet")
    assert day.game.view().ending.outcome == "locked_in"


def test_work_without_a_clue_is_refused_alike_for_the_right_guard_and_a_wrong_one(site):
    day = Day(site, "hall", tubb="hall", lamb="hall")
    assert day.refusal("befriend tubb") == day.refusal("befriend lamb") == "no_lead"


def test_the_notebook_says_in_which_rooms_the_papers_are(site):
    day = Day(site, "hall")
    rota = [n.values for n in day.game.view().notes if n.key == "read"][-1]
    assert rota["rooms"] == tuple(map(day.state.room_of, rota["sources"])) != ()


def test_a_hint_says_when_the_work_needs_other_clothes(site):
    day = Day(site, "hall", clues=(VAULT,) * 2)
    day.play("go loans")
    assert day.game.view().hint.key == "dress"


def test_a_knack_changes_one_number_for_that_thief_alone(site):
    bluffs = [Day(site, "hall", thief=x).state.numbers["bluff"] for x in ("bard", "bard", "rogue")]
    assert bluffs == [1, 1, 2]


def test_days_that_differ_only_in_what_is_unknown_give_the_same_replies(site):
    one, other = (Day(site, "street", amory="hall", quill="records guardroom") for _ in range(2))
    other.world.put("quill", c.OnRound(1))
    other.world.put("quill", Place("guardroom"))
    other.world.put(SCENE, c.BankSecrets("sleet", 3, "map_chest", "lamb", "overalls"))
    one.world.put("amory", c.KnowsFaces("livery"))
    other.world.put("amory", c.KnowsFaces("overalls"))
    for line in ("go hall", "go loans", "wait"):
        assert one.play(line) == other.play(line)
        assert one.game.view() == other.game.view()
        menus = [
            [(o.command, o.blocked or o.forecast()) for o in day.game.options()]
            for day in (one, other)
        ]
        assert menus[0] == menus[1]
    assert one.refusal("press loans_desk") == other.refusal("press loans_desk")


@pytest.mark.parametrize(
    ("id", "part"),
    [
        ("pell", c.OnRound(999)),
        ("hall", c.Objecting()),
        ("overcoat", c.Expected(3)),
        (PLAYER, c.Cover("ledger")),
        (SCENE, c.BankSecrets()),
    ],
)
def test_a_saved_world_that_play_could_not_make_is_refused(site, id, part):
    day = Day(site, "hall")
    KIND.check(day.state)
    day.world.put(id, part)
    with pytest.raises(ValueError, match="not those of its map"):
        KIND.check(day.state)


def test_the_starter_can_be_won():
    session = SceneSession.start(scene_maps.site(str(STARTER)), Orders(seed="test"))
    assert solve(session.game, learner("infiltration")).commands


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('name="worn"', 'name="unused"', "tick worn on exactly one"),
        ('name="exit"', 'name="unused"', "tick exit"),
        ('name="desk" type="object"', 'name="unused" type="object"', "nobody can hold the key"),
        ('value="plans"', 'value="nothing"', "the plans have nowhere"),
        ('value="guard"', 'value="staff"', "nobody can have the weakness"),
        ('value="papers"', 'value="nothing"', "three things to read"),
        ('name="talks_to"', 'name="unused"', "three staff"),
        ("hall 8,", "hall 0,", "round cannot have `hall 0`"),
        ('"admits" value="livery"', '"admits" value="smock"', "admits cannot have `smock`"),
        ('name="carrier"', 'name="unused"', "link its carrier"),
        ('name="to"', 'name="unused"', "an outfit or an errand"),
        ('"admits" value="livery"', '"admits" value="nobody"', "no errand leads here"),
        ('type="Door"', 'type=""', "no way leads here"),
    ],
)
def test_a_map_is_told_what_is_wrong_with_it(tmp_path, old, new, fault):
    text = STARTER.read_text(encoding="utf-8").replace("../", f"{MAPS.as_posix()}/")
    assert old in text
    (path := tmp_path / "branch.tmx").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(FileFault, match=fault):
        scene_maps.site(str(path))
