"""Turns written lines into sound.

A line is notes written `pitch:beats` (one beat if omitted). `+` joins a chord, `r` is a
rest and `|` ends a bar of four beats: `"r:2 D4+F4:1.5 Bb3:.5 | A3:4"`.
"""

from dataclasses import dataclass, field

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal
from tools.sound.instruments import Instrument

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def hertz(name: str) -> float:
    midi = 12 * (int(name[-1]) + 1) + SEMITONES[name[0]] + ACCIDENTALS[name[1:-1]]
    return float(440 * 2 ** ((midi - 69) / 12))


@dataclass
class Take:
    """One performance, built up a part at a time."""

    rng: Rng
    tempo: float
    layers: list[tuple[float, float, Signal]] = field(default_factory=list)

    def time(self, beat: float) -> float:
        """Seconds to a beat, swung: the off-beat falls two thirds of the way through."""
        whole, part = divmod(beat, 1)
        swung = part * 4 / 3 if part <= 0.5 else (1 + 2 * part) / 3
        return (whole + swung) * 60 / self.tempo

    def hit(self, beat: float, gain: float, sound: Signal) -> None:
        """Place a sound with a player's slight unevenness of time and touch."""
        at = self.time(beat) + self.rng.uniform(0.002, 0.01)
        self.layers.append((at, gain * self.rng.uniform(0.86, 1), sound))

    def play(self, instrument: Instrument, gain: float, line: str) -> None:
        bars = line.split("|")
        for number, bar in enumerate(bars):
            beat = 4.0 * number
            for note in bar.split():
                names, _, length = note.partition(":")
                end = beat + float(length or 1)
                if names != "r":
                    seconds = self.time(end) - self.time(beat)
                    for name in names.split("+"):
                        self.hit(beat, gain, instrument(self.rng, hertz(name), seconds))
                beat = end
            if len(bars) > 1 and beat != 4 * (number + 1):
                raise ValueError(f"bar {number + 1} is not four beats long: {bar.strip()}")

    def dry(self) -> Signal:
        return dsp.mix(*self.layers)

    def loop(self, beats: int, wet: float) -> Signal:
        return dsp.wrap(dsp.room(self.rng, self.dry(), wet, 1.7), self.time(beats))
