"""Seeded random play, with the campaign's promises checked at every move."""

import random

import pytest

from game.core.errors import Refused
from tests.campaign.rig import BOOK, RULES, begin, of

THIEVES = ("rogue", "mage", "warrior", "wanderer", "ranger", "bard")


def pick(chance, options):
    """A verb first, so that the verbs with many objects do not crowd out the rest."""
    verb = chance.choice(sorted({option.command.verb for option in options}))
    return chance.choice([option for option in options if option.command.verb == verb])


def trust_from_lines(events):
    """What a speech adds is a surprise, and so in no quote."""
    spoken = {(event.person, event.words) for event in of(events, "said")}
    total = 0
    for person, voice in BOOK.voices.items():
        total += sum(x.trust for x in voice.lines for words in x.says if (person, words) in spoken)
        total += sum(topic.trust for topic in voice.topics if (person, topic.says) in spoken)
    return total


def play_as_quoted(rig, option):
    quote, now, cash = option.forecast(), rig.city.now, rig.cash
    person = next((id for id in option.about[:1] if id in rig.view.people), None)
    trust = person and rig.trust(person)
    events = rig.type(str(option.command))
    hours, dawn = rig.city.now - now, RULES.clock.dawn
    if option.command.object.endswith(" fully"):
        # Its quote is for when nobody refuses and nothing stops it.
        refused = any(roll.how == "failed" for roll in of(events, "rolled"))
        stopped = any(one.left for one in of(events, "asked_around"))
        assert hours == quote.hours or refused or stopped
        return
    assert hours == quote.hours or (hours < quote.hours and rig.view.hour == dawn)
    if (now - dawn) // 24 != (rig.city.now - dawn) // 24:
        return
    assert rig.cash - cash == (0 if of(events, "defied") else quote.cash)
    if person:
        expected = trust + quote.trust + trust_from_lines(events)
        assert rig.city.regard(person).trust == max(0, min(RULES.trust.most, expected))
    for roll in of(events, "rolled"):
        assert quote.odds == sum(die + roll.bonus >= roll.difficulty for die in range(1, 21)) / 20


@pytest.mark.parametrize("seed", range(4))
def test_there_is_always_a_move_and_it_costs_what_it_says(seed):
    chance = random.Random(seed)
    rig = begin(THIEVES[seed], luck="fair", seed=str(seed), calm=False)
    if seed % 2:
        rig.holding("telescope", "gold_watch", *chance.sample(sorted(BOOK.proves), 8))
        rig.set(cash=2000, bounty=150 * seed)
    for _ in range(70):
        career = rig.career
        if career.view.over:
            assert not career.options
            break
        if rig.job:
            moves = [option for option in rig.job.options if not option.blocked]
            ways_out = [o for o in moves if o in rig.job.exits() or o.command.verb == "submit"]
            rig.type(str(pick(chance, ways_out if ways_out and seed % 3 else moves).command))
            continue
        assert career.view.step and not career.game.offer(career.view.step.command).blocked
        assert rig.cash >= 0 and rig.standing.bounty >= 0 >= rig.standing.guard
        if grey := [offer for offer in career.game.offers.values() if offer.blocked]:
            offer, before = chance.choice(grey), rig.state()
            with pytest.raises(Refused):
                career.play(offer.command)
            assert rig.refusal(str(offer.command)) == offer.blocked and rig.state() == before
        play_as_quoted(rig, pick(chance, [o for o in career.options if not o.blocked]))
