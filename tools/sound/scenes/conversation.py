"""A party: a band behind a room full of talk, and the small noises of society."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal
from tools.sound.instruments import bass, brush, horn, tremolo, vibes
from tools.sound.materials import crackle, modes, wood
from tools.sound.mix import Sound
from tools.sound.notation import Take

BEATS, TEMPO = 64, 112
VOWELS = ((700, 1150), (420, 1900), (480, 850), (320, 2200), (560, 1500))

# F6 | D7 | Gm7 | C7 | Am7 | D7 | Gm7 C7 | F6 | F7 | Bb | Bbm | F | D7 | G7 | C7 | F6 C7
BASS = """
    F2:2 C3:2 | D2:2 A2:2 | G2:2 D2:2 | C2:2 G2:2 | A2:2 E2:2 | D2:2 F#2:2 | G2:2 C2:2 |
    F2 A2 C3 D3 | F2:2 A2:2 | Bb2:2 F2:2 | Bb2:2 Db3:2 | C3:2 F2:2 |
    D2:2 A2:2 | G2:2 B2:2 | C3:2 G2:2 | F2:2 C2:2"""
CHORDS = """
    A3+D4 F#3+C4 Bb3+F4 Bb3+E4 G3+C4 F#3+C4 Bb3+D4 A3+D4
    A3+Eb4 Bb3+D4 Bb3+Db4 A3+C4 F#3+C4 B3+F4 Bb3+E4 A3+C4"""
TUNE = """
    A4:1.5 C5:.5 D5 C5 | F#4:3 A4 | G4:1.5 Bb4:.5 D5 Bb4 | E4:3 r | E5:1.5 C5:.5 A4 G4 |
    F#4 A4 C5 Eb5 | D5:1.5 Bb4:.5 G4 E4 | F4:3 r | r A4:.5 C5:.5 Eb5 C5 | D5:3 F5 |
    Db5:2 Bb4 G4 | A4:3 r | r F#4:.5 A4:.5 D5 C5 | B4:1.5 A4:.5 G4:2 | Bb4 A4 G4 E4 | F4:2 r:2"""


def _syllable(rng: Rng, hertz: float, seconds: float, voiced: float = 1) -> Signal:
    angle = dsp.phase(dsp.curve(seconds, hertz, hertz * rng.uniform(0.85, 1.15)))
    source = voiced * np.sum([np.sin(k * angle) / k for k in range(1, 12)], axis=0)
    source += (1.1 - voiced) * dsp.noise(rng, seconds, 400, 5000)
    low, high = VOWELS[rng.integers(len(VOWELS))]
    return dsp.unit(dsp.fade(dsp.resonate(source, (low, 5, 1), (high, 7, 0.5)), 0.03, 0.06))


def _speech(rng: Rng, hertz: float, seconds: float, voiced: float = 1) -> Signal:
    layers, at = [], 0.0
    while at < seconds:
        length, pitch = rng.uniform(0.1, 0.22), hertz * rng.uniform(0.9, 1.2)
        layers.append((at, rng.uniform(0.4, 1), _syllable(rng, pitch, length, voiced)))
        at += length * rng.uniform(0.8, 1.3)
    return dsp.mix(*layers)


def _glass(hertz: float) -> Signal:
    return dsp.unit(modes(0.9, [(hertz, 0.22, 1), (hertz * 2.32, 0.1, 0.4)], 0.001))


def party(rng: Rng) -> Signal:
    take = Take(rng, TEMPO)
    take.play(bass, 0.4, BASS)
    take.play(vibes, 0.08, " | ".join(f"r {chord} r {chord}" for chord in CHORDS.split()))
    take.play(horn, 0.16, TUNE)
    for beat in range(1, BEATS, 2):
        take.hit(beat, 0.12, brush(rng))
    for _ in range(70):
        voice = _speech(rng, rng.uniform(95, 240), rng.uniform(0.8, 2))
        take.hit(rng.uniform(0, BEATS), 0.035, dsp.band(voice, 150, 1600))
    for _ in range(7):
        take.hit(rng.uniform(0, BEATS), 0.025, _glass(rng.uniform(1900, 2900)))
    return take.loop(BEATS, 0.45)


def whisper(rng: Rng) -> Signal:
    return _speech(rng, 200, 0.8, voiced=0)


def clink(rng: Rng) -> Signal:
    return dsp.mix((0, 1, _glass(2350)), (0.012, 0.7, _glass(2790)))


def titter(rng: Rng) -> Signal:
    voices = ((0.0, 330), (0.07, 250), (0.2, 150))
    return dsp.mix(
        *(
            (start + 0.14 * n, 0.8**n, _syllable(rng, hertz * 0.95**n, 0.1, 0.7))
            for start, hertz in voices
            for n in range(5)
        )
    )


def fan(rng: Rng) -> Signal:
    """Snapped shut."""
    ribs = dsp.unit(crackle(rng, 0.14, 18, 1200, 5000))
    return dsp.mix((0, 0.5, ribs), (0.14, 1, dsp.unit(wood(rng, 1100, 0.015))))


def hooves(rng: Rng) -> Signal:
    """A carriage is brought round, under a shiver of strings."""
    steps = [
        (0.19 * n, 0.3 + 0.07 * n, dsp.unit(wood(rng, (620, 480)[n % 2], 0.014))) for n in range(10)
    ]
    strings = [(0.0, 0.3, tremolo(rng, hertz, 1.8)) for hertz in (196, 277)]
    return dsp.mix(*steps, *strings)


SOUNDS = {
    "party_band": Sound(party, -20, loop=True),
    "party_whisper": Sound(whisper, -23),
    "party_clink": Sound(clink, -21),
    "party_titter": Sound(titter, -19, 0.35, 0.8),
    "party_fan": Sound(fan, -19),
    "party_hooves": Sound(hooves, -17, 0.3, 0.8),
}
