"""A night street to build a house in: its sky, masonry, lamps and wet road."""

import numpy as np

from tools.art.backdrops import light, night
from tools.art.canvas import Canvas
from tools.art.palette import INK, MOON, SLATE
from tools.art.props.brush import Brush
from tools.art.props.materials import BOTTLE, KEY

WIDTH, HEIGHT, GROUND = 160, 90, 76
_WARMED = {cold: warm for cold, warm in light.WARMER.items() if cold in (*SLATE, *INK[1:])}


class Street(Brush):
    """As large as a backdrop, so as to share its lighting. Only the top left corner is kept."""

    def __init__(self, seed: str, moon: tuple[int, int, int]) -> None:
        super().__init__(light.WIDTH, light.HEIGHT, seed)
        self._lamplight = np.zeros_like(light.X)
        self._shining: list[tuple[int, int]] = []
        x, y, radius = moon
        halo = 2.6 * light.glow(x, y, radius * 3.4, radius * 3.4)
        tone = np.minimum(1 + light.Y / 34 + halo + light.noise(x, 50, 4) * 0.4, 3.3)
        light.paint(self, (*INK, *MOON), tone)
        for _ in range(34):
            self.fill(
                self.rng.randrange(WIDTH), self.rng.randrange(40), 1, 1, self.rng.choice("45n")
            )
        night.moon(self, x, y, radius)

    def town(self) -> None:
        """Far roofs, with a lamp here and there."""
        for x in range(-4, WIDTH, 13):
            top = self.rng.randint(50, 62)
            self.poly("1", (x, GROUND), (x, top), (x + 6, top - 5), (x + 13, top), (x + 13, GROUND))
            self.fill(x + 2, top - 7, 2, 6, "1")
            self.fill(x + self.rng.randint(3, 9), top + 4, 1, 2, self.rng.choice("y22"))

    def wall(self, x: int, y: int, w: int, inks: str = "324", foot: int = GROUND) -> None:
        """`inks` gives the body, the odd brick and the moonlit edge."""
        self.fill(x, y, w, foot - y, inks[0])
        for j in range(y + 1, foot, 2):
            for i in range(x + j // 2 % 2 * 2, x + w - 3, 4):
                if self.rng.random() < 0.25:
                    self.fill(i, j, 3, 1, inks[1])
        self.fill(x, y, 1, foot - y, inks[2])
        self.fill(x + w - 1, y, 1, foot - y, inks[1])

    def ledge(self, x: int, y: int, w: int, inks: str = "541") -> None:
        for j, ink in enumerate(inks):
            inset = j == len(inks) - 1
            self.fill(x + inset, y + j, w - 2 * inset, 1, ink)

    def roof(self, x: int, y: int, w: int, h: int, inset: int, inks: str = "l2m") -> None:
        for j in range(h):
            step = round(inset * (h - 1 - j) / (h - 1))
            self.fill(x + step, y + j, w - 2 * step, 1, inks[j % 3 == 2])
            self.fill(x + step, y + j, 1 if j else w - 2 * step, 1, inks[2])

    def chimney(self, x: int, y: int, h: int, inks: str = "324") -> None:
        self.wall(x, y, 5, inks, y + h)
        self.art(x - 1, y - 3, "..c.c.. ..b.b.. 5444443")

    def window(self, x: int, y: int, w: int, h: int, lit: bool, trim: str = "4") -> None:
        self.fill(x - 1, y - 1, w + 2, h + 2, trim)
        self.fill(x, y, w, h, "z" if lit else "1")
        if lit:
            self.fill(x + 1, y + 2, w - 2, h - 2, "Z")
            self.shine(x + w // 2, y + h // 2, w + 4)
        else:
            self.poly("l", (x, y), (x + w - 2, y), (x, y + h // 2))
        self.fill(x + w // 2, y, 1, h, "c" if lit else "3")
        self.fill(x, y + h // 2 - 1, w, 1, "c" if lit else "3")

    def arch(self, x: int, y: int, w: int, h: int, ink: str) -> None:
        self.oval(x, y, w, w, ink)
        self.fill(x, y + w // 2, w, h - w // 2, ink)

    def steps(self, x: int, y: int, w: int, count: int) -> None:
        for k in range(count):
            self.fill(x - 2 * k, y + 2 * k, w + 4 * k, 1, "5")
            self.fill(x - 2 * k, y + 2 * k + 1, w + 4 * k, 1, "3")

    def railings(self, left: int, right: int) -> None:
        self.fill(left, GROUND - 5, right - left, 1, "0")
        for x in range(left, right, 2):
            self.art(x, GROUND - 7, "4 0 0 0 0 0 0")

    def tree(self, x: int, y: int, w: int, h: int) -> None:
        self.fill(x + w // 2 - 1, y + h // 2, 3, GROUND - y - h // 2, "a")
        self.oval(x, y, w, h, "f")
        for _ in range(w * h // 22):
            i, j = x + self.rng.randrange(w - 4), y + self.rng.randrange(h - 4)
            if self.at(i + 2, j + 2) in BOTTLE:
                self.oval(i - 1, j - 1, 7, 5, "g")
                self.fill(i + 1, j - 1, 3, 1, "h" if i - x + j - y < w else "g")
                self.oval(i, j + 1, 7, 5, "f")

    def fir(self, x: int, top: int, foot: int) -> None:
        for j in range(foot - top):
            half = j // 5 + j % 5 * min(j, 10) // 16
            self.fill(x - half, top + j, 2 * half + 1, 1, "f")
            self.fill(x - half, top + j, half * (j % 5) // 5 + 1, 1, "g")

    def road(self) -> None:
        self.fill(0, GROUND, WIDTH, HEIGHT, "1")
        self.ledge(-1, GROUND, WIDTH + 2, "33420")
        for row, y in enumerate(range(GROUND + 5, HEIGHT, 2)):
            for x in range(-(row % 2) * 3, WIDTH, 6):
                self.fill(x, y, 5, 1, self.rng.choice("22223l"))

    def lamp(self, x: int) -> None:
        self.fill(x, 56, 1, 22, "0")
        self.art(x - 3, 46, "...0... ..000.. 0000000 0zZZZz0 0zZwZz0 .0ZwZ0. .0zZz0. ..000..")
        self.art(x - 2, 54, "..0.. 00000")
        self.art(x - 1, 73, "c00 c00 c00 000 000 000")
        self.shine(x, 50, 11)
        self.spill(x, 5)

    def shine(self, x: int, y: int, reach: int) -> None:
        self._lamplight += light.glow(x, y, reach, reach * 1.2)

    def spill(self, x: int, wide: int) -> None:
        """A pool on the pavement, and its streak down the wet road."""
        self._lamplight += 1.3 * light.glow(x, GROUND + 4, wide + 14, 8)
        self._shining.append((x, wide))

    def finished(self) -> Canvas:
        light.relight(self, _WARMED, self._lamplight.clip(0, 0.6) * 1.6)
        for x, wide in self._shining:
            for y in range(GROUND + 5, HEIGHT, 2):
                run = self.rng.randint(2, wide + 1)
                self.rect(
                    x - run // 2 + self.rng.randint(-1, 1), y, run, 1, KEY["zyx"[(y - 80) // 4]]
                )
        picture = Canvas(WIDTH, HEIGHT)
        picture.paste(self)
        return picture
