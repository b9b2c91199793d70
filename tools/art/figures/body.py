"""Puts one person together in one pose: limbs are computed, and the rest comes from parts."""

from __future__ import annotations

from dataclasses import dataclass

from tools.art.cast import MATERIALS, Look, Part
from tools.art.figures.patterns import Patterns
from tools.art.figures.poses import Pose
from tools.art.figures.tones import Area, Point, Tones, box, stroke

SHOULDER, HIP, SOLE = 19, 32, 44

# Half-widths at the shoulder, waist and hip.
BUILDS = {
    "tiny": (4, 4, 4),
    "thin": (4, 4, 4),
    "slim": (5, 4, 4),
    "average": (5, 5, 5),
    "broad": (7, 6, 6),
    "stout": (6, 8, 7),
    "huge": (9, 8, 7),
}
# How thick a build's arms and legs are, where that is not 3 and 4.
LIMBS = {"tiny": (2, 2), "thin": (2, 2), "slim": (3, 3), "huge": (5, 5)}


@dataclass(frozen=True)
class Cut:
    hem: int = HIP
    flare: int = 0
    sleeve: str = "own"  # Or "trim", "rolled" or "bare".
    gloves: bool = False
    garters: bool = False


CUTS = {
    "jacket": Cut(),
    "duster": Cut(40, 2),
    "robe": Cut(42, 3),
    "jersey": Cut(31, sleeve="rolled"),
    "jerkin": Cut(34, 1, "trim"),
    "waistcoat": Cut(31, sleeve="trim"),
    "tails": Cut(31, gloves=True),
    "greatcoat": Cut(40, 2),
    "livery": Cut(34, 2, gloves=True),
    "smoking": Cut(35),
    "gown": Cut(44, 3, "bare"),
    "tunic": Cut(34, 1, gloves=True),
    "wrap": Cut(40, 3),
    "rollneck": Cut(sleeve="rolled"),
    "overalls": Cut(sleeve="rolled"),
    "suit": Cut(33),
    "motoring": Cut(36, 2),
    "shirt": Cut(31, garters=True),
    "uniform": Cut(34, 1),
    "apron": Cut(40, 3),
    "rags": Cut(39, 2),
    "dress": Cut(34, 1, gloves=True),
    "cloak": Cut(38, 3),
    "braces": Cut(31, sleeve="rolled"),
    "shawl": Cut(43, 2),
    "highneck": Cut(43, 2),
    "cardigan": Cut(35, 1),
    "checks": Cut(32, sleeve="trim"),
    "vestments": Cut(43, 2),
    "tweed": Cut(34, 1),
    "pinstripe": Cut(33),
    "smith": Cut(37, sleeve="rolled"),
    "furs": Cut(42, 2),
    "singlet": Cut(31, sleeve="bare"),
    "cassock": Cut(43, 1),
    "lancer": Cut(33, 1, gloves=True),
    "breton": Cut(31, sleeve="rolled"),
    "pinafore": Cut(38, 3),
}


class Body:
    """`facing` is "s", "e" or "n"."""

    def __init__(self, patterns: Patterns, look: Look, facing: str, pose: Pose) -> None:
        self.patterns, self.look, self.facing, self.pose = patterns, look, facing, pose
        self.side = facing == "e"
        self.coat = look.wearing("coat")[0]
        self.cut = CUTS[self.coat.shape]
        self.widths = [max(4, half - self.side) for half in BUILDS[look.build]]
        self.arm_width, self.leg_width = LIMBS.get(look.build, (3, 4))
        self.tones = Tones()

    def whole(self) -> Tones:
        pose = self.pose
        chest = (pose.lean * 2 // 3 if self.side else 0, pose.drop)
        hidden = [0] if self.side else [0, 1] if self.facing == "n" and pose.busy else []
        if not pose.hatless:
            self._parts(".back", chest, "extra", "coat")
        self._parts(".trail", (chest[0], chest[1] - abs(pose.flutter)), "extra")
        for arm in hidden:
            self._arm(arm)
        for leg in (0, 1):
            self._leg(leg)
        self._torso()
        shown = [arm for arm in (0, 1) if arm not in hidden]
        for arm in shown:
            self._arm(arm)
        self._parts(".body", chest, "coat", "extra")
        self.head((pose.lean, pose.drop + pose.nod))
        for arm in shown:
            self._hand(arm)
        self._prop()
        for point in box(0, SOLE + 1, 32, 16):
            self.tones.cells.pop(point, None)
        if self.look.build == "tiny":
            self._shorten()
        return self.tones

    def _shorten(self) -> None:
        """Take rows out of the trunk and legs, and let what is above them settle."""
        rows = {y + self.pose.drop for y in (23, 27, 29, 33, 37, 39)} & set(range(SOLE - 3))
        self.tones.cells = {
            (x, y + sum(row > y for row in rows)): cell
            for (x, y), cell in self.tones.cells.items()
            if y not in rows
        }

    def head(self, at: Point) -> None:
        self._plain("head", "any", at)
        self._parts("", at, "beard", "hair", "extra")
        if self.pose.face:
            self._plain("face", self.pose.face, at)
        if not self.pose.hatless:
            self._parts("", at, "hat")

    def _parts(self, layer: str, at: Point, *kinds: str) -> None:
        for part in self.look.wearing(*kinds):
            self.patterns.draw(self.tones, part, self.facing + layer, self.look.skin, at)

    def _plain(self, kind: str, shape: str, at: Point) -> None:
        skin = self.look.skin
        self.patterns.draw(self.tones, Part(kind, shape, skin, skin), self.facing, skin, at)

    def _leg(self, leg: int) -> None:
        pose, (dx, dy) = self.pose, self.pose.feet[leg]
        width = self.leg_width
        top = min(HIP + pose.drop, SOLE - 4)
        if self.side:
            hip, foot = 15, 15 + dx
            knee = (hip + foot) // 2 + pose.knees + (dx > 0)
        else:
            out, gap = (1 if leg else -1), int(self.widths[0] > 5)
            hip = (18 if leg else 13) + (width % 2 == 0 and leg) + out * gap
            foot, knee = hip + out * dx, hip + out * pose.knees
        ankle = SOLE + dy - 2
        area = stroke([(hip, top), (knee, (top + ankle) // 2), (foot, ankle - 1)], width)
        left = foot - width // 2
        if self.side:
            shoe = box(left, ankle, width, 2) | box(left, ankle + 1, width + 2, 2)
        else:
            shoe = box(left, ankle, width, 1) | box(left - (not leg), ankle + 1, width + 1, 2)
        self.tones.bevel(area, self.look.legs)
        self.tones.bevel(shoe, MATERIALS["umber"])
        if (self.side and not leg) or (not self.side and dy < -1):
            self.tones.shift(area | shoe, -1)

    def _torso(self) -> None:
        pose, cut = self.pose, self.cut
        hem = cut.hem
        # A long skirt folds up as its wearer sinks, so that its hem stays above the floor.
        fold = max(0, hem + pose.drop - max(hem, SOLE - 3))
        area: Area = set()
        for y in range(SHOULDER, hem + 1):
            half = self.widths[0 if y < 24 else 1 if y < 31 else 2] - (y == SHOULDER)
            half -= self.look.build == "stout" and y == 24
            if y > 30:
                half += round(cut.flare * (y - 30) / max(1, hem - 30))
            area |= box(16 - half, y, 2 * half, 1)
        flat = Tones()
        flat.bevel(area, self.coat.own)
        flat.shift({(x, y) for x, y in area if (x + 2, y) not in area and (x + 1, y) in area}, -1)
        # From the side, details are drawn for an average chest and follow its front edge.
        at = (self.widths[0] - 4 if self.side else 0, 0)
        for part in self.look.wearing("coat", "extra"):
            self.patterns.draw(flat, part, self.facing + ".torso", self.look.skin, at)
        for (x, y), cell in flat.cells.items():
            if (x, y) in area and not hem - 2 - fold < y <= hem - 2:
                lean = round(pose.lean * max(0, HIP - y) / 16) if self.side else 0
                swing = (-abs(pose.flutter) if self.side else pose.flutter) * (y > 36)
                self.tones.cells[x + lean + swing, y + pose.drop - fold * (y > hem - 2)] = cell

    def _joints(self, arm: int) -> list[Point]:
        pose, y = self.pose, SHOULDER + 2 + self.pose.drop
        if self.side:
            x, out = 15 + pose.lean * 2 // 3, 1
        else:
            x, out = (16 + self.widths[0], 1) if arm else (15 - self.widths[0], -1)
        reach = (pose.elbows[arm], pose.hands[arm])
        return [(x, y), *((max(3, min(28, x + out * dx)), y + dy) for dx, dy in reach)]

    def _arm(self, arm: int) -> None:
        shoulder, elbow, (x, y) = self._joints(arm)
        wrist = (x, y - 1) if y > elbow[1] + 2 else (x, y)
        sleeve, skin = self.cut.sleeve, self.look.skin
        ramp = {"trim": self.coat.trim, "bare": skin}.get(sleeve, self.coat.own)
        slender = sleeve == "bare" and self.look.build != "huge"
        area = stroke([shoulder, elbow, wrist], 2 if slender else self.arm_width)
        self.tones.bevel(area, ramp)
        if self.side and arm and sleeve == "own":
            self.tones.shift({(x, y) for x, y in area if (x + 1, y) not in area}, 1)
        if sleeve == "rolled":
            self.tones.bevel(stroke([elbow, wrist], self.arm_width), skin)
        if self.cut.garters:
            band = box(elbow[0] - 2, elbow[1] - 2, 5, 2)
            self.tones.fill(band & area, self.coat.trim, 1)
        if self.side and not arm:
            self.tones.shift(area, -1)
        self._hand(arm)

    def _hand(self, arm: int) -> None:
        x, y = self._joints(arm)[2]
        ramp = MATERIALS["white"] if self.cut.gloves else self.look.skin
        width = 2 if self.cut.sleeve == "bare" else 3
        self.tones.fill(box(x - 1, y, width, 2), ramp, 2)
        self.tones.fill(box(x - 1, y, width - 1, 1 + (width == 3)), ramp, 3)

    def _prop(self) -> None:
        if self.pose.busy:  # Whatever they carry is put away.
            if self.pose.tool and self.facing != "n":
                self._plain("holds", "tool", self._joints(1)[2])
        elif self.look.holds:
            arm = int(self.facing != "s")
            x, y = self._joints(arm)[2]
            if self.side:
                # Carried clear of the body, and of the face when the hands are raised.
                x += 6 if self.pose.lean and self.look.holds == "flame" else 1
            self._plain("holds", self.look.holds, (max(4, min(27, x)), min(y, 34)))
