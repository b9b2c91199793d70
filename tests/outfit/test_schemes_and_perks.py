"""BE FRIEND, INSULT, posting and SELF."""

import pytest

from game.core.quotes import total
from game.rules.outfit import components as c
from game.rules.outfit import odds
from tests.campaign.rig import begin
from tests.outfit.county import JOEY, MAGS, RIVAL, RULES, SID, TOWN, YOURS, County, chair

BEFRIEND, INSULT = RULES.schemes["befriend"], RULES.schemes["insult"]


def test_a_scheme_takes_days_and_nerve_and_moves_opinion():
    county = County()
    nerve, opinion = county.nerve, county.opinion(SID, JOEY)
    assert county.do(f"befriend {SID}").nerve == nerve - BEFRIEND.nerve
    assert county.sleep(BEFRIEND.days - 1).opinion(SID, JOEY) == opinion
    assert county.sleep().opinion(SID, JOEY) == opinion + BEFRIEND.opinion
    county.do(f"insult {SID}").sleep(INSULT.days)
    assert county.opinion(SID, JOEY) == opinion + BEFRIEND.opinion + INSULT.opinion


@pytest.mark.parametrize("scheme", ["befriend felix", "insult ruby_dugan"])
def test_schemes_change_who_will_sit(scheme):
    county = County().do("hit ruby_dugan")
    county.sway(
        "felix", JOEY, county.opinion("felix", "ruby_dugan") - 1 - county.opinion("felix", JOEY)
    )
    assert county.grey("seat felix")
    county.do(scheme).sleep(max(BEFRIEND.days, INSULT.days)).do("seat felix")


@pytest.mark.parametrize(("person", "joins"), [("lola_finch", True), (SID, True), (MAGS, False)])
def test_someone_who_likes_you_best_joins_unless_they_are_a_boss(person, joins):
    county = County()
    county.sway(person, JOEY, 200)
    county.do(f"befriend {person}").sleep(BEFRIEND.days)
    assert (person in county.members(YOURS)) == joins


def test_a_scheme_on_the_dead_comes_to_nothing():
    county = County().do(f"insult {SID}").befall(SID, "dead").sleep(INSULT.days)
    assert county.told("came_to_nothing")[0].how == "scheme" and not county.seen.scheme


def test_posting_a_made_man_worsens_a_rampage_on_his_town():
    county = County()
    before = county.order("rampage", "marl_end", RIVAL)
    assert county.do("post otto to marl_end").seen.theirs[0].odds.percent < before


def figures(county):
    """Each is better for being higher."""
    hit, rampage = (county.do(x, "fill").seen.job for x in (f"hit {SID}", f"rampage {TOWN}"))
    county.order("hit", "otto", RIVAL)
    return {
        "hit": total(hit.odds.factors),
        "rampage": total(rampage.odds.factors),
        "exposure": -total(hit.leaks),
        "nerve": -hit.nerve,
        "takings": county.seen.takings,
        "defence": -total(odds.odds(county, RIVAL, county.job(RIVAL)).factors),
        "schemes": county.do(f"befriend {SID}").sleep(BEFRIEND.days).opinion(SID, JOEY),
    }


@pytest.mark.parametrize("id", RULES.perks)
def test_a_perk_is_bought_once_and_moves_only_its_own_figure(id):
    county, perk = County(), RULES.perks[id]
    county.world.change(YOURS, c.Chair, respect=perk.respect)
    assert county.do(f"spend {id}").chair(YOURS).respect == 0
    assert "already" in county.grey(f"spend {id}")
    plain = figures(County())
    gains = {key: now - plain[key] for key, now in figures(county).items() if now != plain[key]}
    share = pytest.approx(plain["takings"] * perk.amount / 100, abs=len(county.towns(YOURS)))
    assert gains == {perk.helps: share if perk.helps == "takings" else perk.amount}


def test_respect_buys_the_burglar_a_rank():
    rig = begin()
    rank = rig.view.ranks["stealth"] + 1
    chair(rig, respect=RULES.ranks.base + RULES.ranks.per_rank * rank).type("spend stealth")
    assert (rig.career.view.thief.ranks["stealth"], rig.career.view.desk.chair.respect) == (rank, 0)
