"""Notes a pack that an online table would refuse, by making ready to host one."""

from __future__ import annotations

from contextlib import nullcontext

from game.core.errors import Refused
from game.core.packs import MANIFEST, using
from game.core.reasons import Reason
from game.online import parcelling
from game.packs.checking.findings import Findings
from game.packs.checking.layout import Contents, Without

WORDED = {"online.packs_too_large": "offline_size", "online.packs_unfit": "offline"}


def note_online_limits(contents: Contents, found: Findings) -> None:
    """The pack must be the one in use."""
    spare = [path for path in contents.spare if path.parent.name.lower() in parcelling.ART]
    try:
        # Changing the packs in use means reading every tile again.
        with found.catching(), using([Without(found, *spare)]) if spare else nullcontext():
            parcelling.to_send()
    except Refused as refusal:
        why: Reason = refusal.args[0]
        found.note(MANIFEST, Reason(f"pack_updates.{WORDED[why.key]}", **why.values))
