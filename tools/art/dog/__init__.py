"""The guard dog, an alsatian. The cast's parts only fit people, so it is drawn apart."""

from tools.art.canvas import ART
from tools.art.dog.figure import sheet
from tools.art.dog.portrait import portrait


def build() -> None:
    sheet().save(ART / "figures" / "dog.png")
    portrait().save(ART / "portraits" / "dog.png")
