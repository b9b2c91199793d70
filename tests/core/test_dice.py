from collections import Counter

from game.core.dice import Dice


def rolls(dice, *key):
    return [dice.roll(20, *key, attempt) for attempt in range(8)]


def test_a_seed_keeps_its_rolls_from_release_to_release():
    assert rolls(Dice("rain"), "lockpick", "drawer") == [5, 6, 6, 15, 1, 3, 20, 1]


def test_seed_verb_and_object_each_change_the_rolls():
    keys = [("a", "pry", "lid"), ("b", "pry", "lid"), ("a", "bash", "lid"), ("a", "pry", "box")]
    assert len({tuple(rolls(Dice(seed), *key)) for seed, *key in keys}) == len(keys)


def test_every_face_comes_up_about_as_often():
    faces = Counter(Dice("even").roll(20, attempt) for attempt in range(6000))
    assert sorted(faces) == list(range(1, 21))
    assert all(230 < count < 370 for count in faces.values())


def test_luck_fixes_every_roll():
    assert set(rolls(Dice("a", "best"))) == {20}
    assert set(rolls(Dice("a", "worst"))) == {1}
