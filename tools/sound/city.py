"""The campaign: a slow theme in three stems that come in as the grip tightens, and the streets."""

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal
from tools.sound.instruments import bass, brush, horn, tom, tremolo, vibes
from tools.sound.materials import modes, swish, wood
from tools.sound.notation import Take, hertz

BEATS, TEMPO = 48, 64  # 45 seconds
STREET_SECONDS, ROOM_SECONDS = 24.0, 12.0

# Gm9 | Gm9 | Ebmaj7 | D7 | Gm9 | Cm9 | F9 | Bbmaj7 | Ebmaj7 | Am7b5 | D7b9 | D7
BASS = """
    G2:3 D2 | G2:2 F2:2 | Eb2:3 Bb2 | D2:2 F#2:2 | G2:3 Bb2 | C2:2 G2:2 |
    F2:3 A2 | Bb2:2 F2:2 | Eb2:3 G2 | A2:2 Eb2:2 | D2:3 A2 | D2:2 F#2:2"""
CHORDS = """
    Bb3+D4+F4:4 | r:4 | G3+Bb3+D4:4 | F#3+C4:4 | Bb3+D4+F4:4 | Bb3+D4+Eb4:4 |
    A3+Eb4:4 | A3+D4+F4:4 | G3+Bb3+D4:4 | G3+C4+Eb4:4 | F#3+C4+Eb4:4 | r:4"""
TUNE = """
    r:2 D5 Bb4 | A4:3 r | r:1.5 G4:.5 Bb4 D5 | A4:3 r | r:2 D5 F5 | Eb5:1.5 D5:.5 G4:2 |
    r A4:.5 C5:.5 G5 F5 | D5:3 r | r:2 Bb4 G4 | C5:1.5 Eb5:.5 A4:2 | r Eb5 D5 C5 | A4:2 r:2"""
CELLOS = """
    G2+D3:4 | G2+D3:4 | G2+Eb3:4 | A2+D3:4 | G2+D3:4 | G2+Eb3:4 |
    A2+Eb3:4 | Bb2+D3:4 | G2+Eb3:4 | A2+Eb3:4 | A2+Eb3:4 | A2+D3:4"""
WARNING = """
    r:4 | r:2 C#4:.5 D4:1.5 | r:4 | r:2 Eb4:.5 D4:1.5 | r:4 | r:2 F#4:.5 G4:1.5 |
    r:4 | r:2 E4:.5 F4:1.5 | r:4 | r:2 D4:.5 Eb4:1.5 | r:4 | r Eb4 D4 F#4"""


def calm(rng: Rng) -> Signal:
    take = Take(rng, TEMPO)
    take.play(bass, 0.42, BASS)
    take.play(vibes, 0.09, CHORDS)
    take.play(vibes, 0.22, TUNE)
    for beat in range(1, BEATS, 2):
        take.hit(beat, 0.025, swish(rng, take.time(1), 1600, 6000, 0.2))
    return take.loop(BEATS, 0.34)


def uneasy(rng: Rng) -> Signal:
    take = Take(rng, TEMPO)
    take.play(tremolo, 0.2, CELLOS)
    for beat in range(1, BEATS, 2):
        take.hit(beat, 0.2, brush(rng))
    return take.loop(BEATS, 0.3)


def cornered(rng: Rng) -> Signal:
    take = Take(rng, TEMPO)
    take.play(horn, 0.3, WARNING)
    # A heartbeat.
    for beat in range(BEATS):
        take.hit(beat, 0.7, tom(rng, hertz("G2"), 0.5))
        take.hit(beat + 0.25, 0.4, tom(rng, hertz("D2"), 0.5))
    return take.loop(BEATS, 0.26)


def street(rng: Rng) -> Signal:
    """By day: far traffic, two cabs going by, and a tram's bell."""
    swell = 1 + 0.2 * dsp.wander(rng, STREET_SECONDS, 0.25)
    hum = dsp.noise(rng, STREET_SECONDS, 70, 420) + 0.2 * dsp.noise(rng, STREET_SECONDS, 400, 1800)
    layers = []
    for start, pace, steps in ((1.0, 0.27, 34), (14.0, 0.33, 24)):
        for step in range(steps):
            near = (1 - abs(2 * step / steps - 1)) ** 2
            hoof = dsp.unit(wood(rng, rng.uniform(0.95, 1.05) * (620, 480)[step % 2], 0.014))
            layers.append((start + step * pace + rng.uniform(0, 0.03), 0.7 * near, hoof))
    bell = dsp.unit(modes(1.6, [(1175, 0.4, 1), (2810, 0.2, 0.4), (4390, 0.1, 0.15)], 0.002))
    layers += [(11.6, 0.1, bell), (11.9, 0.12, bell)]
    return 0.4 * hum * swell + dsp.wrap(dsp.room(rng, dsp.mix(*layers), 0.7, 1.1), STREET_SECONDS)


def parlour(rng: Rng) -> Signal:
    """Indoors: still air and a long-case clock."""
    ticks = [
        (second + 0.1, 0.5, dsp.unit(wood(rng, (1250, 980)[second % 2], 0.008)))
        for second in range(int(ROOM_SECONDS))
    ]
    clock = dsp.wrap(dsp.room(rng, dsp.mix(*ticks), 0.5, 0.6), ROOM_SECONDS)
    return 0.1 * dsp.noise(rng, ROOM_SECONDS, 60, 300) + clock
