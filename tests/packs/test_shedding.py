"""A campaign goes on without what a pack put in it, unless the player had dealings with that."""

import pytest

from game.core import packs
from game.core.errors import FileFault
from game.play import keeping
from game.rules.city import components as c
from game.rules.city import houses
from game.rules.outfit import components as desk
from tests.campaign.rig import begin, load
from tests.packs.making import write_pack

CARD = 'name = "{0}"\nage = 40\nskills = [5, 5, 5]\ntext = "New in town."\n'
POSTS = {"ours": "lamps", "theirs": "diggers", "neutral": "ferrymen"}
PEOPLE = f"[quay_nell]\n{CARD.format('Nell')}" + "".join(
    f'[quay_{id}]\n{CARD.format(id)}outfit = "{outfit}"\nrank = "hitman"\ntown = "dockside"\n'
    for id, outfit in POSTS.items()
)
SECRET = (
    'owner = "quay_nell"\ntitle = "Wreck"\ntext = "She moved it."\nweight = 3\nlabel = "chart"\n'
)
FILES = {
    "assets/data/outfit/people.toml": PEOPLE,
    "assets/data/city/city.toml": """[places]
quay_hut = { name = "the hut", at = [272, 76] }
[people.quay_nell]
name = "Nell"
calling = "a pilot"
place = "quay_hut"
""",
    "assets/data/city/secrets/nell.toml": "".join(
        f'[quay_wreck{n}]\nevidence = "quay_chart{n}"\n{SECRET}' for n in range(60)
    ),
}


@pytest.fixture(scope="module")
def quay(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("shedding") / "quay", FILES)


@pytest.fixture
def saved(quay, tmp_path):
    """Gives the save of a campaign in which that was done with the pack on."""

    def save(doing, seed="test"):
        with packs.using([quay]):
            doing(rig := begin(calm=False, seed=seed))
            keeping.save(rig.career, tmp_path / "save.json")
        return tmp_path / "save.json"

    return save


def dealt(rig):
    shelves = (houses.shelves(rig.city, house) for house in rig.city.book.houses.values())
    return [ware and ware.id for shelf in shelves for ware in shelf.changed.values()]


@pytest.mark.parametrize("seed", "ab")
def test_what_the_rivals_did_with_a_packs_people_does_not_bind_the_save(saved, seed):
    file = saved(lambda rig: rig.days(9), seed)
    rig = load(file)
    assert "4 people and 60 secrets" in rig.career.notice
    assert "quay_" not in repr(rig.state())
    rig.days(2)
    keeping.save(rig.career, file)
    assert not load(file).career.notice


def test_a_lost_secret_that_lay_in_a_house_gives_way_to_another(saved):
    before = []
    after = dealt(load(saved(lambda rig: before.extend(dealt(rig)))))
    assert any(id.startswith("quay_") for id in before)
    assert len(after) == len(before) and all(id and "quay_" not in id for id in after)


def test_an_outfit_on_the_sidelines_gets_a_new_boss(saved):
    def promote(rig):
        rig.story.desk.world.change("ferrymen", desk.Chair, boss="quay_neutral")

    world = load(saved(promote)).story.desk.world
    assert world.get(world.get("ferrymen", desk.Chair).boss, desk.Member).outfit == "ferrymen"


def steal(rig):
    ware = houses.evidence_of(rig.city, "quay_wreck0")
    rig.city.world.spawn(c.goods_id(ware.id), c.Goods(ware, "ashworth_villa"))


@pytest.mark.parametrize(
    ("doing", "needed"),
    [
        (lambda rig: rig.type("visit quay_nell", "talk"), "person quay_nell"),
        (lambda rig: rig.type("hit quay_theirs"), "person quay_theirs"),
        (steal, "secret quay_wreck0"),
    ],
)
def test_the_players_own_dealings_bind_the_save_and_leave_it_whole(saved, quay, doing, needed):
    file = saved(doing)
    before = file.read_bytes()
    with pytest.raises(FileFault, match=f"for its {needed}\\. "):
        load(file)
    assert file.read_bytes() == before
    with packs.using([quay]):
        assert not load(file).career.notice
