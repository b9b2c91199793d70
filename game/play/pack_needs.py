"""What opening a save needs of the packs that it was made with, and what it can do without."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from game.content import installed
from game.content.data import DATA, looks
from game.core import packs
from game.core.errors import FileFault
from game.core.listing import first_few, listed
from game.core.packs import STAND_IN
from game.core.reasons import Reason
from game.play import pack_notes
from game.rules.campaign.shedding import Shedding, words_in
from game.saves import format
from game.saves.format import PackNote
from game.tiled.model import MapObject

S = TypeVar("S", bound=format.SavedMode)
NAMED = 5
CAMPAIGN_FOLDERS = ("city", "campaign", "outfit")


def stamped(saved: S) -> S:
    return replace(saved, packs=pack_notes.in_use()) if packs.in_use() else saved


@contextmanager
def opening(saved: S, file: object) -> Iterator[S]:
    """Gives the save as it can be opened now. Raises `FileFault`, naming any pack that it needs."""
    if not saved.packs:
        yield saved
        return
    needs = []
    for note in saved.packs:
        if lost := lacks(saved, note, pack_notes.in_use()):
            listed = ", ".join(lost[:NAMED]) + ", …" * (len(lost) > NAMED)
            needs.append(Reason("saves.needs", pack=_title(note), lost=listed, state=_state(note)))
    if needs:
        raise FileFault(file, *map(_printable, needs), Reason("saves.opens_again"))
    try:
        yield _with_known_looks(_shed(saved, saved.packs))
    except FileFault as fault:
        if not (told := differences(saved)):
            raise
        raise FileFault(file, *fault.faults, told) from fault


def lacks(saved: format.SavedMode, note: PackNote, now: Sequence[PackNote]) -> list[str]:
    """The kind and id of each thing of one of its packs that it needs, and that `now` has not."""
    gone = _gone([note], now)
    needed = _needed(saved, note, gone) if gone else ()
    return [f"{kind} {id}" for id, kind in gone.items() if id in needed]


def _gone(then: Iterable[PackNote], now: Sequence[PackNote]) -> dict[str, str]:
    """The kind of each, by id."""
    kept = {pair for note in now for pair in note.adds.items()}
    gone = {id: kind for note in then for id, kind in note.adds.items() if (id, kind) not in kept}
    # One of the game's own ids may happen to begin as a pack's do.
    return {id: kind for id, kind in gone.items() if id not in _games_own()}


@cache
def _games_own() -> dict[str, str]:
    return pack_notes.note_of(packs.GAME).adds


def _needed(saved: format.SavedMode, note: PackNote, gone: dict[str, str]) -> set[str]:
    kit: object = ()
    match saved:
        case format.SavedRecording():
            return _needed(saved.start, note, gone)
        case format.SavedCampaign():
            return _shedding(saved, [note], gone).losses()
        case format.SavedJob():
            kit = saved.terms.kit
        case format.SavedList():
            kit = saved.orders
    return words_in([kit])


def _shedding(
    saved: format.SavedCampaign, then: Iterable[PackNote], gone: dict[str, str]
) -> Shedding:
    origins = {id: origin for note in then for id, origin in note.origins.items()}
    return Shedding(dict(saved.world), gone, origins, *_sides())


@cache
def _sides() -> tuple[str, str]:
    """Your outfit and the rival's, which no pack can change."""
    (county,) = pack_notes.tables(packs.GAME, "outfit/county.toml")
    return str(county["yours"]), str(county["rival"])


def _shed(saved: S, then: Sequence[PackNote]) -> S:
    gone = _gone(then, pack_notes.in_use())
    if not (gone and isinstance(saved, format.SavedCampaign)):
        return saved
    world = cast(Any, _shedding(saved, then, gone).world)
    return replace(
        saved, world=world, before_job=saved.before_job and _shed(saved.before_job, then)
    )


def notice(saved: format.SavedMode) -> str:
    """Of how the packs now in use differ from those of a save that has opened."""
    if not isinstance(saved, format.SavedCampaign):
        return differences(saved)
    return " ".join(filter(None, (differences(saved), _goes_without(saved), _joining(saved))))


def _goes_without(saved: format.SavedCampaign) -> str:
    counts = Counter(_gone(saved.packs, pack_notes.in_use()).values())
    kinds = (kind for kind in pack_notes.NEEDED if counts[kind])
    things = [Reason(f"saves.{x}{'s' * (counts[x] > 1)}", count=counts[x]) for x in kinds]
    return Reason("saves.sheds", things=listed(things)) if things else ""


def _joining(saved: format.SavedCampaign) -> str:
    known = {note.id for note in saved.packs}
    new = (pack for pack in packs.in_use() if pack.id not in known)
    titles = [x.manifest.title for x in new if any(x.find(*DATA, y) for y in CAMPAIGN_FOLDERS)]
    if len(titles) > 1:
        return Reason("saves.join", titles=listed(first_few(titles, NAMED)))
    return Reason("saves.joins", title=titles[0]) if titles else ""


def differences(saved: format.SavedMode) -> str:
    """A notice of the packs that it was made with which are now gone or at another version."""
    now = {note.id: note.version for note in pack_notes.in_use()}
    changed = [note for note in saved.packs if now.get(note.id) != note.version]
    told = [Reason("saves.made_with", pack=_title(x), state=_state(x)) for x in changed[:2]]
    more = [Reason("saves.more_packs", count=len(changed) - 2)] if len(changed) > 2 else []
    return _printable(" ".join([*told, *more]))


def _title(note: PackNote) -> str:
    return Reason("saves.pack", title=note.title[:60], id=note.id[:24], version=note.version[:20])


def _state(note: PackNote) -> str:
    if pack := next((pack for pack in packs.in_use() if pack.id == note.id), None):
        same = pack.manifest.version == note.version
        return Reason("saves.edited" if same else "saves.other", version=pack.manifest.version)
    found = installed.installed().get(note.id)
    if found and isinstance(found.pack, FileFault):
        return Reason("saves.broken")
    return Reason("saves.off", id=note.id) if found else Reason("saves.absent")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _with_known_looks(saved: S) -> S:
    """A save holds its map, but not the figures of the people on it."""
    known = looks()

    def recast(item: MapObject) -> MapObject:
        lost = [
            key
            for key, look in item.properties.items()
            if key.lower().partition("@")[0] == "look" and str(look).lower() not in known
        ]
        return replace(item, properties=item.properties | dict.fromkeys(lost, STAND_IN))

    if isinstance(saved, format.SavedJob | format.SavedScene):
        return replace(saved, map=saved.map.with_objects(recast))
    if isinstance(saved, format.SavedRecording):
        return replace(saved, start=_with_known_looks(saved.start))
    if isinstance(saved, format.SavedCampaign) and saved.job:
        return replace(saved, job=_with_known_looks(saved.job))
    return saved
