"""Words the faults of a pack.toml that will not open, so that the rest can still be checked."""

from __future__ import annotations

import os
import re
from pathlib import Path

from game.content.data import read_table, recased
from game.content.installed import PACK_ID
from game.core.errors import FileFault
from game.core.packs import FORMAT, MANIFEST, Manifest, Pack
from game.packs.checking.allowed import DataFile
from game.packs.checking.findings import Findings
from game.packs.checking.shapes import Laying


def reopened(folder: Path, refusal: FileFault) -> tuple[Pack, list[FileFault]]:
    """The pack as it was likely meant. Raises `FileFault` if its id or format cannot be told."""
    root = Path(os.path.realpath(folder))
    table = recased(read_table(root / MANIFEST), None, root / MANIFEST)
    id, stated = str(table.get("id", "")).strip().lower(), table.get("format")
    if isinstance(stated, int) and stated > FORMAT:
        raise refusal
    if type(table.get("version")) in (int, float):
        del table["version"]
    pack = Pack(root, Manifest(FORMAT, id, id))
    found = Findings(pack)
    Laying(DataFile(shape="game.core.packs:Manifest"), {}, found).lay(root / MANIFEST, table, None)
    # Those that are worded by the reader of shapes have just been said plainly.
    found.fault(MANIFEST, *(why for why in refusal.faults if not re.search("`.+`", why)))
    if not PACK_ID.fullmatch(id):
        raise FileFault(folder / MANIFEST, *found.faults.get(MANIFEST, refusal.faults))
    return pack, found.report().faults or [refusal]
