"""Sets up the bank job as a campaign's finale."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.content.bank.box import shipped_box
from game.content.bank.finale import finale_cards
from game.content.campaign.scenario import shipped_scenario
from game.play.match import Match
from game.play.seating import PARTNER, set_up
from game.rules.bank.box import BOSS, Character, Favour, Finale, Occupant
from game.rules.bank.levers import MOST_SEATS

MISSION = "mutual"
MOST_CREW = MOST_SEATS - 1


def favour_of(person: str) -> Favour:
    """Their own, or the common one. Someone unknown to the city goes by their id."""
    cards, citizen = finale_cards(), shipped_scenario().book.people.get(person)
    favour = cards.favours.get(person) or replace(cards.common, common=True)
    name = citizen.name if citizen else person.replace("_", " ").title()
    return replace(favour, name=name, look=(citizen and citizen.look) or person)


def finale_match(
    crew: Sequence[str],
    thief: str,
    advantages: Iterable[str] = (),
    held: Iterable[str] = (),
    tension: int = 0,
    seed: str | None = None,
    *,
    lead_all: bool = False,
    goal_percent: int = 100,
) -> Match:
    """The boss, of the class `thief`, has the first seat, and `crew` the seats after it.

    `crew` and `held` are ids of people. `tension` is added to where the track starts.
    Raises `ValueError` for an unknown class, advantage or partner, or a crew that does not fit.
    """
    cards, box, scenario = finale_cards(), shipped_box(), shipped_scenario()
    people, brought = scenario.ledger.people, set(advantages)
    unknown = ({thief} - cards.knacks.keys()) | (brought - cards.advantages.keys())
    if unknown := unknown | (set(crew) - people.keys()):
        raise ValueError(f"the finale does not know {', '.join(sorted(unknown))}")
    if not 1 <= len(set(crew)) == len(crew) <= MOST_CREW:
        raise ValueError(f"the boss takes 1 to {MOST_CREW} different people")
    spare = (one.colour for id, one in box.characters.items() if id not in crew)
    knack = cards.knacks[thief]
    characters = {thief: Character(scenario.book.directory.boss, thief, knack.text, next(spare))}
    for id in crew:
        characters[scenario.book.people[id].look or id] = box.characters.get(id) or Character(
            people[id].name, "hired hand", people[id].text, next(spare)
        )
    seats = [
        Occupant(who.name, look, "" if lead_all or seat == BOSS else PARTNER)
        for seat, (look, who) in enumerate(characters.items())
    ]
    favours = sorted(((id, favour_of(id)) for id in held), key=lambda x: (x[1].common, x[0]))
    finale = Finale(
        knack,
        {id: one for id, one in cards.advantages.items() if id in brought},
        dict(favours),
        cards.calls,
    )
    goals = tuple(goal * goal_percent // 100 for goal in cards.goals)
    setup = set_up(seats, cards.rules, MISSION, seed)
    setup = replace(setup, levers=replace(setup.levers, goals={MISSION: goals}), finale=finale)
    start = max(0, cards.mission.starting_tension + tension)
    missions = {MISSION: replace(cards.mission, starting_tension=start)}
    tiles = {
        id: replace(tile, chips=cards.vault_chips) if tile.role == "vault" else tile
        for id, tile in box.tiles.items()
    }
    return Match(setup, replace(box, characters=characters, missions=missions, tiles=tiles))
