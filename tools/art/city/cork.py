"""Dark cork for the pinboard."""

from __future__ import annotations

from random import Random

from tools.art.canvas import Canvas

SIZE = 128


def cork() -> Canvas:
    """Pressed granules, kept low in contrast so that cards and string stand out."""
    rng, board = Random(7), Canvas(SIZE, SIZE, (58, 39, 32, 255))

    def granule(w: int, h: int, tone: int, relief: int) -> None:
        x, y = rng.randrange(SIZE), rng.randrange(SIZE)
        for dy in range(h):
            lean = rng.randint(0, 1)
            t = tone + relief * ((dy == 0) - (dy == h - 1))
            for dx in range(lean, w + rng.randint(0, 1)):
                colour = (60 + t, 41 + t * 3 // 4, 33 + t // 3, 255)
                board.dot((x + dx) % SIZE, (y + dy) % SIZE, colour)

    for _ in range(4200):
        granule(rng.randint(2, 4), rng.randint(2, 3), rng.randint(-7, 7), 3)
    for tone, count in ((-19, 260), (17, 170)):
        for _ in range(count):
            granule(rng.randint(1, 2), rng.randint(1, 2), tone, 2)
    return board
