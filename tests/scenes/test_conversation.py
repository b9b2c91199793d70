"""The rules of a party, on the Ashworths' map with the guests put where each test needs them."""

import re

import pytest

from game.bots.scenes import learner
from game.bots.scenes.conversation.reading import PartyReading, possible
from game.core.command import Command
from game.core.dice import Dice
from game.core.errors import FileFault, Refused
from game.core.files import asset
from game.play import scene_maps
from game.play.orders import Orders
from game.play.scene_session import SceneSession
from game.rules.scenes.conversation import components as c
from game.rules.scenes.conversation import logic
from game.scene.components import SCENE
from game.solver.scenes import open_moves, play_out

MAPS = asset().parent / "maps"
SITE = scene_maps.site("ashworth_soiree")
PIKE, IDA, CANON, SMUDGE = "gideon_pike", "ida_crake", "canon_ferrule", "editor_smudge"


def started(seed="test", site=SITE, thief="mage", **orders):
    return SceneSession.start(site, Orders(thief, seed=seed, **orders)).game


def staged(*here, way="force", other=PIKE, **orders):
    """These guests are with the player, and the rest stay in the library. Pike has a clue."""
    game = started(**orders)
    state = game.state
    for id in state.script.guests:
        state.settle(id, state.here if id in here else "library", (99, 100))
    state.world.put(PIKE, c.Keeps("seller", "tobacco", way, other))
    state.world.put(SCENE, c.Sale((CANON, IDA)))
    return game


def play(game, *lines):
    return [event for line in lines for event in game.apply(Command(*line.split(" ", 1)))]


def hear_of(game, *guests):
    for id in guests:
        game.state.learn(game.state.script.rumour_of[id])


def listed(game, verb):
    return [move.command.object for move in open_moves(game) if move.command.verb == verb]


@pytest.mark.parametrize("seed", range(12))
def test_the_clues_single_out_the_pair_and_no_four_of_them_do(seed):
    state = started(str(seed)).state
    sale = state.world.get(SCENE, c.Sale).pair
    traits = {id: nature.traits for id, nature in state.world.each(c.Nature)}
    kept = [logic.true_clue(x.form, x.trait, sale, traits) for _, x in state.world.each(c.Keeps)]
    assert possible(state.pairs(), kept, traits) == [sale]
    assert all(len(possible(state.pairs(), kept[n : n + 4], traits)) > 1 for n in range(7))


def test_listening_needs_company_and_gives_a_rumour_and_a_lead():
    with pytest.raises(Refused, match="nobody to talk to"):
        play(staged(PIKE), f"listen {PIKE}")
    game = staged(PIKE, IDA)
    play(game, f"listen {PIKE}")
    assert game.state.has_rumour(game.state.world.get(PIKE, c.Nature).talks_of)
    assert list(game.state.leads()) == [PIKE]
    assert (game.state.soiree.talk, game.state.soiree.clues) == (0, ())


def test_a_meeting_gives_its_clue_once_the_gossip_has_been_sent_away():
    game = staged(PIKE, IDA, SMUDGE, way="meeting", other=IDA)
    play(game, f"listen {PIKE}")
    assert PIKE not in listed(game, "listen")
    play(game, f"introduce {SMUDGE} {CANON}", f"listen {PIKE}")
    assert game.state.room_of(SMUDGE) == "library"
    assert (len(game.state.soiree.clues), game.state.soiree.talk) == (1, 0)


def test_the_hints_see_a_meeting_through_and_the_forecast_warns_of_a_gossip():
    game = staged(PIKE, CANON, way="meeting", other=IDA)
    state = game.state
    for id in (IDA, SMUDGE):
        state.settle(id, "ballroom", (99, 100))
    hear_of(game, SMUDGE)
    play(game, f"listen {PIKE}")
    with pytest.raises(Refused, match="until Ida Crake is"):
        play(game, f"listen {PIKE}")
    foretold = game.option(Command("introduce", f"{PIKE} {IDA}")).forecast().best.happens
    assert [x.values["people"] for x in foretold if x.values.get("how") == "spoiled"] == [(SMUDGE,)]
    for lines, hint in [
        ((f"introduce {PIKE} {IDA}", "go ballroom"), "spoiled"),
        ((f"flatter {SMUDGE}",), "met"),
        (("go terrace",), "follow"),
    ]:
        play(game, *lines)
        assert game.view().hint.key == hint


def test_the_last_call_comes_before_any_other_hint():
    game = staged(PIKE, IDA)
    game.state.world.change(SCENE, c.Soiree, ends=6, clues=(logic.Clue("list", "debt", True),) * 4)
    assert game.view().hint.key == "listen"
    play(game, "wait")
    assert game.view().hint.key == "last_call"


@pytest.mark.parametrize("heard", [False, True])
def test_the_menu_offers_to_send_company_to_a_lone_guest_who_is_unheard(heard):
    game = staged(PIKE)
    game.state.settle(IDA, "ballroom", (99, 100))
    game.state.world.change(IDA, c.Noted, heard=heard)
    assert (f"{PIKE} {IDA}" in listed(game, "introduce")) != heard


@pytest.mark.parametrize(("way", "other"), [("trade", CANON), ("force", PIKE)])
def test_the_notebook_stops_advising_a_rumour_that_was_given_away(way, other):
    game = staged(PIKE, SMUDGE, way=way, other=other)
    hear_of(game, other)
    game.state.add_talk(3)
    play(game, f"listen {PIKE}")
    assert way in [note.key for note in game.view().notes]
    play(game, f"confide {SMUDGE} {other}")
    assert [note.key for note in game.view().notes if "way" in note.values] == [f"{way}_spent"]


def test_flattery_is_a_gamble_until_the_vanity_is_known():
    game = staged(PIKE, way="warmth", luck="worst")
    play(game, f"flatter {PIKE}")
    assert (game.state.soiree.talk, game.state.soiree.clues) == (2, ())
    hear_of(game, PIKE)
    play(game, f"flatter {PIKE}")
    assert (game.state.soiree.talk, len(game.state.soiree.clues)) == (2, 1)
    assert game.state.noted(PIKE).traits == game.state.world.get(PIKE, c.Nature).traits


def test_a_trade_takes_the_one_rumour_that_is_wanted():
    game = staged(PIKE, IDA, way="trade", other=CANON)
    hear_of(game, CANON, SMUDGE)
    play(game, f"listen {PIKE}")
    assert listed(game, "confide") == [f"{PIKE} roof_fund"]
    play(game, f"confide {PIKE} roof_fund")
    assert len(game.state.soiree.clues) == 1


@pytest.mark.parametrize(
    ("thief", "before", "talk"),
    [("mage", [], 6), ("warrior", [], 5), ("mage", [f"flatter {IDA}"], 4)],
)
def test_confronting_costs_what_the_forecast_says_and_friends_keep_quiet(thief, before, talk):
    game = staged(PIKE, IDA, way="warmth", thief=thief)
    hear_of(game, PIKE, IDA)
    play(game, *before)
    assert game.option(Command("confront", PIKE)).forecast().best.dials["talk"] == talk
    play(game, f"confront {PIKE}")
    assert (game.state.soiree.talk, len(game.state.soiree.clues)) == (talk, 1)


@pytest.mark.parametrize(
    ("answer", "talk"), [("wait", 8), (f"flatter {SMUDGE}", 6), (f"confide {SMUDGE} medals", 3)]
)
def test_a_gossip_carries_a_tale_unless_flattered_or_given_a_better_one(answer, talk):
    game = staged(PIKE, SMUDGE)
    hear_of(game, PIKE, SMUDGE, "colonel_strake")
    game.state.world.put(SMUDGE, c.Leaving("library", 3))
    play(game, f"confront {PIKE}", answer, "wait")
    assert game.state.soiree.talk == talk
    assert game.state.has_rumour("colonel_strake") == ("medals" not in answer)


@pytest.mark.parametrize(("by", "lost", "cleared"), [(CANON, 5, 11), (IDA, 0, 1)])
def test_fright_shows_only_on_the_fourth_move(by, lost, cleared):
    game = staged(PIKE, by)
    hear_of(game, PIKE)
    ends = game.state.soiree.ends
    play(game, f"confront {PIKE}", "wait", "wait")
    assert (game.state.soiree.ends, game.state.soiree.cleared) == (ends, ())
    play(game, "wait")
    assert (ends - game.state.soiree.ends, len(game.state.soiree.cleared)) == (lost, cleared)
    assert CANON not in game.state.soiree.cleared


def test_either_dial_ends_the_evening():
    late, loud = staged(), staged(PIKE)
    play(late, *["wait"] * late.state.soiree.ends)
    hear_of(loud, PIKE)
    loud.state.add_talk(loud.state.numbers["talk"] - 4)
    play(loud, f"confront {PIKE}")
    assert [game.view().ending.outcome for game in (late, loud)] == ["carriages", "shown_out"]


def test_the_learner_names_a_pair_only_when_certain_and_the_truth_shows_how():
    game = started("tune-1")
    run = play_out(game, learner("conversation"), Dice("").stream())
    view = game.view()
    assert view.won
    assert PartyReading(view, [], game.book).pairs == [tuple(run[-1].object.split())]
    assert view.truth[-1].values["pairs"] == 1


def test_the_truth_credits_a_fright_before_any_clue_that_was_missed():
    game = started()
    seller, victim = game.state.world.get(SCENE, c.Sale).pair
    others = tuple(id for id in game.state.script.guests if id != seller)
    clues = (logic.Clue("list", "debt", True),) * 4
    game.state.world.change(SCENE, c.Soiree, clues=clues, cleared=others)
    play(game, f"accuse {seller} {victim}")
    first = game.view().truth[3]
    assert (first.key, first.values["pairs"]) == ("true_fright", 3)


def test_naming_needs_clues_and_is_final_and_its_forecast_tells_nothing():
    game = started()
    sale = game.state.world.get(SCENE, c.Sale).pair
    right, wrong = Command("accuse", " ".join(sale)), Command("accuse", " ".join(sale[::-1]))
    with pytest.raises(Refused, match="4 clues"):
        game.apply(right)
    game.state.world.change(SCENE, c.Soiree, clues=(logic.Clue("list", "debt", True),) * 4)
    assert game.option(right).forecast() == game.option(wrong).forecast()
    game.apply(wrong)
    assert game.book.endings[game.view().ending.outcome].final
    assert not game.view().won


def test_games_that_differ_only_in_the_answer_reply_alike_until_a_clue_is_told():
    games = [staged(PIKE, IDA, CANON), staged(PIKE, IDA, CANON)]
    games[1].state.world.put(SCENE, c.Sale((SMUDGE, PIKE)))
    for line in (f"listen {PIKE}", f"listen {IDA}", f"introduce {CANON} {SMUDGE}", "go ballroom"):
        replies = [(play(g, line), g.view(), [o.forecast() for o in open_moves(g)]) for g in games]
        assert replies[0] == replies[1]


def test_a_clue_cannot_be_read_and_then_rewound():
    session = SceneSession.start(SITE, Orders("mage", seed="tune-1"))
    choose, game = learner("conversation"), session.game
    while not game.state.soiree.clues:
        session.play(choose(session.view, open_moves(game), game.book, Dice("").stream()))
        assert bool(session.rewind_blocked) == bool(game.state.soiree.clues)


def test_a_loaded_party_must_be_the_one_that_was_dealt():
    state = started().state
    state.check_loaded()
    state.world.change(PIKE, c.Noted, traits={"library": True})
    with pytest.raises(ValueError, match="traits"):
        state.check_loaded()
    with pytest.raises(ValueError, match="seed"):
        staged().state.check_loaded()


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        (r'<object [^>]*name="pianola".*?</object>', "mrs_vane.*exactly one Rumour"),
        (r'<object [^>]*name="debt".*?</object>', "2 traits cannot tell 8 guests apart"),
        (r'<object [^>]*type="Table".*?</object>', "at least one Table"),
        (r'<object [^>]*type="Person".*?</object>', "4 to 16"),
        (r' type="Door"', "nobody can walk to it"),
        (r'<property name="plain"[^>]*>', "9 clues"),
        (r'<property name="lacks"[^>]*>', "both has and lacks"),
        (r'<property name="vanity"[^>]*>', "their vanity"),
        (r'<property name="about"[^>]*>', "set about to a Person"),
        (r'<property name="text"[^>]*>', "write its text"),
    ],
)
def test_a_faulty_map_is_told_what_to_mend(tmp_path, pattern, fault):
    text = (MAPS / "starter" / "conversation.tmx").read_text(encoding="utf-8")
    text = text.replace("../tilesets", (MAPS / "tilesets").as_posix())
    text = re.sub(pattern, "", text, flags=re.S)
    (file := tmp_path / "party.tmx").write_text(text, encoding="utf-8")
    with pytest.raises(FileFault, match=fault):
        scene_maps.site(str(file))
