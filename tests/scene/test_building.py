from game.scene.building import Building
from game.testing import door, room

# a - b - c - d, with a thick door straight from a to c, and e cut off.
BUILDING = Building(
    map(room, "abcde"),
    [door("ab", "a", "b"), door("bc", "b", "c"), door("cd", "c", "d"), door("ac", "a", "c", 90)],
)


def doors(route):
    return [step.doorway.id for step in route]


def test_a_route_takes_the_fewest_doorways():
    routes = BUILDING.routes("a", lambda step: True)
    assert doors(routes["d"]) == ["ac", "cd"]
    assert list(routes) == ["a", "b", "c", "d"]


def test_a_route_goes_round_what_cannot_be_passed():
    routes = BUILDING.routes("a", lambda step: step.doorway.id != "ac")
    assert doors(routes["d"]) == ["ab", "bc", "cd"]


def test_sound_takes_the_way_that_muffles_it_least():
    assert BUILDING.losses("a") == {"a": 0, "b": 30, "c": 60, "d": 90}


def test_within_counts_doorways():
    assert [BUILDING.within("d", count) for count in range(3)] == [{"d"}, set("cd"), set("abcd")]
