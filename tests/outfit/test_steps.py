"""The journal's advice at the desk. `tools/campaigns.py --style journal` follows all of it."""

import pytest

from game.rules.campaign.components import SECRETS, Scandals
from game.rules.city.components import Dossier, house_id
from game.rules.outfit import components as c
from game.rules.outfit import secrecy
from tests.campaign.rig import VILLA, begin
from tests.outfit.county import EVIDENCE, RULES, YOURS


def under_way():
    """With the job that the journal suggests."""
    rig = begin().change(house_id(VILLA), Dossier, visits=1)
    for key in ("hit", "fill", "start"):
        assert rig.career.view.step.key == key
        rig.type(str(rig.career.view.step.command))
    return rig


@pytest.mark.parametrize(("days_gone", "pulls_out"), [(5, True), (35, False)])
def test_pulling_out_is_right_only_when_the_mark_finds_out_early(days_gone, pulls_out):
    rig, exposure = under_way(), RULES.exposure
    desk = rig.story.desk
    assert exposure.found_between[0] < 5 * exposure.a_day
    desk.world.change(YOURS, c.Job, fires_in=RULES.orders.fuse - days_gone)
    secrecy.expose(desk, YOURS, desk.job(YOURS), exposure.found_between[1])
    assert (rig.set().career.view.step.key == "pull_out") == pulls_out


def test_it_spares_someone_whom_you_hold():
    mark = under_way().career.view.desk.job.target
    rig = begin().change(house_id(VILLA), Dossier, visits=1).holding(EVIDENCE[mark])
    assert rig.career.view.step.key == "spend_blow"
    rig.story.world.put(SECRETS, Scandals(quiet_until=30))
    step = rig.set().career.view.step
    assert step.key == "hit" and step.about != mark
