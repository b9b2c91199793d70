"""Each house from the street at night (160x90), for the job list."""

from tools.art.canvas import ART
from tools.art.houses.blueprint import own
from tools.art.houses.homes import ashworth_villa, contract, dugan_manse, strake_hall
from tools.art.houses.premises import museum, pikes_pawnshop, temple_vault

HOUSES = (
    ashworth_villa,
    pikes_pawnshop,
    temple_vault,
    dugan_manse,
    strake_hall,
    museum,
    contract,
    own,
)


def build() -> None:
    for draw in HOUSES:
        draw().save(ART / "houses" / f"{draw.__name__}.png")
