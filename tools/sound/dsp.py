"""Signal basics: time, envelopes, filters, mixing and a room."""

from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator

RATE = 44100
TAU = 2 * np.pi


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def rms(x: Signal) -> float:
    return float(np.sqrt(np.mean(x**2)))


def unit(x: Signal) -> Signal:
    """Scale to a peak of one, so that layers can be balanced by eye."""
    return x / float(np.abs(x).max())


def curve(seconds: float, *values: float) -> Signal:
    """A line through evenly spaced values."""
    along = np.linspace(0, len(values) - 1, frames(seconds))
    return np.asarray(np.interp(along, np.arange(len(values)), values))


def decay(seconds: float, life: float, attack: float = 0.001) -> Signal:
    t = clock(seconds)
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / life))


def fade(x: Signal, start: float = 0.0005, end: float = 0.02) -> Signal:
    out = x.copy()
    head, tail = min(frames(start), len(x)), min(frames(end), len(x))
    out[:head] *= np.sin(np.linspace(0, np.pi / 2, head)) ** 2
    out[len(x) - tail :] *= np.cos(np.linspace(0, np.pi / 2, tail)) ** 2
    return out


def limit(x: Signal, ceiling: float) -> Signal:
    """Duck smoothly around each peak over the ceiling. It wraps, so a loop stays seamless."""
    reach = frames(0.002)
    room = ceiling / np.maximum(np.abs(np.pad(x, 2 * reach, "wrap")), ceiling)
    least = sliding_window_view(room, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    return np.asarray(x * np.convolve(least, window / window.sum(), "valid"))


def phase(hertz: Signal) -> Signal:
    return TAU * np.cumsum(hertz) / RATE


def _fft_size(n: int) -> int:
    return 1 << (n - 1).bit_length()


def band(x: Signal, low: float, high: float, *, loop: bool = False) -> Signal:
    """A causal 12 dB/octave band-pass. With `loop`, the end rings on into the start."""
    size = len(x) if loop else _fft_size(len(x) + frames(0.2))
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    a, b = s / low, s / high
    response = a**2 / (a**2 + 2**0.5 * a + 1) / (b**2 + 2**0.5 * b + 1)
    return np.fft.irfft(np.fft.rfft(x, size) * response, size)[: len(x)]


def resonate(x: Signal, *peaks: tuple[float, float, float]) -> Signal:
    """Drive parallel resonators, each (hertz, Q, gain): a body or a throat."""
    size = _fft_size(len(x) + frames(0.5))
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    response = np.zeros_like(s)
    for hertz, q, gain in peaks:
        a = s / hertz
        response += gain * (a / q) / (a**2 + a / q + 1)
    return np.fft.irfft(np.fft.rfft(x, size) * response, size)[: len(x)]


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Band-limited noise that peaks near one and loops without a seam."""
    x = band(rng.standard_normal(frames(seconds)), low, high, loop=True)
    return x / (3 * rms(x))


def wander(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Smooth, looping random drift with a deviation of one."""
    n = frames(seconds)
    spectrum = np.fft.rfft(rng.standard_normal(n))
    spectrum *= np.exp(-((np.fft.rfftfreq(n, 1 / RATE) / hertz) ** 2))
    spectrum[0] = 0
    x = np.fft.irfft(spectrum, n)
    return x / rms(x)


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Sum layers, each (start in seconds, gain, signal)."""
    out = np.zeros(max(frames(at) + len(x) for at, _, x in layers))
    for at, gain, x in layers:
        out[frames(at) : frames(at) + len(x)] += gain * x
    return out


def wrap(x: Signal, seconds: float) -> Signal:
    """Fold whatever rings past the end of a loop back onto its start."""
    n = frames(seconds)
    return np.asarray(np.pad(x, (0, -len(x) % n)).reshape(-1, n).sum(axis=0))


def room(rng: Rng, x: Signal, wet: float, seconds: float) -> Signal:
    """Add reverb that dies in `seconds`, treble first as among wood and curtains."""
    dark = noise(rng, seconds, 220, 1800) * decay(seconds, seconds / 7, 0.006)
    bright = noise(rng, seconds, 1800, 6000) * decay(seconds, seconds / 14, 0.004)
    impulse = np.pad(dark + bright, (frames(0.011), 0))
    impulse *= 0.5 * wet / np.sqrt(np.sum(impulse**2))
    impulse[0] = 1
    n = len(x) + len(impulse)
    size = _fft_size(n)
    return np.fft.irfft(np.fft.rfft(x, size) * np.fft.rfft(impulse, size), size)[:n]
