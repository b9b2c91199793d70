"""The registry of modes. A new mode adds one entry here, and edits no other mode.

Each part is named and not imported, so that the title screen and a text game load only their own.
"""

from __future__ import annotations

from pkgutil import resolve_name
from typing import Any, Literal, NamedTuple


class Mode(NamedTuple):
    running: str
    """Loads it: a class with `from_save` and `to_save`."""
    seat: str
    """Its `Seat`, which names its `Host`."""
    console: str
    """Reads typed lines and tells what happened."""
    verbs: str
    """Returns every phrase that it can read, as `Verbs`."""
    screens: str
    """Starts it in the window and draws it: a module like `gui.bank.routes`."""


MODES = {
    "burglary": Mode(
        "game.play.session:Session",
        "game.seats.burglary:BurglarySeat",
        "game.text.burglary.console:BurglaryConsole",
        "game.text.burglary.parser:verbs",
        "game.gui.burglary.routes",
    ),
    "scene": Mode(
        "game.play.scene_session:SceneSession",
        "game.seats.scene:SceneSeat",
        "game.text.scenes.console:SceneConsole",
        "game.text.scenes.parser:verbs",
        "game.gui.scenes.routes",
    ),
    "bank": Mode(
        "game.play.match:Match",
        "game.seats.bank:BankSeat",
        "game.text.bank.console:BankConsole",
        "game.text.bank.parser:verbs",
        "game.gui.bank.routes",
    ),
    "campaign": Mode(
        "game.play.career:Career",
        "game.seats.campaign:CampaignSeat",
        "game.text.campaign.console:CampaignConsole",
        "game.text.campaign.parser:verbs",
        "game.gui.campaign.routes",
    ),
}
"""By the `mode` of its saves."""


def part(mode: str, which: Literal["running", "seat", "console", "verbs", "screens"]) -> Any:
    return resolve_name(getattr(MODES[mode], which))
