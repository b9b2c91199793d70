"""What was released still holds: its games, its Python names and its stored files."""

import hashlib
import json
from pathlib import Path

import pytest

from game.content import catalogue
from tools import surface, transcripts

HERE = Path(__file__).parent
GAMES = [game for file in sorted(HERE.glob("*.jsonl.xz")) for game in transcripts.read(file)]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.flags[-1])
def test_the_same_flags_seed_and_commands_give_the_released_game(game):
    assert transcripts.first_difference(game) is None


def test_a_changed_game_is_noticed_and_an_added_key_is_not():
    then = {"view": {"turn": 1}, "options": [{"command": "wait", "blocked": None}]}
    added = {"command": "whistle", "blocked": None}
    grown = {"view": {"turn": 1, "new": 0}, "options": [added, *then["options"]]}
    assert not list(transcripts.differences(then, grown))
    for changed in (
        {"view": {"turn": 2}},
        {"view": {}},
        {"options": []},
        {"options": [{"command": "wait", "blocked": "No."}]},
    ):
        assert list(transcripts.differences(then, then | changed))


@pytest.mark.parametrize("file", sorted(HERE.glob("surface_*.json")), ids=lambda file: file.stem)
def test_released_python_names_keep_their_members_and_arguments(file):
    today = surface.surface()
    for name, then in json.loads(file.read_text(encoding="utf-8")).items():
        assert name in today
        now = today[name]
        in_order = [one.rstrip("=") for one in then if not one.startswith("*")]
        assert [one.rstrip("=") for one in now[: len(in_order)]] == in_order, name
        assert {one.strip("*=") for one in then} <= {one.strip("*=") for one in now}, name
        needed = {one.lstrip("*") for one in now if not one.endswith("=")}
        assert needed <= {one.lstrip("*") for one in then}, name


def test_no_released_fixture_is_replaced():
    for line in (HERE / "SHA256SUMS").read_text(encoding="utf-8").splitlines():
        digest, name = line.split()
        assert hashlib.sha256((HERE.parent / name).read_bytes()).hexdigest() == digest, name


def test_the_catalogue_still_lists_every_target_whole():
    found = catalogue.targets()
    assert next(iter(found)) == "ashworth_villa"
    assert [site.target.id for site in found.values()] == list(found)
