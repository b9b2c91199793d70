"""Checks what a pack's data files name in each other, by the functions that the loaders use."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import catalogue
from game.content.data import DATA, read_table, recased
from game.content.flaws import Flaw, Spot
from game.content.gadgets import WrittenRulebook, gadget_flaws
from game.core import packs
from game.core.errors import FileFault
from game.packs.checking.documents import VOICES, Documents
from game.packs.checking.findings import Findings
from game.packs.checking.layout import HOUSE, Contents, Without
from game.packs.checking.values import leaves

if TYPE_CHECKING:
    from game.content.campaign.references import CampaignCheck

CAMPAIGN = ("city/", "outfit/", "campaign/", "bank/finale.toml")
CREW, CLASSIC = "bank/crew.toml", "bank/classic.toml"
CITY_HEIGHT = 384
MOST_LEVERS = 4


def check_references(data: Documents, contents: Contents, found: Findings) -> None:
    if data.touches(*CAMPAIGN):
        data.report(_campaign(data, contents, found))
    if data.touches("bank/"):
        data.report(_bank(data, contents, found))
    if contents.rules or CREW in contents.data:
        _rules_files(contents, found)
    if data.touches("burglary.toml"):
        data.report(gadget_flaws(data.read(WrittenRulebook, "burglary.toml")))


def _campaign(data: Documents, contents: Contents, found: Findings) -> Iterator[Flaw]:
    from game.content.bank.finale import FinaleCards, finale_flaws
    from game.content.campaign.references import PEOPLE, CampaignCheck
    from game.text.campaign.epilogue import Fates

    own = [map.id for map in contents.maps if map.sort == HOUSE]
    whole = CampaignCheck.read(data.read, [*catalogue.shipped_files(), *own])
    yield from whole.flaws()
    yield from _off_the_map(whole)
    people, fates = whole.people, data.read(Fates, "campaign", "fates.toml").people
    yield from Spot("campaign/fates.toml", ("people",)).unknown_keys("person", people, fates)
    for id in (id for id in whole.city.clout if id in people and id not in fates):
        why = f"anyone with clout needs a fate. Add [people.{id}] to campaign/fates.toml."
        yield Flaw("city/rules.toml", ("clout", id), why, id)
    cards = data.read(FinaleCards, "bank", "finale.toml")
    yield from finale_flaws(cards.knacks, cards.favours | {"common": cards.common})
    yield from Spot("bank/finale.toml", ("favours",)).unknown_keys("person", people, cards.favours)
    for id in data.added(PEOPLE.source):
        if id in own:
            yield PEOPLE.at(id).flaw("one of the pack's maps has this id too. Rename one.")
        look = whole.directory.people[id].look if id in whole.directory.people else ""
        _note_pictures(found, PEOPLE.at(id), look or id, "portraits")
    _voices(data, contents, whole, found)


def _off_the_map(whole: CampaignCheck) -> Iterator[Flaw]:
    """The range in packs.toml is the map's width, and serves both numbers of a point."""
    city = whole.directory
    points: dict[tuple[str, ...], tuple[int, int] | None] = {
        **{("districts", id): at for id, at in city.districts.items()},
        **{("places", id, "at"): place.at for id, place in city.places.items()},
        **{("targets", id, "at"): target.at for id, target in city.targets.items()},
    }
    for keys, at in points.items():
        if at and at[1] > CITY_HEIGHT:
            why = (
                f"its second number must be from 0 to {CITY_HEIGHT}, the map's height, not {at[1]}."
            )
            yield Flaw("city/city.toml", keys, why)


def _voices(data: Documents, contents: Contents, whole: CampaignCheck, found: Findings) -> None:
    from game.content.campaign.scenario import speaker

    speakers: dict[str, Path] = {}
    for path in contents.data.get(VOICES, ()):
        for keys, marks in leaves(data.touched[VOICES].own.get(path, {})):
            flaws = whole.story.marks(Spot(VOICES, keys), marks) if keys[-1] == "when" else ()
            found.fault(path, *(str(flaw) for flaw in flaws if flaw.name not in found.excused))
        if found.pack.qualified(path.stem.lower()) not in found.excused:
            with found.catching():
                id = speaker(found.pack, path, whole.people)
                if speakers.setdefault(id, path) != path:
                    found.fault(path, f"{speakers[id].name} is their voice too. Keep one.")
                (found.adds if id.startswith(found.pack.prefix) else found.changes)["voice"] += 1


def _bank(data: Documents, contents: Contents, found: Findings) -> Iterator[Flaw]:
    from game.content.bank.box import Crew, card_flaws, crew_flaws, read_box

    crew = data.read(Crew, "bank", "crew.toml")
    box = read_box(data.read, crew, {})
    yield from crew_flaws(crew)
    yield from card_flaws(box)
    abilities = Spot("bank/full_cards.toml", ("abilities",))
    yield from abilities.unknown_keys(
        "character", crew.characters, data.added(abilities.source, *abilities.keys)
    )
    for id in data.added(CREW, "characters"):
        spot = Spot(CREW, ("characters", id))
        _note_pictures(found, spot, id, "portraits", "figures")
        if id not in box.full.abilities and id not in found.excused:
            add = f"Add [abilities.{id}] to {abilities.source}."
            _note(found, spot, f"they have no ability under the full rules. {add}")
    goals = _goals(_classic(contents))
    for id in data.added(CREW, "missions"):
        if goals is not None and id not in goals:
            why = f"a mission needs goals. Add a line for {id} under [goals] in {CLASSIC}."
            yield Flaw(CREW, ("missions", id), why, id)


def _classic(contents: Contents) -> Path | None:
    return next((x for x in contents.rules if x.as_posix().lower().endswith(CLASSIC)), None)


def _goals(path: Path | None) -> list[str] | None:
    """The missions that a pack's classic.toml gives goals. None if that cannot be told."""
    try:
        return list(recased(read_table(path), None, path).get("goals", ())) if path else []
    except (FileFault, TypeError):
        return None


def _note(found: Findings, spot: Spot, why: str) -> None:
    found.note("/".join((*DATA, spot.source)), str(spot.flaw(why)))


def _note_pictures(found: Findings, spot: Spot, look: str, *folders: str) -> None:
    for folder in folders:
        if look not in packs.art(folder) and look not in found.excused | found.lost_pictures:
            file = f"assets/art/{folder}/{look.removeprefix(found.pack.prefix)}.png"
            _note(found, spot, f"they are drawn as a stand-in until there is {file}.")


def _count_rules(contents: Contents, found: Findings) -> None:
    """The goals of its own missions are no change to the game's rules."""
    levers: dict[str, None] = {}
    for path in contents.rules:
        if path.parent.name.lower() == "rules":
            found.adds["set of rules"] += 1
            continue
        with suppress(FileFault):
            for keys, _ in leaves(recased(read_table(path), None, path)):
                if not keys[-1].startswith(found.pack.prefix):
                    levers[keys[0]] = None
    if names := [*levers]:
        more = f" and {len(names) - MOST_LEVERS} more" * (len(names) > MOST_LEVERS)
        found.uncounted[f"the bank's rules ({', '.join(names[:MOST_LEVERS])}{more})"] = None


def _rules_files(contents: Contents, found: Findings) -> None:
    """Each is read over those that it extends, so one at fault is set aside to read the next."""
    from game.content.bank.rules_files import SHIPPED, pack_rules, read_levers

    _count_rules(contents, found)
    crew, classic = next(iter(contents.data.get(CREW, ())), None), _classic(contents)
    aside: list[Path] = []
    for _ in range(len(SHIPPED) + 2):
        faults = []
        with packs.using([Without(found, *aside)]):
            for name in (*SHIPPED, *pack_rules()):
                try:
                    read_levers(name)
                except FileFault as fault:
                    faults.append(fault)
        if crew and (found.at_fault(crew) or crew in aside):
            found.excuse_ids_in(crew)
        for one in faults:
            aside += [Path(str(one.file)), *([crew] if crew and one.file == classic else [])]
            found.fault(one.file, *(why for why in one.faults if not found.echoes(why)))
        if not faults:
            return
