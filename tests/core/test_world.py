import esper

from game.core.world import Component, Trait, World


class Coins(Component, frozen=True, tag="coins"):
    count: int = 0


class Hat(Component, frozen=True, tag="hat"):
    pass


def test_components_are_put_changed_and_removed_by_id():
    world = World()
    world.spawn("tom", Coins(1))
    world.put("tom", Hat())
    world.change("tom", Coins, count=2)
    assert world.get("tom", Coins) == Coins(2) and world.has("tom", Hat)
    world.remove("tom", Hat)
    assert world.find("tom", Hat) is None and world.find("nobody", Hat) is None


def test_queries_are_in_id_order_and_never_stale():
    world = World()
    for id in "cab":
        world.spawn(id, Coins())
    assert [id for id, _ in world.each(Coins)] == ["a", "b", "c"]
    world.put("a", Coins(5))
    world.remove("b", Coins)
    assert world.each(Coins) == [("a", Coins(5)), ("c", Coins())]


def test_a_restore_undoes_changes_and_spawns():
    world = World()
    world.spawn("tom", Coins(1))
    before = world.snapshot()
    world.put("tom", Hat())
    world.spawn("bram", Coins())
    world.restore(before)
    assert world.snapshot() == before and "bram" not in world


def test_worlds_keep_apart_through_restores_and_spawns():
    one, other = World(), World()
    one.restore({"a": (Coins(1),), "b": (Coins(2),)})
    other.spawn("a", Coins(9))
    one.spawn("c", Coins(3))
    assert other.each(Coins) == [("a", Coins(9))]
    assert [coins.count for _, coins in one.each(Coins)] == [1, 2, 3]


def test_processors_run_in_the_order_given():
    class Speak(esper.Processor):
        def __init__(self, word):
            self.word = word

        def process(self, said):
            said.append(self.word)

    said = []
    World([Speak("one"), Speak("two"), Speak("one more")]).process(said)
    assert said == ["one", "two", "one more"]


class Legs(Component, frozen=True, tag="legs"):
    count: int


class Barks(Trait, frozen=True):
    pass


def kennel():
    world = World()
    world.define("dog", Barks())
    world.spawn("dog", Legs(4))
    world.spawn("cat", Legs(4))
    return world


def test_a_trait_is_queried_and_restored_but_never_saved():
    world = kennel()
    saved = world.snapshot()
    assert saved == {"dog": (Legs(4),), "cat": (Legs(4),)}
    world.delete("dog")
    world.restore(saved)
    assert world.each_with(Legs, Barks) == [("dog", Legs(4), Barks())]
    assert list(world.snapshot()) == ["dog", "cat"]


def test_a_trial_leaves_no_trace():
    world = kennel()
    world.spawn("fish")
    before = world.snapshot()
    with world.trial():
        world.change("dog", Legs, count=3)
        world.change("dog", Legs, count=2)
        world.remove("cat", Legs)
        world.put("fish", Legs(1))
        assert world.each(Legs) == [("dog", Legs(2)), ("fish", Legs(1))]
    assert world.snapshot() == before
