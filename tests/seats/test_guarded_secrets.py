"""Two guarded houses that differ only in a secret look the same to the seat, and to a bot."""

from dataclasses import replace

import pytest

from game.core.command import Command
from game.hosts.host import Host
from game.rules.burglary.target import Stop
from game.seats.opening import seat_at
from game.testing import ALWAYS, item
from tests.houses import WORKED, session_in
from tools.encoded import EncodedLink

MOVES = ("sneak hall", "flip fuses", "wedge first", "examine bust", "wait")
CASED = {"blind": (), "layout": ("layout", "cadence"), "all": ("layout", "cadence", "schedule")}


@pytest.fixture(autouse=True)
def encoded(monkeypatch):
    monkeypatch.setattr(Host, "link", lambda host: EncodedLink(host))


def changed(kind, id, **fields):
    parts = getattr(WORKED, kind)
    return replace(WORKED, **{kind: parts | {id: replace(parts[id], **fields)}})


def known(target, cased):
    session = session_in(target, security=2, kit=["wedge"], cased=CASED[cased])
    seat, beliefs = seat_at(session), []
    for line in MOVES:
        seat.send(Command.parse(line))
        house, terms, world = session.game.belief()
        building = house.building.rooms, house.building.doorways
        beliefs.append((replace(house, building=None), building, terms, world))
    return seat._link.received, beliefs


RING = item("ring", "attic", inside="safe", value=5)
FOR_ANYONE = {
    "more loot": replace(WORKED, items=WORKED.items | {"ring": RING}),
    "a value": changed("items", "chimes", value=999),
    "a burden": changed("items", "chimes", heavy=True),
    "a secret": changed("items", "plans", secret="It was the cook."),
    "a text": changed("spots", "screen", text="Moth-eaten."),
    "a combination": changed("indoor_facts", "numbers", text="1, 2, 3."),
}
UNLESS_BRIEFED = {
    "a lock": changed("spots", "safe", tier=5, proof=False),
    "an alarm": changed("spots", "case", alarm=False),
    "a lamp": changed("lamps", "attic_lamp", lit=False),
    "a pocket": changed("items", "key", carried_by="warden"),
    "a round": changed("people", "warden", round=(Stop("loft", 0), Stop("vault", 1))),
    "a role": changed("people", "warden", role="guard"),
    "who is in": changed("people", "sleeper", away=ALWAYS),
    "who will rise": changed("people", "cook", label="the maid"),
    "a new round": changed("escalations", "new", round=(Stop("loft", 0),)),
}
CASES = [(name, cased) for name in FOR_ANYONE for cased in ("blind", "all")]
CASES += [(name, "layout") for name in UNLESS_BRIEFED]


@pytest.mark.parametrize(("secret", "cased"), CASES)
def test_a_secret_changes_no_byte_and_no_belief(secret, cased):
    assert known((FOR_ANYONE | UNLESS_BRIEFED)[secret], cased) == known(WORKED, cased)


@pytest.mark.parametrize("secret", ["a lock", "a round"])
def test_what_was_cased_changes_both(secret):
    pairs = zip(known(UNLESS_BRIEFED[secret], "all"), known(WORKED, "all"), strict=True)
    assert all(one != other for one, other in pairs)
