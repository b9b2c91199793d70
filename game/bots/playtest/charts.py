"""Charts as inline SVG. Their colours come from the report's style sheet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from html import escape
from math import ceil

from game.bots.playtest.cards import CardLine
from game.bots.playtest.tally import Tally

MOST_BARS = 24
TARGET = (0.55, 0.70)
"""The win rates that the standard rules aim to give careful bots."""
FULL_TARGET = (0.45, 0.65)


def _svg(width: int, height: int, about: str, parts: list[str]) -> str:
    size = f'viewBox="0 0 {width} {height}"'
    return f'<svg {size} role="img" aria-label="{escape(about)}">{"".join(parts)}</svg>'


def _text(x: float, y: float, text: str, anchor: str = "middle", kind: str = "tick") -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text class="{kind}" {place}>{escape(text)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, kind: str = "grid") -> str:
    return f'<line class="{kind}" x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"/>'


def _rect(x: float, y: float, width: float, height: float, kind: str, tip: str) -> str:
    shape = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" rx="1.5"'
    return f'<rect class="{kind}" {shape}><title>{escape(tip)}</title></rect>'


def _dot(x: float, y: float, kind: str) -> str:
    return f'<circle class="{kind}" cx="{x:.1f}" cy="{y:.1f}" r="4.5"/>'


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"…{text[1 - most :]}"


def histogram(counts: Counter[int], about: str, goal: int | None = None) -> str:
    """With a goal, one bar starts exactly at it, so that none mixes enough with too little."""
    if not counts:
        return "<p class='note'>It never happened.</p>"
    left, right, top, bottom = 36, 312, 22, 168
    step = max(1, ceil((max(counts) + 1) / MOST_BARS))
    bins: Counter[int] = Counter()
    for value, count in counts.items():
        bins[value - (value - (goal or 0)) % step] += count
    starts = range(min(1, *bins) if step == 1 else min(bins), max(bins) + 1, step)
    peak, slot = max(bins.values()) / counts.total(), (right - left) / max(6, len(starts))
    tick = next(tick for tick in (0.02, 0.05, 0.1, 0.2, 0.25) if peak <= tick * 4)
    scale, parts = (bottom - top) / (ceil(peak / tick) * tick), []
    for n in range(ceil(peak / tick) + 1):
        y = bottom - n * tick * scale
        parts += [_line(left, y, right, y), _text(left - 5, y + 4, f"{n * tick:.0%}", "end")]
    for n, start in enumerate(starts):
        x, share = left + n * slot, bins[start] / counts.total()
        kind = "plain" if goal is None else "good" if start >= goal else "bad"
        span = str(start) if step == 1 else f"{max(0, start)} to {start + step - 1}"
        height, tip = share * scale, f"{span}: {share:.1%}"
        parts.append(_rect(x + slot * 0.08, bottom - height, slot * 0.84, height, kind, tip))
        if n % ceil(len(starts) / 12) == 0:
            parts.append(_text(x + slot / 2 * (step == 1), bottom + 15, str(max(0, start))))
        if start == goal:
            parts += [_line(x, 14, x, bottom, "axis"), _text(x - 4, 12, f"goal {goal}", "end")]
    return _svg(320, 190, about, parts)


def win_rates(tallies: Sequence[Tally]) -> str:
    """Each trial's win rate and its interval, against the target."""
    longest = min(44, max(len(tally.trial.name) for tally in tallies))
    left, right, row, top = 24 + 7.5 * longest, 900, 28, 24
    bottom = top + row * len(tallies)

    def x(rate: float) -> float:
        return left + (right - left) * rate

    full = all(tally.trial.levers.parts for tally in tallies)
    low, high = map(x, FULL_TARGET if full else TARGET)
    parts = [_rect(low, top, high - low, bottom - top, "band", "target")]
    parts.append(_text((low + high) / 2, top - 7, "target for careful bots"))
    for tenth in range(11):
        at = x(tenth / 10)
        parts += [_line(at, top, at, bottom), _text(at, bottom + 16, f"{tenth * 10}%")]
    for n, tally in enumerate(tallies):
        figures, y = tally.figures(), top + row * (n + 0.5)
        low, high = map(x, figures["win_interval"])
        parts += [
            _text(left - 14, y + 4, _shortened(tally.trial.name, longest), "end", "name"),
            _line(low, y, high, y, "whisker"),
            _dot(x(figures["win_rate"]), y, "plain"),
            _text(high + 9, y + 4, f"{figures['win_rate']:.1%}", "start", "name"),
        ]
    return _svg(960, bottom + 24, "Win rates", parts)


def cards(lines: Sequence[CardLine], about: str) -> str:
    """How often each comes up, as a bar, and its swing, as a dot on its margin of error."""
    row, top, bars, zero, half = 21, 42, 180, 385, 80
    bottom, most = top + row * len(lines), max(line.per_game for line in lines) or 1
    widest = max(abs(line.swing or 0) for line in lines)
    reach = next(reach for reach in (0.1, 0.2, 0.4, 1) if widest <= reach)

    def x(swing: float) -> float:
        return zero + half * max(-1, min(1, swing / reach))

    parts = [_text(bars, 16, "times per game", "start"), _text(zero, 16, "swing, in points")]
    for swing in (-reach, -reach / 2, 0, reach / 2, reach):
        parts.append(_line(x(swing), top - 4, x(swing), bottom, "grid" if swing else "axis"))
        parts.append(_text(x(swing), top - 9, f"{swing * 100:+.0f}" if swing else "0"))
    for n, line in enumerate(lines):
        y, length = top + row * (n + 0.5), 76 * line.per_game / most
        indent, kind = (12, "tick") if line.option else (0, "name")
        parts += [
            _text(indent, y + 4, _shortened(line.title, 28), "start", kind),
            _rect(bars, y - 6, length, 12, "faint" if line.option else "plain", line.title),
            _text(bars + length + 5, y + 4, f"{line.per_game:.2f}", "start"),
        ]
        if line.swing is not None and line.margin is not None:
            kind = "faint" if not line.significant else "good" if line.swing > 0 else "bad"
            ends = x(line.swing - line.margin), x(line.swing + line.margin)
            parts += [_line(ends[0], y, ends[1], y, "whisker"), _dot(x(line.swing), y, kind)]
    return _svg(480, bottom + 4, about, parts)
