"""The music, all in D minor: a title tune and three stems over one twelve-bar blues."""

from tools.sound.dsp import Rng, Signal
from tools.sound.instruments import bass, brush, cymbal, horn, tom, tremolo, vibes
from tools.sound.materials import swish, wood
from tools.sound.notation import Take, hertz

BEATS = 48
TITLE_TEMPO = 72  # 40 seconds
STEM_TEMPO = 90  # 32 seconds

# Dm9 | Bb7 | Em7b5 | A7b9 | Dm9 | D7b9 | Gm9 | Eb9 | Dm6 | Bb7 | Em7b5 | A7b9
TITLE_BASS = """
    D2:2 A2:1.5 A2:.5 | Bb2:2 F2:2 | E2:2 G2 Bb2 | A2:2 E2 C#2 |
    D2:2 F2 A2 | D3:1.5 A2:.5 F#2 D2 | G2:2 Bb2 D2 | Eb2:2 G2 Bb2 |
    A2:2 F2 D2 | Bb1:2 D2 F2 | E2:2 Bb2 G2 | A2:1.5 E2:.5 A1 C#2"""
TITLE_CHORDS = """
    F3+A3+C4+E4:4 | Ab3+C4+D4:4 | G3+Bb3+D4:4 | G3+Bb3+C#4:2.5 E5:.5 C#5:.5 Bb4:.5 |
    F3+A3+C4+E4:4 | F#3+C4+Eb4:4 | F3+A3+Bb3+D4:4 | G3+Db4+F4:2.5 F5:.5 Db5:.5 Bb4:.5 |
    F3+A3+B3+E4:4 | Ab3+C4+D4:4 | G3+Bb3+D4:4 | G3+Bb3+C#4:2 G4:.5 Bb4:.5 C#5"""
TITLE_TUNE = """
    r:.5 D4:.5 F4:.5 G#4:.5 A4:2 | r:.5 C5:.5 Bb4:.5 Ab4:.5 F4:2 | r G4:.5 A4:.5 Bb4 D4 |
    E4:2.5 r:1.5 | r:.5 D4:.5 F4:.5 G#4:.5 A4 E5 | Eb5:1.5 D5:.5 C5 A4 |
    Bb4:.5 D5:.5 A4:2 G4 | Bb4:2.5 r:1.5 | r:.5 A4:.5 D5:.5 A4:.5 G#4:.5 G4:.5 F4 |
    Ab4:1.5 G4:.5 F4 D4 | G4:1.5 F4:.5 E4 D4 | E4:2 r:2"""

# Dm | Dm | Dm | D7 | Gm | Gm | Dm | Dm | Bb7 | A7 | Dm | A7
CALM_BASS = """
    D2 r F2 A2 | D3 r A2 F2 | D2 r E2 F2 | F#2 A2 D2 F#2 |
    G2 r Bb2 D3 | G2 r F2 E2 | D2 r F2 A2 | D3 r C3 A2 |
    Bb2 r F2 Ab2 | A2 r E2 C#2 | D2 r F2 G#2 | A2 G2 E2 C#2"""
CALM_VIBES = """
    F4+A4+E5:4 | r:2.5 G#4:.5 A4 | F4+D5:3 r | r:1.5 F#4+C5:2.5 |
    Bb4+D5:1.5 A4:2.5 | r:2.5 E4:.5 G4 | F4+A4:4 | r:2 E5:.5 D5:.5 A4 |
    Ab4+D5:3 F4 | G4+C#5:2.5 Bb4:1.5 | F4+A4:4 | r E4+G4+C#5:3"""
TENSE_CELLOS = """
    D3+A3:4 | D3+A3:4 | D3+A3:4 | D3+C4:4 | D3+Bb3:4 | D3+Bb3:4 |
    D3+A3:4 | F3+A3:4 | D3+Ab3:4 | C#3+G3:4 | D3+A3:4 | C#3+G3:4"""
CHASE_CHORDS = {
    "Dm": "D4+F4+A4",
    "D7": "C4+F#4+A4",
    "Gm": "D4+G4+Bb4",
    "Bb7": "D4+F4+Ab4",
    "A7": "C#4+G4+A4",
}
CHANGES = ("Dm", "Dm", "Dm", "D7", "Gm", "Gm", "Dm", "Dm", "Bb7", "A7", "Dm", "A7")


def _brushes(take: Take, gain: float) -> None:
    """One hand stirs on every beat while the other taps two and four."""
    for beat in range(BEATS):
        take.hit(beat, gain * 0.35, swish(take.rng, take.time(1) * 1.2, 1600, 6000, 0.2))
        if beat % 2:
            take.hit(beat, gain, brush(take.rng))
            take.hit(beat + 0.5, gain * 0.4, brush(take.rng))


def title(rng: Rng) -> Signal:
    take = Take(rng, TITLE_TEMPO)
    take.play(bass, 0.48, TITLE_BASS)
    take.play(vibes, 0.12, TITLE_CHORDS)
    take.play(horn, 0.48, TITLE_TUNE)
    _brushes(take, 0.13)
    for beat in range(0, BEATS, 16):
        take.hit(beat, 0.06, cymbal(rng, 0.7))
    return take.loop(BEATS, 0.3)


def calm(rng: Rng) -> Signal:
    take = Take(rng, STEM_TEMPO)
    take.play(bass, 0.48, CALM_BASS)
    take.play(vibes, 0.2, CALM_VIBES)
    return take.loop(BEATS, 0.26)


def tense(rng: Rng) -> Signal:
    take = Take(rng, STEM_TEMPO)
    take.play(tremolo, 0.17, TENSE_CELLOS)
    _brushes(take, 0.25)
    for beat in range(BEATS):
        take.hit(beat, 0.4, wood(rng, hertz("D6"), 0.011))
        take.hit(beat + 0.5, 0.27, wood(rng, hertz("A5"), 0.011))
    return take.loop(BEATS, 0.26)


def chase(rng: Rng) -> Signal:
    take = Take(rng, STEM_TEMPO)
    # Triplets double the drive without leaving the other stems' swing; 0.25 swings to a third.
    for beat in range(BEATS):
        fill = beat % 16 >= 14
        drums = ("D3", "D3", "A2") if fill or beat % 2 else ("D2", "A2", "A2")
        for part, gain, drum in zip((0, 0.25, 0.5), (0.85, 0.35, 0.55), drums, strict=True):
            take.hit(beat + part, 0.7 if fill else gain, tom(rng, hertz(drum), 0.55))
        take.hit(beat, 0.12, cymbal(rng, 0.6 if beat % 16 == 0 else 0.1))
    figures = ("X:.25 r:1.25 X:.5 r:2", "r:.5 X:.5 r:1.5 X:.5 X:.25 r:.75")
    bars = [figures[i % 2].replace("X", CHASE_CHORDS[name]) for i, name in enumerate(CHANGES)]
    take.play(horn, 0.42, "|".join(bars))
    return take.loop(BEATS, 0.22)
