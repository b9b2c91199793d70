"""A picture for each card of the bank job, saved as cards/DECK_ID.png."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType

from tools.art.canvas import ART, Canvas
from tools.art.cards import agendas, chase, complications, plans, secrets
from tools.art.cards.vignette import Vignette

DECKS = {
    "complication": complications,
    "plan": plans,
    "agenda": agendas,
    "chase": chase,
    "card": secrets,
}


def _painters(deck: ModuleType) -> dict[str, Callable[[Vignette], None]]:
    """Each public function of a deck's module draws the card that it is named for."""
    own = (x for x in getmembers(deck, isfunction) if x[1].__module__ == deck.__name__)
    return {name: painter for name, painter in own if not name.startswith("_")}


def pictures() -> dict[str, Canvas]:
    found: dict[str, Canvas] = {}
    for deck, module in DECKS.items():
        for id, painter in _painters(module).items():
            picture = found[f"{deck}_{id}"] = Vignette(id)
            painter(picture)
    return found


def build() -> None:
    for name, picture in pictures().items():
        picture.save(ART / "cards" / f"{name}.png")
