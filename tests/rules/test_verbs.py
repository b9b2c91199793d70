"""The verb table, and each verb at work in the villa."""

import pytest

from game.content import catalogue
from game.testing import forecast, house, item, play, resident, spot, start
from tests.helpers import kinds, refusal, villa

TABLE = {
    "examine": ("perception", 0, "silent", 1),
    "sneak": ("stealth", 0, "silent", 1),
    "hide": ("stealth", 0, "silent", 1),
    "peek": ("perception", 0, "silent", 1),
    "listen": ("perception", 0, "silent", 1),
    "magic_open": ("arcane", 0, "magic", 1),
    "knock": ("arcane", 0, "magic", 1),
    "slip_through": ("athletics", 2, "silent", 1),
    "take": ("", 3, "silent", 1),
    "lockpick": ("lockpicking", 5, "silent", 3),
    "search": ("perception", 5, "silent", 2),
    "climb": ("athletics", 8, "silent", 2),
    "pry": ("strength", 15, "loud", 1),
    "distract": ("charisma", 20, "mixed", 1),
    "force": ("strength", 30, "loud", 1),
    "stomp": ("strength", 35, "loud", 1),
    "bash": ("strength", 40, "loud", 1),
}
# The way there, the command, and the event that shows it worked.
IN_THE_VILLA = [
    ("sneak study", "examine painting", "found"),
    ("", "sneak servant_entrance", "moved"),
    ("sneak study", "hide", "hid"),
    ("sneak scullery", "peek foyer", "spotted"),
    ("sneak scullery", "listen foyer", "listened"),
    ("sneak study", "magic_open desk_drawer", "opened"),
    ("sneak parlour", "knock french_doors", "opened"),
    ("sneak parlour", "slip_through parlour_window", "moved"),
    ("sneak foyer", "take house_key", "took"),
    ("sneak study", "lockpick desk_drawer", "opened"),
    ("sneak study", "search bookcase", "found"),
    ("", "climb garden_wall", "moved"),
    ("sneak foyer", "pry plate_chest", "opened"),
    ("sneak parlour", "distract garden", "distracted"),
    ("sneak study", "force desk_drawer", "opened"),
    ("sneak cellar", "stomp crate", "opened"),
    ("sneak parlour", "bash curio_cabinet", "opened"),
    ("sneak scullery", "walk foyer", "moved"),
    ("", "wait", "waited"),
    ("sneak foyer; take house_key", "drop house_key", "dropped"),
    (
        "sneak scullery; search dresser; take sleeping_draught; sneak foyer",
        "drug butler",
        "drugged",
    ),
    ("sneak study", "douse study_lamp", "doused"),
    ("sneak foyer; take house_key", "use house_key", "opened"),
    ("sneak study; douse study_lamp", "kindle study_lamp", "handled"),
    ("", "draw", "armed"),
    ("draw", "sheathe", "armed"),
    ("sneak foyer", "attack butler", "struck"),
    ("climb garden_wall; wait; wait", "persuade watchman", "talked_down"),
    ("climb garden_wall; draw; wait; wait", "submit", "job_ended"),
    ("sneak study", "/heist abort", "job_ended"),
]


@pytest.mark.parametrize("verb", TABLE)
def test_the_table_gives_skill_noise_rail_and_turns(verb):
    row = catalogue.rulebook().verbs[verb]
    assert (row.skill, row.noise, row.rail, row.turns) == TABLE[verb]


@pytest.mark.parametrize(("way", "line", "event"), IN_THE_VILLA)
def test_each_verb_has_a_use_in_the_villa(way, line, event):
    game = start(villa(), "mage")
    play(game, *filter(None, way.split("; ")))
    before = game.view()
    assert line in [str(option.command) for option in game.options() if not option.blocked]
    assert event in kinds(play(game, line))
    if row := TABLE.get(line.split()[0]):
        after = game.view()
        assert sum(after.noise.values()) - sum(before.noise.values()) == row[1]
        assert after.turn - before.turn == row[3]


def test_no_verb_is_missing_from_that_list():
    used = {line if line[0] == "/" else line.split()[0] for _, line, _ in IN_THE_VILLA}
    assert used | {"skirt"} == set(catalogue.rulebook().for_a_plain_job().verbs)


def test_dexterity_intelligence_and_strength_back_their_skills():
    backs = catalogue.rulebook().rolls.stat_for
    assert backs["lockpicking"] == backs["stealth"] == "dexterity"
    assert backs["perception"] == backs["arcane"] == "intelligence"
    assert backs["strength"] == backs["athletics"] == "strength"


def test_the_classes_have_their_rails():
    classes = catalogue.rulebook().classes
    rails = [classes[id].rail for id in ("rogue", "wanderer", "mage", "warrior")]
    assert rails == ["silent", "silent", "magic", "loud"]


@pytest.mark.parametrize("line", ["dance", "walk study"])
def test_an_unknown_verb_and_a_walk_each_make_ten_noise(line):
    game = start(house())
    play(game, "sneak hall", line)
    assert (game.view().turn, game.view().noise["hall"]) == (2, 10)


def test_every_turn_is_noisier_while_a_weapon_is_out():
    game = start(house(spot("box", "hall", opens="lock", tier=1)))
    play(game, "sneak hall", "draw")
    assert forecast(game, "wait").best.added == 2
    assert forecast(game, "lockpick box").best.added == 5 + 3 * 2
    play(game, "sheathe")
    assert forecast(game, "wait").best.added == 0


def test_a_known_verb_on_a_wrong_object_is_refused_for_free():
    game = start(house(spot("box", "hall", opens="lock", tier=1), item("ring", "study")))
    play(game, "sneak study", "sneak hall")
    for line in ("take box", "pry box", "search box", "take ring", "lockpick hall", "take"):
        assert refusal(game, line)


def test_kindle_lights_a_lamp_and_is_forecast_as_seen_by_its_light():
    game = start(house(resident("maid", "hall")), rank=4)
    play(game, "sneak hall")
    assert "kindle" not in [option.command.verb for option in game.options()]
    play(game, "douse hall_lamp")
    assert forecast(game, "wait").unseen == {"maid": 0.65}
    assert forecast(game, "kindle hall_lamp").unseen == {"maid": 0}
    assert "seen" in kinds(play(game, "kindle hall_lamp"))
    assert not game.view().rooms["hall"].dark
