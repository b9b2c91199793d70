"""What a player meets in a contract: its choice, its grades, its export, and no long wait."""

import pytest

from game.content import catalogue
from game.contracts.kit import kit
from game.contracts.rooms import piece_files, read_piece
from game.core.errors import FileFault
from game.play import contracts
from game.rules.burglary.outcome import grades
from game.testing import house, item, play, start
from game.tiled import bundle

RULES = catalogue.rulebook()


@pytest.mark.parametrize("seed", "abc")
def test_a_first_tier_house_has_a_sleeper_beside_a_locked_prize(seed):
    target = contracts.seeded(seed, 1).target
    beds = {person.room for person in target.people.values() if person.asleep}
    prizes = [prize for prize in target.items.values() if prize.prize and prize.room in beds]
    assert any(target.spots[prize.inside].opens == "lock" for prize in prizes)


def test_the_daily_has_a_guard(monkeypatch):
    monkeypatch.setattr(contracts, "daily_seed", lambda: "daily_2030_01_01")
    assert any(person.role == "guard" for person in contracts.daily().target.people.values())


def test_grades_shrink_to_a_small_house_and_leave_the_villa_alone():
    assert grades(catalogue.site("ashworth_villa").target, RULES) == RULES.scoring.grades
    target = house(item("gem", "hall", value=40, prize=True), item("urn", "hall", value=400))
    some, every = start(target), start(target)
    play(some, "sneak hall", "take gem", "sneak front")
    play(every, "sneak hall", "take gem", "take urn", "sneak front")
    assert (some.outcome().grade, every.outcome().grade) == ("Housebreaker", "Phantom")


def test_export_makes_its_folders_and_a_second_one_takes_another_name():
    site = contracts.seeded("a", 1)
    paths = {contracts.export(site), contracts.export(site)}
    assert len(paths) == 2 and paths <= set(catalogue.target_files().values())


def test_an_export_that_fails_leaves_no_folder(tmp_path):
    with pytest.raises(FileFault):
        contracts.export(contracts.seeded("a", 1), tmp_path / "new" / f"{'x' * 300}.tmx")
    assert not (tmp_path / "new").exists()


def test_a_piece_reads_no_tileset_or_image_again(monkeypatch):
    kit()
    read, plain = [], bundle.read_bytes
    monkeypatch.setattr(bundle, "read_bytes", lambda path: read.append(path) or plain(path))
    read_piece.__wrapped__(piece_files()["study"][0])
    assert not {path.suffix for path in read} & {".png", ".tsx"}
