"""Finds the saves that need a pack, on a thread, since that means reading every one."""

from __future__ import annotations

import threading
from collections.abc import Callable

from game.core.errors import FileFault
from game.core.packs import Pack
from game.core.reasons import Reason
from game.saves import shelf

NAMED = 5


class SaveSearch:
    def __init__(
        self, id: str, pack: Pack | FileFault, key: str, then: Callable[[str], None]
    ) -> None:
        """`then` is given the saves under the sentence `key`, or nothing if none needs the pack."""
        self._then, self._told = then, ""
        self._thread = threading.Thread(target=self._run, args=(id, pack, key), daemon=True)
        if shelf.folder().is_dir():
            self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def finish(self) -> None:
        self._then(self._told)

    def _run(self, id: str, pack: Pack | FileFault, key: str) -> None:
        from game.play import pack_saves

        if saves := pack_saves.stranded(id, pack):
            heading = Reason(key, saves=pack_saves.counted(saves))
            self._told = "\n".join([heading, *pack_saves.at_most(saves, NAMED)])
