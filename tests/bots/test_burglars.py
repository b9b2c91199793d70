"""The three burglar bots, in houses small enough to see why each does what it does."""

import pytest

from game.bots.burglars.robbing import packed, rob
from game.content import catalogue
from game.rules.burglary.target import Escalation, Fact
from game.scene.things import Lamp
from game.testing import door, guard, house, item, play, spot, start
from tests.cli.driving import heist

CALM = Escalation(id="late", turn=90, does="relight")
GEM = item("gem", "attic", prize=True, value=100)
FUSE = spot("fuse", "study", works="switch")


def robbed(bot, *parts, thief="rogue", seed="0", kit=(), luck="fair"):
    target = house(CALM, *parts)
    return rob(start(target, thief, luck=luck, seed=seed, security=2, kit=kit), bot)


def case(**fields):
    return spot("case", "attic", opens="lock", tier=1, **fields)


def in_the_case(**fields):
    return item("gem", "attic", prize=True, value=100, inside="case", **fields)


PUZZLES = {
    "flip fuse": (case(alarm=True, switch="fuse"), in_the_case(), FUSE),
    "use key": (case(proof=True, key="key"), in_the_case(), item("key", "loft", kind="key")),
    "dial case": (
        case(proof=True, combination="numbers"),
        in_the_case(),
        item("note", "loft", kind="key", teaches="numbers"),
    ),
    "swap gem": (case(), in_the_case(goal="swap")),
    "plant gem": (case(), in_the_case(goal="plant")),
    "kindle attic_lamp": (
        item("gem", "attic", prize=True, goal="photograph"),
        Lamp(id="attic_lamp", label="lamp", room="attic", lit=False),
    ),
    "photograph gem": (
        case(alarm=True, switch="fuse"),
        in_the_case(goal="photograph"),
        FUSE,
        Lamp(id="attic_lamp", label="lamp", room="attic", switch="fuse"),
    ),
    "sneak second": (GEM, FUSE, door("second", "study", "attic", shutter="down", switch="fuse")),
    "lockpick second": (
        item("gem", "attic", prize=True, bulky=True),
        door("vent", "street", "attic", kind="vent"),
        door("second", "study", "attic", tier=1),
    ),
}


@pytest.mark.parametrize("bot", ["reckless", "careful", "planner"])
@pytest.mark.parametrize("move", PUZZLES)
def test_every_bot_works_out_the_workings_of_an_empty_house(bot, move):
    robbery = robbed(bot, *PUZZLES[move], thief="bard", luck="best")
    assert robbery.clean
    assert move in robbery.commands


def test_ignoring_a_guard_fails_where_heeding_the_forecast_does_not():
    parts = (
        case(),
        in_the_case(),
        spot("screen", "study", cover=True),
        guard("loft", "loft", "loft", "loft", "loft", "attic", "study", "attic", role="warden"),
    )
    wins = {
        bot: sum(robbed(bot, *parts, seed=str(seed)).clean for seed in range(8))
        for bot in ("reckless", "careful", "planner")
    }
    assert wins["reckless"] <= 2 < wins["careful"] <= wins["planner"] == 8


def test_a_slip_names_the_move_and_who_saw_it():
    robbery = robbed("reckless", GEM, guard("study", role="warden"))
    assert robbery.slip == ("sneak first", "hall", "guard")


def test_the_planner_picks_a_pocket_from_hiding():
    parts = case(proof=True, key="key"), in_the_case(), spot("screen", "study", cover=True)
    key = item("key", "loft", kind="key", carried_by="guard")
    walker = guard(*["loft"] * 6, "attic", "study", "attic", role="warden")
    robbery = robbed("planner", *parts, key, walker, luck="best")
    assert robbery.clean
    assert robbery.commands.index("hide") < robbery.commands.index("pickpocket guard")


@pytest.mark.parametrize(
    ("gadget", "parts"),
    [
        ("meat", (GEM, guard("attic", id="dog", role="dog"))),
        ("mirror", (GEM, door("second", "study", "attic", alarm=True))),
        ("cutter", (case(alarm=True), in_the_case())),
        ("stethoscope", (case(proof=True, combination="lost"), in_the_case())),
    ],
)
def test_the_planner_uses_the_gadget_that_a_house_calls_for(gadget, parts):
    robbery = robbed("planner", *parts, thief="bard", kit=[gadget])
    assert robbery.clean
    assert gadget in robbery.tools


def test_a_bot_that_can_get_nothing_leaves():
    robbery = robbed("planner", case(alarm=True), in_the_case())
    assert (robbery.escaped, robbery.outcome) == (False, "aborted")


def test_a_bot_takes_a_secret_door_only_if_it_was_cased():
    cased = Fact(id="tip", label="", text="", reveals="object")
    way = door("hatch", "street", "attic", fact="tip")
    known = ("layout", "schedule", "cadence")
    runs = [
        rob(start(house(CALM, GEM, cased, *more), cased=facts, security=2), "planner").commands
        for more, facts in (((), known), ((way,), known), ((way,), (*known, "tip")))
    ]
    assert runs[0] == runs[1]
    assert "sneak hatch" in runs[2]


def test_a_kit_is_drawn_only_from_gadgets_that_the_house_has_a_use_for():
    rules, bare = catalogue.rulebook(), house(GEM)
    kennel = house(GEM, guard("attic", role="dog"))
    assert not any("meat" in packed(bare, rules, str(seed)) for seed in range(30))
    assert any("meat" in packed(kennel, rules, str(seed)) for seed in range(30))


def test_what_a_bot_played_comes_out_the_same_when_typed():
    parts = (CALM, case(), in_the_case(), guard("loft", "loft", "loft", "attic"))
    robbery = rob(start(house(*parts), luck="fair", seed="again", security=2), "planner")
    game = start(house(*parts), luck="fair", seed="again", security=2)
    play(game, *robbery.commands)
    assert (game.outcome().kind, game.outcome().turns) == (robbery.outcome, robbery.turns)


def test_playtest_counts_by_class_and_gives_the_same_figures_in_words():
    flags = ("--target", "ashworth_villa", "--bot", "Reckless", "--games", 2, "--jobs", 1)
    (found,) = heist("playtest", *flags, "--json").objects
    assert set(found["classes"]) == set(catalogue.rulebook().classes)
    rates = [of["escape_rate"] for of in found["classes"].values()]
    assert found["games"] == 12
    assert found["escape_rate"] == pytest.approx(sum(rates) / 6, abs=0.001)
    assert 0 < found["clean_rate"] <= found["escape_rate"]
    assert found["verbs"]["take"] == 1
    mage = heist("playtest", *flags, "--class", "mage").out
    assert f"{found['classes']['mage']['escape_rate']:.0%}" in mage
    assert "Rogue" not in mage


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (("--target", "ashworth_villa", "--players", 3), "--players is for the bank"),
        (("--target", "ashworth_villa", "--tier", 2), "--tier goes with --target contract"),
        (("--target", "ashworth_villa", "--bot", "planer"), "Did you mean planner?"),
        (("--target", "contract", "--kit", "wedge,wege"), "Did you mean wedge?"),
        (("--target", "contract", "--kit", "wedge,mat,cosh,acid"), "holds 3 gadgets"),
        (("--security", 2), "Name a house with --target"),
    ],
)
def test_playtest_refuses_flags_that_do_not_go_together(flags, says):
    ran = heist("playtest", *flags)
    assert ran.status == 2
    assert says in ran.err
