"""A campaign saved by any release goes on."""

import gzip
import json
from pathlib import Path

import pytest

from game.saves import format
from tests.campaign.rig import LADY, load, of
from tests.helpers import EVIDENCE

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.mark.parametrize("version", range(1, format.VERSION + 1))
def test_every_format_opens_in_its_conversation_and_plays_to_an_ending(tmp_path, version):
    path = tmp_path / "old.json"
    path.write_bytes(gzip.decompress((FIXTURES / f"campaign_{version}.json.gz").read_bytes()))
    assert json.loads(path.read_bytes())["heist_save"] == version
    rig = load(path)
    view = rig.console.as_json()[1]
    assert (view["talking_to"], view["job"]["target"]) == (LADY, "frank_marr")
    assert set(view["evidence"]) == EVIDENCE
    events = rig.type("demand money", "wait", "wait")
    assert of(events, "yielded") and of(events, "scheme_done")
    assert of(events, "job_fired")[0].result == "success"
    while not rig.career.view.over:
        rig.type("wait 365 days")
