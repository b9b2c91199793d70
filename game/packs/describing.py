"""What a pack adds, where a player will find it, and what is wrong with it."""

from __future__ import annotations

from game.content import pack_records
from game.content.installed import Installed
from game.content.pack_records import PackRecord
from game.core.errors import FileFault
from game.core.packs import Pack
from game.core.reasons import Reason

PLACES = {
    "campaign": ("assets/data/city", "assets/data/campaign", "assets/data/outfit"),
    "bank": ("assets/data/bank", "maps/bank"),
    "burglaries": ("assets/data/burglary.toml",),
    "contracts": ("maps/contracts",),
    "delve": ("maps/delve",),
}
"""Each part of the game, with the files and folders by which a pack shows in it."""


def checked(pack: Pack, *, thorough: bool) -> tuple[PackRecord, list[str]]:
    """With the check's notes."""
    from game.content import catalogue
    from game.packs.checking import check

    report = check(pack, thorough=thorough)
    places = ["jobs"] * bool(catalogue.maps_of(pack))
    places += [x for x, paths in PLACES.items() if any(pack.find(*y.split("/")) for y in paths)]
    where: list[str] = [str(Reason(f"installing.in_{place}")) for place in places]
    faults = [line for fault in report.faults for line in lines_of(fault)]
    return PackRecord(report.adds, report.changes, where, faults, report.takes_out), report.notes


def described(one: Installed) -> PackRecord:
    """One that has been touched since it was installed is given the quick check."""
    if isinstance(one.pack, FileFault):
        return PackRecord(faults=lines_of(one.pack))
    try:
        return pack_records.current(one.root) or checked(one.pack, thorough=False)[0]
    except Exception as error:  # The list is where a broken pack is found, so it must come out.
        return PackRecord(faults=[str(Reason("installing.unreadable", error=ascii(error)))])


def lines_of(fault: FileFault) -> list[str]:
    """A path may hold bytes that are not text, which JSON cannot."""
    return [f"{fault.file}: {one}".encode(errors="replace").decode() for one in fault.faults]
