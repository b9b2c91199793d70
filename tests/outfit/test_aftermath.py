"""What each result leaves behind."""

from game.rules.outfit import harm
from tests.outfit.county import (
    FRANK,
    JOEY,
    LEDGER,
    MAGS,
    RIVAL,
    RULES,
    SID,
    TOWN,
    YOURS,
    County,
    outcomes,
)

ORDERS, HARM, BUILT = RULES.orders, RULES.harm, LEDGER.county.towns[TOWN].buildings


def fate(county, person):
    health = county.health(person)
    return health.condition, health.days


def losses(county):
    return [fate(county, person) for person in county.crew if not county.active(person)]


def wrecked(county):
    return sum(BUILT.values()) - sum(county.turf(TOWN).levels.values())


def test_a_kill_is_remembered_by_the_friends_of_the_dead():
    (county,) = outcomes("hit", FRANK, "kill", 1)
    assert not county.alive(FRANK) and not losses(county)
    assert [(x.person, x.boss) for x in county.told("grieved")] == [(SID, JOEY)]
    grief = County().opinion(SID, JOEY) + RULES.opinion.grief
    assert county.opinion(SID, JOEY) == max(-RULES.opinion.most, grief)
    assert county.chair(YOURS).respect == ORDERS.respect + ORDERS.success_respect
    assert county.chair(YOURS).heat == RULES.hit.heat["success"]


def test_a_success_that_does_not_kill_lays_the_mark_up():
    (county,) = outcomes("hit", FRANK, "success", 1)
    assert fate(county, FRANK) == ("hurt", HARM.wounded) and not county.told("grieved")
    assert not county.sleep(HARM.wounded - 1).active(FRANK)
    assert county.sleep().active(FRANK) and county.chair(YOURS).heat == 0


def test_a_near_hit_hurts_or_frightens():
    nears = outcomes("hit", FRANK, "near")
    marks = {(*fate(x, FRANK), x.health(FRANK).frightened) for x in nears}
    assert marks == {("hurt", HARM.grazed, 0), ("active", None, HARM.frightened)}
    assert all(not losses(x) and x.chair(YOURS).respect == ORDERS.respect for x in nears)


def test_a_botch_costs_one_of_the_crew_for_a_while():
    botches = [*outcomes("hit", FRANK, "botch", 4), *outcomes("rampage", TOWN, "botch", 4)]
    lost = {tuple(losses(x)) for x in botches}
    assert lost == {(("hurt", HARM.wounded),), (("jailed", HARM.jailed),)}
    assert all(x.active(FRANK) and not wrecked(x) and not x.chair(RIVAL).vendetta for x in botches)


def test_a_blown_hit_costs_one_for_good_and_brings_revenge():
    blown = outcomes("hit", FRANK, "blown")
    assert {tuple(losses(x)) for x in blown} == {(("dead", None),), (("jailed", None),)}
    assert all(x.chair(RIVAL).vendetta == YOURS and x.active(FRANK) for x in blown)
    assert blown[0].chair(YOURS).heat == RULES.hit.heat["blown"]


def test_a_near_rampage_grazes_a_defender_and_the_town_rebuilds():
    (county,) = outcomes("rampage", TOWN, "near", 1)
    assert wrecked(county) == 1 and len(county.defenders(TOWN)) == 1
    assert county.seen.towns[TOWN].pays == County().seen.towns[TOWN].pays - RULES.towns.pays
    assert wrecked(county.sleep(RULES.towns.rebuilds_in)) == 0


def test_a_town_changes_hands_only_when_nobody_is_left_to_defend_it():
    successes = outcomes("rampage", TOWN, "success", 16)
    assert {x.turf(TOWN).owner for x in successes} == {YOURS, RIVAL}
    for county in successes:
        taken = county.turf(TOWN).owner == YOURS
        assert taken == (not county.active(FRANK) and not county.active(SID))
        assert wrecked(county) == RULES.rampage.levels
        assert (county.member("dapper_yves").town != TOWN) == taken
        assert bool(county.grey("rampage blackstone")) != taken


def test_a_dead_boss_is_followed_by_the_next_in_rank():
    county = County()
    harm.kill(county, MAGS, YOURS)
    assert county.seen.bosses[RIVAL] == "ruby_dugan" and county.member("ruby_dugan").rank == "boss"
    harm.kill(county, "ruby_dugan", YOURS)
    assert LEDGER.people[county.seen.bosses[RIVAL]].rank == "hitman"


def test_an_outfit_with_nobody_left_gives_no_orders():
    county = County(rivals=True)
    for person in county.members(RIVAL):
        harm.kill(county, person, YOURS)
    assert not county.sleep(RULES.rivals.asleep_until + 30).job(RIVAL)
    county.order("rampage", TOWN)
    assert county.fire()
