"""What happens at the table. Every die and card is among them."""

from game.core.events import Event


class TurnBegan(Event, frozen=True):
    round: int
    seat: int
    action_points: int


class Moved(Event, frozen=True):
    seat: int
    room: str


class RoomRevealed(Event, frozen=True):
    room: str
    tile: str


class LootRolled(Event, frozen=True):
    seat: int
    dice: tuple[int, ...]
    chips: int
    """What the dice show, whether or not the room has so many."""
    bust: bool
    lost: int
    hand: int
    caught: int = 0
    """Chips that a friend saved from the bust."""


class Kept(Event, frozen=True):
    seat: int
    chips: int
    loot: int


class LockTried(Event, frozen=True):
    seat: int
    verb: str
    cuffs: bool
    die: int | None
    """None when it is forced."""
    needs: int
    opened: bool


class Hid(Event, frozen=True):
    seat: int


class Distracted(Event, frozen=True):
    seat: int
    guards: tuple[str, ...]


class Escaped(Event, frozen=True):
    seat: int
    loot: int


class GuardRolled(Event, frozen=True, omit_defaults=True):
    guard: str
    die: int
    tension: int
    woke: bool
    needs: int | None = None
    """If cards have moved it from the rules file's `wake_on`."""


class GuardMoved(Event, frozen=True):
    guard: str
    room: str


class GuardCardDrawn(Event, frozen=True):
    seat: int
    guard: str
    card: str


class Chose(Event, frozen=True, omit_defaults=True):
    seat: int
    card: str
    choice: int
    """From 1."""
    die: int | None
    passed: bool
    needs: int | None = None
    """If `card_bonus` has moved it from the roll on the card."""


class ComplicationDrawn(Event, frozen=True):
    seat: int
    card: str


class TensionChanged(Event, frozen=True):
    by: int
    tension: int


class AlarmSounded(Event, frozen=True):
    dice: tuple[int, ...]
    countdown: int


class DyeBurst(Event, frozen=True):
    lost: tuple[int, ...]
    """Loot, by seat."""


class NoiseChanged(Event, frozen=True):
    by: int
    noise: int
    """What is left on its track, after any step off the countdown."""


class LayLow(Event, frozen=True):
    seats: tuple[int, ...]


class Called(Event, frozen=True):
    seat: int
    what: str
    """A room, `leave` or `off`."""
    to: tuple[int, ...]


class Said(Event, frozen=True):
    seat: int
    aim: str
    room: str


class FavourCalled(Event, frozen=True):
    seat: int
    person: str


class KnackUsed(Event, frozen=True):
    seat: int


class KeyTurned(Event, frozen=True):
    seat: int
    room: str


class GuardSentOff(Event, frozen=True):
    seat: int
    guard: str


class CountdownChanged(Event, frozen=True):
    by: int
    countdown: int


class RoundEnded(Event, frozen=True):
    round: int
    late: bool


class GameEnded(Event, frozen=True):
    won: bool
    police: bool
    loot: int
