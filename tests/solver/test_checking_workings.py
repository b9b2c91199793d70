"""Each slip that a designer can make with levels and workings is named, with its cure."""

import pytest

from game.content import catalogue
from game.content.site import Unsound
from game.solver.review import review_levels
from tests.cli.driving import fault, heist
from tests.tiled.drawing import layer, piece, properties, shed

FLOOR = layer(",".join("1" * 70)).replace('"2" height="2"', '"10" height="7"')
SHED, VAULT = (9, 70), (200, 70)
ASLEEP = {"asleep": "daily 0-24"}


def drawn(folder, *more, **says):
    """The shed, and beside it a room 6, the vault, if there is a door 7."""
    if any('id="7"' in one for one in more):
        more += (piece(6, "Room", "vault", (192, 64, 64, 64)),)
    said = properties(**{"format": 2} | says)
    return shed(folder, *more, says=said, ground=FLOOR, width=10, height=7)


def reviewed(folder, *more, **says):
    try:
        return review_levels(catalogue.read(drawn(folder, *more, **says)), [])
    except Unsound as unsound:
        return review_levels(unsound.rest, list(unsound.faults))


def gate(**says):
    return piece(7, "Door", "gate", (160, 64, 32, 32), **says)


def spot(id, name, at=SHED, **says):
    return piece(id, "HotSpot", name, (*at, 8, 8), **says)


def safe(**says):
    return spot(10, "safe", opens="lock", **says)


def fuse(at=SHED, **says):
    return spot(11, "fuse", at, works="switch", **says)


def key(id=12, at=SHED, **says):
    return piece(id, "Item", "key", at, kind="key", **says)


def cook(**says):
    return piece(13, "Person", "cook", SHED, **says)


def step(**says):
    return piece(14, "Escalation", "step", SHED, **says)


def urn(at=SHED, **says):
    return piece(15, "Item", "urn", at, **says)


NUMBERS = piece(16, "Fact", "numbers", SHED, indoors=True)
ROUND = piece(17, "Route", "round", SHED, '<polyline points="0,0 9,0"/>', security=2)
SNARE = {"tier": 1, "ajar": True, "proof": True}

FAULTS = [
    ([safe(key=12), key(security=2)], "(safe): key links to object 12 (key), which", "as key@2"),
    ([safe(key=12), key(until=2)], "at security 3, object 10 (safe): key links", "add key@3"),
    ([safe(teir_2=2)], "(safe): HotSpot has no property teir@2", "Did you mean tier@2?"),
    ([safe(tier_3="hard")], "(safe): tier@3 must be a whole number", "from 0 to 5"),
    ([safe(tier_2="hard", tier_3=2, security=3)], "(safe): tier@2 must be", "from 0 to 5"),
    ([safe(key_2="key"), key()], "(safe): key@2 must refer to", "of type object"),
    ([safe(key_2=4)], "(safe): key@2 must refer to an object of class Item", "pick one"),
    ([safe(tier_4=2)], "(safe): tier@4 names no later level", "tier@2 or tier@3"),
    ([safe(**{"tier@two": 2})], "(safe): tier@two names no later level", "tier@2"),
    ([safe(security_2=3)], "(safe): security@2 means nothing", "Set security to its first"),
    ([safe(security=3, until=2)], "(safe): security is 3 and until is 2", "Raise until"),
    ([piece(9, "", "rug", SHED, security="high")], "(rug): security must be", "from 1 to 3"),
    ([key(), key(18, security=2)], "at security 2, object 18 (key)", "share no level"),
    ([gate(shutter="down", switch=11), fuse(VAULT)], "(fuse): it is behind the shutter", "Move"),
    ([gate(alarm=True, switch=11), fuse(VAULT)], "(fuse): it is behind the alarm of gate", "Move"),
    ([safe(alarm=True, switch=11), fuse(inside=10)], "(fuse): it is behind the alarm of", "Move"),
    (
        [
            *(gate(alarm=True, switch=11), fuse(inside=10), safe(alarm=True, switch=18)),
            spot(18, "lever", VAULT, works="switch"),
        ],
        "(fuse): it and lever are behind each other's",
        "Move one",
    ),
    ([gate(shutter="down")], "(gate): it has a shutter, but nothing works it", "Set its switch"),
    ([safe(alarm=True, switch=4)], "(safe): its switch, tin, is not one", "works to switch"),
    ([fuse()], "(fuse): it is a switch that works nothing", "Set switch on"),
    ([safe(proof=True)], "(safe): it is proof, so nothing", "Give it a key"),
    ([gate(kind="window", tier=1, proof=True)], "(gate): it is proof", "set its kind to door"),
    ([NUMBERS], "(numbers): it is learnt indoors", "Set teaches"),
    (
        [gate(tier=1, proof=True, combination=16), NUMBERS, urn(VAULT, teaches=16)],
        "(gate): its combination is on urn, which is behind",
        "Move the note",
    ),
    (
        [safe(proof=True, key=12), key(carried_by=13), cook(away="mon 20-2")],
        "(key): it is carried by cook, who is away on the best night",
        "Change their away",
    ),
    (
        [safe(proof=True, key=12), key(carried_by=13), cook(role="dog")],
        "(key): it is carried by cook, a dog",
        "someone else",
    ),
    ([urn((9, 170), goal="plant", prize=True)], "(urn): it is to be planted, but", "Set inside"),
    ([urn(goal="swap")], "(urn): its goal is to swap it", "Tick prize"),
    ([urn(goal="photograph", prize=True)], "(urn): a photograph needs light", "Add one"),
    ([gate(kind="window"), urn(VAULT, bulky=True, prize=True)], "(urn): it is bulky", "Add a door"),
    ([step(security=1)], "(step): nothing escalates at security 1", "Set its security"),
    ([step(turn=30)], "at security 2, object 14 (step): its turn is 30", "raise the cadence"),
    ([step(does="rise", who=13), cook()], "(step): cook is not asleep", "use reroute"),
    ([step(does="reroute", who=13, route=17), cook(**ASLEEP), ROUND], "cook is asleep", "to rise"),
    ([step(does="relock")], "(step): no Door has a lock", "tick ajar"),
    ([step(does="relock", door=7), gate(**SNARE)], "shuts in a thief who is in vault", "way out"),
]
NOTES = [
    ([safe(alarm=True)], "(safe): its alarm has no switch, so only a glass", "Set its switch"),
    ([gate(kind="window", shutter="down", switch=11), fuse()], "(gate): it is a window", "to door"),
    ([gate(ajar=True)], "(gate): it is ajar, but has no lock", "Give it a tier"),
    ([safe(key=12), key(carried_by=13), cook(role="dog")], "(key): it is carried", "someone else"),
    ([urn(goal="plant", prize=True)], "(urn): it is to be planted in nothing", "Set inside"),
    ([safe(until=1, tier_2=2)], "(safe): tier@2 does nothing", "Raise until"),
    ([safe(**{"mail@2": "x"})], "(safe): these properties do nothing", "mail@2"),
    ([step(who=13), cook()], "(step): a relight has no use for who", "what it does"),
    ([step(does="rise", who=13), cook(asleep="tue 20-2")], "cook is not asleep", "Set their"),
    ([step(does="relock"), gate(key=12, **SNARE), key()], "without its key", "another way out"),
    ([piece(9, "", "trap", SHED, security=2, alarm=True)], "(trap): it is scenery", "a class"),
    ([piece(9, "", "rug", SHED, securty=2)], "(rug): securty does nothing", "mean security?"),
]
SOUND = [
    [step(does="rise", who=13, route=17), cook(**ASLEEP), ROUND],
    [step(does="relock", door=7), gate(key=12, **SNARE), key(at=VAULT)],
    [step(does="relock", door=7), gate(**SNARE), piece(8, "Door", "back", (200, 128, 32, 32))],
    [safe(key=12), key(until=1), key(18, security=2)],
    [safe(key=12, key_2=0), key(until=1)],
    [safe(alarm_2=True, switch_2=11), fuse(security=2)],
    [gate(shutter="up", switch=11), fuse(VAULT)],
    ['<object id="9" gid="1" x="9" y="99">' + properties(security=2) + "</object>"],
]


@pytest.mark.parametrize(("objects", "what", "cure"), FAULTS, ids=[row[1] for row in FAULTS])
def test_a_slip_is_one_fault_with_its_cure(tmp_path, objects, what, cure):
    (told,) = reviewed(tmp_path, *objects).faults
    assert what in told and cure in told


@pytest.mark.parametrize(("objects", "what", "cure"), NOTES, ids=[row[1] for row in NOTES])
def test_what_may_be_meant_is_one_note(tmp_path, objects, what, cure):
    review = reviewed(tmp_path, *objects)
    (told,) = review.notes
    assert what in told and cure in told and not review.faults


@pytest.mark.parametrize("objects", SOUND)
def test_nothing_is_said_of_a_sound_design(tmp_path, objects):
    assert not any(reviewed(tmp_path, *objects))


@pytest.mark.parametrize("asked", [(), ("--security", 1), ("--security", 3)])
def test_check_tells_the_faults_of_every_level_at_once(tmp_path, asked):
    path = drawn(tmp_path, safe(tier="x", key=12), key(until=1), cadense_3=9, format_2=3)
    ran = heist("check", path, *asked)
    assert ran.status == 1 and len(ran.err.splitlines()) == 4
    for told in ("(safe): tier must", "at security 2, object 10", "cadence@3?", "format@2 means"):
        assert told in ran.err


def test_check_says_which_levels_it_did_not_play(tmp_path):
    path = drawn(tmp_path, cadence_3=1)
    assert heist("check", path).out.endswith("add --security 3.\n")
    assert "can win it" in heist("check", path, "--security", 3).err


def test_a_format_left_at_1_is_noted_on_each_object_that_needs_2(tmp_path):
    things = safe(alarm=True, tier_2=2), step(), piece(9, "", "rug", SHED, security=2)
    review = reviewed(tmp_path, *things, format=1)
    told = " ".join(note for note in review.notes if "format is set to 2" in note)
    assert all(name in told for name in ("alarm, tier@2", "(step)", "(rug)")) and not review.faults


def test_a_level_set_on_a_layer_is_noted(tmp_path):
    later = f'</objectgroup><objectgroup name="Later">{properties(security=2)}'
    (told,) = reviewed(tmp_path, later).notes
    assert "layer Later: security does nothing" in told


@pytest.mark.parametrize("command", ["solve", "playtest --target"])
def test_a_level_at_fault_will_not_start_and_says_why(tmp_path, command):
    path = drawn(tmp_path, safe(key=12), key(until=1))
    assert heist("burglary", path, "--text").status == 0
    assert "at security 2: object 10 (safe)" in fault("burglary", path, "--security", 2)
    ran = heist(*command.split(), path, "--security", 2)
    assert ran.status == 1 and "object 10 (safe)" in ran.err and "Traceback" not in ran.err
