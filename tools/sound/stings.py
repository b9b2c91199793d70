"""Short musical cues, in the score's key so that they sit on top of it."""

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal
from tools.sound.instruments import bass, brush, cymbal, horn, tom, tremolo, vibes
from tools.sound.materials import metal, modes, swish
from tools.sound.notation import Take, hertz


def evidence(rng: Rng) -> Signal:
    take = Take(rng, 200)
    take.play(bass, 0.6, "D2:3")
    take.play(vibes, 0.35, "D4+A4:.5 F5:.5 C#5+E5:2")
    return take.dry()


def spell(rng: Rng) -> Signal:
    """Rubbed glasses, each a beating pair of modes, over a breath of air."""
    glasses = [
        (
            0.06 * i,
            0.9**i,
            modes(1.1, [(f - 2, 0.25, 1), (f + 2, 0.25, 0.6), (f * 2.3, 0.1, 0.2)], 0.05),
        )
        for i, f in enumerate(map(hertz, ("D5", "A5", "C#6", "E6", "G#6")))
    ]
    return dsp.mix((0, 0.6, swish(rng, 0.6, 500, 4000)), *glasses)


def rewind(rng: Rng) -> Signal:
    """A chord played backwards under a watch's ratchet, gathering speed."""
    chord = dsp.mix(*((0, 0.3, vibes(rng, hertz(n), 0.1)) for n in ("D4", "A4", "E5")))
    swell = dsp.fade(chord[::-1], 0.05, 0.04)
    teeth = [(0.58 * (i / 13) ** 0.65, 0.4, metal(rng, 1400 + 70 * i, 0.005)) for i in range(14)]
    return dsp.mix((0, 0.7, swell), (0.2, 0.2, swish(rng, 0.4, 800, 4000)[::-1]), *teeth)


def win(rng: Rng) -> Signal:
    """A7 slips home to a minor sixth-ninth chord."""
    take = Take(rng, 132)
    take.play(bass, 0.48, "A2 C#2 D2:4")
    take.play(vibes, 0.17, "G3+C#4+F4:2 F4+A4+B4+E5:3.5")
    take.play(horn, 0.5, "F4:.5 A4:.5 C5:.5 C#5:.5 D5:3")
    take.hit(1, 0.16, brush(rng))
    take.hit(2, 0.1, cymbal(rng, 0.5))
    return take.dry()


def lose(rng: Rng) -> Signal:
    """The horn sinks by semitones onto a tritone that never resolves."""
    take = Take(rng, 120)
    take.play(horn, 0.5, "B3:.5 Bb3:.5 A3 Ab3:2.5")
    take.play(bass, 0.48, "F2 Eb2 D2:3.5")
    take.play(tremolo, 0.22, "r:1.5 D3+F3:3.5")
    take.hit(2, 0.5, tom(rng, hertz("D2"), 1.4))
    return take.dry()


def phase(rng: Rng) -> Signal:
    """A chord is drawn into the wall, muffled by it, and comes out an octave up."""

    def chord(*notes: str) -> Signal:
        partials = [(hertz(n) + beat, 0.2, 1.0) for n in notes for beat in (-2, 2)]
        return modes(0.8, partials, 0.02)

    return dsp.mix(
        (0, 0.7, dsp.fade(chord("D4", "A4", "E5")[: dsp.frames(0.4)][::-1], 0.15)),
        (0.25, 0.7, swish(rng, 0.45, 90, 450, 0.6)),
        (0.55, 0.7, chord("D5", "A5", "E6")),
        (0.52, 0.2, swish(rng, 0.35, 1500, 5000)),
    )


def medal(rng: Rng) -> Signal:
    """It clinks into its socket, and an open chord climbs."""
    take = Take(rng, 240)
    take.play(vibes, 0.35, "A4:.4 D5:.4 E5:.4 A5+D6:2")
    return dsp.mix((0, 0.5, metal(rng, 2350, 0.05)), (0.04, 1, take.dry()))


def unmask(rng: Rng) -> Signal:
    """Two stabs, and a held tritone."""
    take = Take(rng, 150)
    take.play(horn, 0.5, "D4:.5 F4:.5 Ab4:3")
    take.play(bass, 0.5, "D2:.5 F2:.5 D2:3")
    take.play(tremolo, 0.2, "r:1 D3+Ab3:3")
    take.hit(1, 0.14, cymbal(rng, 0.5))
    return take.dry()
