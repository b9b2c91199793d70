"""The county map and its territories, the newspaper's pictures, and the three endings."""

from __future__ import annotations

from tools.art.canvas import ART
from tools.art.county.cafe import ending_lost
from tools.art.county.grave import ending_grave
from tools.art.county.harbour import ending_won
from tools.art.county.land import stencil, territories
from tools.art.county.news import PICTURES
from tools.art.county.press import printed
from tools.art.county.survey import survey


def build() -> None:
    survey().save(ART / "county" / "map.png")
    for name, mask in territories().items():
        stencil(mask).save(ART / "county" / f"{name}.png")
    for picture in PICTURES:
        printed(picture()).save(ART / "news" / f"{picture.__name__}.png")
    for ending in (ending_won, ending_lost, ending_grave):
        ending().save(ART / "backdrops" / f"{ending.__name__}.png")
