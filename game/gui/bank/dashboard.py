"""The bar above the board and the panel beside it: the track, the goal, the crew and a plan."""

from __future__ import annotations

from pygame import FRect, Rect

from game.gui import colours
from game.gui.bank.board import colour_of
from game.gui.bank.full import clues
from game.gui.bank.full.crew_sheet import AILMENTS
from game.gui.bank.names import brief
from game.gui.pen import Pen
from game.gui.stage.blueprint import SOLID
from game.rules.bank.box import LEVELS
from game.rules.bank.components import Robber
from game.rules.bank.grid import GRID, cell_of
from game.rules.bank.levers import SIDES
from game.rules.bank.view import View
from game.seats.bank import BankSeat
from game.text.bank import describe
from game.text.words import capital, counted

TOP, SIDE, MARGIN = 46, 244, 12
INNER = SIDE - 2 * MARGIN
TRACK, SEAT, SQUARE = 360, 41, 36
SHAPES = ("circle", "triangle", "star", "plus_thick", "rhombus", "triangle_down")
"""By seat, so that the small map does not rest on colour alone."""


def paint_top(pen: Pen, view: View, coming: int) -> None:
    """`coming` is the tension that the action in focus would add."""
    y = TOP / 2 - 1
    pen.leather((0, 0, pen.width, TOP))
    pen.fill(colours.OLD_BRASS, (0, TOP - 1, pen.width, 1))
    x = 14 + pen.text(view.mission.title, 14, y, 21, colours.AMBER, "heading", width=250)
    if late := lateness(view):
        ink = colours.RED if describe.dawn_sounds_the_alarm(view) else colours.AMBER
        pen.text(late, x + 16, y + 13, 13, ink)
    pen.text(f"Round {view.round}", x + 16, y + (-6 if late else 2), 17, face="bold")
    left, alarm = pen.width - 180 - TRACK, view.countdown is not None
    paint_track(pen.at(left, y + 12), view, TRACK, coming)
    colour = colours.RED if alarm else colours.CREAM
    if terms(view):
        pen.text(terms(view), left - 12, y + 13, 13, colours.MUTED, anchor="midright")
        y -= 8
    used = pen.text(danger(view), left - 12, y + 1, 19 if alarm else 17, colour, "bold", "midright")
    pen.icon("bell_ring" if alarm else "pulse", left - used - 28, y + 2, 20, colour)


def paint_track(pen: Pen, view: View, width: float, coming: int = 0) -> None:
    """Tension or, after the alarm, noise. It stands on the pen's corner."""
    alarm = view.countdown is not None
    noisy = alarm and view.noise_max > 0
    reached, top = (view.noise, view.noise_max) if noisy else (view.tension, view.tension_max)
    pitch = width / top
    for notch in range(top):
        third = LEVELS - 1 if noisy else notch * LEVELS // top
        colour = colours.RED if alarm else (colours.MOON, colours.AMBER, colours.RED)[third]
        if notch >= reached:
            pending = notch < reached + coming
            colour = colours.CREAM if pending else colours.mix(colours.LEATHER, colour, 0.25)
        # Each third stands taller, so that its level does not rest on colour.
        height = 12 + 5 * third
        pen.fill(colour, (notch * pitch, -height, max(1, pitch - 2), height))


def danger(view: View) -> str:
    if view.countdown is None:
        return f"Tension {view.tension} of {view.tension_max}"
    return f"Alarm! Police in {view.countdown}"


def lateness(view: View) -> str:
    """What the end of the round adds to the track, from a round before it begins to."""
    if view.countdown is not None:
        return f"Dawn: +{describe.dawn(view)} noise" * bool(describe.dawn(view) and view.noise_max)
    if describe.dawn_sounds_the_alarm(view):
        return "Alarm as it ends"
    if describe.dawn(view):
        return f"Dawn: +{describe.dawn(view)} tension"
    return "Dawn next round" * (view.round + 1 == view.levers.late_round)


def terms(view: View) -> str:
    """What filling the track would do, under rules in which that changes."""
    levers = view.levers
    if view.countdown is not None:
        return f"Noise {view.noise}: at {view.noise_max} they gain a round" * bool(view.noise_max)
    least = levers.countdown_dice + levers.countdown_added(view.round)
    most = least + levers.countdown_dice * (SIDES - 1)
    costs = [f"police in {least}{f'–{most}' * (most > least)}"] * bool(levers.countdown_fade)
    if dyed := describe.dyed(view):
        costs.append(f"dye ruins {dyed} loot")
    return f"If it rang now: {', '.join(costs)}" * bool(costs)


def paint_side(pen: Pen, seat: BankSeat, view: View, kept: float = 0) -> list[Rect]:
    """Leaves `kept` free at its foot. Returns where each seat's loot is, on the pen's surface."""
    pen.leather((0, 0, SIDE, pen.height))
    pen.fill(colours.OLD_BRASS, (SIDE - 1, 0, 1, pen.height))
    inside = pen.at(MARGIN, 0)
    foot = pen.height - kept
    y = 20 + _goal(inside.at(0, 20), view)
    purses = []
    for player, robber in enumerate(view.robbers):
        _seat(inside.at(0, y), seat, view, player, robber)
        purses.append(inside.rect((INNER - 40, y, 40, SEAT)))
        y += SEAT
    if view.full and view.levers.traitor:
        row = min(22, (foot - y - 8 - clues.HEAD) / len(view.robbers))
        y += 4 + clues.paint_clues(inside.at(0, y + 4), seat, view.full, INNER, row)
    side = min(SQUARE, (foot - y - 14) / GRID)
    if side >= SQUARE / 2:
        _plan(inside.at(0, y + 6), seat, view, side)
    return purses


def _goal(pen: Pen, view: View) -> float:
    out = view.loot_out
    colour = colours.GREEN if view.loot >= view.goal else colours.AMBER
    used = pen.text(f"{view.loot} of {view.goal}", INNER, -1, 19, colour, "bold", "midright")
    pen.heading("The crew's loot", 0, 0, INNER - used - 8)
    pen.fill(colours.INK, (0, 15, INNER, 12), 3)
    for amount, shade in ((view.loot, colours.OLD_BRASS), (out, colours.GREEN)):
        if amount:
            pen.fill(shade, (0, 15, INNER * min(1, amount / max(1, view.goal)), 12), 3)
    pen.frame(colours.SLATE, (0, 15, INNER, 12), radius=3)
    terms = [f"Only what gets out counts: {out} so far."]
    if view.mission.needs_vault:
        done = any(robber.from_vault for robber in view.robbers)
        terms.append(
            "The vault is looted: get that person out." if done else "The vault must be looted."
        )
    if view.mission.needs_everyone:
        terms.append("Everyone must get out.")
    return 40 + pen.paragraph("\n".join(terms), 0, 31, INNER, 14, colours.MUTED)


def _seat(pen: Pen, seat: BankSeat, view: View, player: int, robber: Robber) -> None:
    who, colour = seat.crew[player], colour_of(seat, player)
    acting = player == view.seat and not view.over
    if acting:
        pen.plate(colours.RAISED, colour, (-6, -1, INNER + 12, SEAT - 1), 2, 4)
    pen.portrait(who.character, (0, 2, 34, 34))
    pen.icon(SHAPES[player], 48, 10, 12, colour)
    cleared = bool(view.full and player in view.full.doubts.cleared)
    wide = max(96, 120 - 17 * (bool(who.bot) + cleared))
    used = pen.text(brief(pen, who.name, wide), 57, 10, 16, colour, "bold", width=wide)
    if cleared:
        pen.icon("shield_check", used + 69 + 17 * bool(who.bot), 10, 14, colours.GREEN)
    if who.bot:
        pen.icon("robot_outline", used + 69, 10, 14, colours.MUTED)
    ailments = view.full.ailments[player] if view.full else ()
    for place, ailment in enumerate(ailments):
        pen.icon(AILMENTS[ailment], INNER - 56 - place * 15, 28, 14, colours.RED)
    if acting:
        for point in range(max(view.levers.action_points, view.action_points)):
            box = (43 + point * 13, 23, 10, 10)
            (pen.fill if point < view.action_points else pen.frame)(colours.CREAM, box, radius=5)
    else:
        doing, tone = _doing(seat, view, player, robber)
        pen.text(doing, 42, 28, 13, tone, width=INNER - 88 - 15 * len(ailments))
    if acting and robber.held:
        pen.icon("handcuffs", 54 + view.levers.action_points * 13, 28, 15, colours.RED)
    used = pen.text(str(robber.loot), INNER, 18, 20, colours.AMBER, "bold", "midright")
    pen.icon("safe" if robber.from_vault else "sack", INNER - used - 12, 19, 16, colours.BRASS)


def _doing(seat: BankSeat, view: View, player: int, robber: Robber) -> tuple[str, colours.Colour]:
    if view.full and view.full.unmasked and view.full.unmasked.seat == player:
        return f"Unmasked: {view.full.unmasked.role}", colours.RED
    if robber.status != "inside":
        return capital(robber.status), colours.GREEN if robber.status == "escaped" else colours.RED
    place = seat.tile(robber.room).title if robber.room in view.rooms else robber.room.upper()
    state = "in handcuffs" if robber.held else "hidden" if robber.hidden else ""
    debt = f"{counted(abs(robber.owed), 'action')} {'down' if robber.owed > 0 else 'up'}"
    debt *= bool(robber.owed)
    return capital(
        state or debt or _bound_for(view, player) or place
    ), colours.RED if robber.held else colours.MUTED


def _bound_for(view: View, player: int) -> str:
    """What they have been asked, or else last said, unless they are there already."""
    call, aim = (view.talk.calls[player], view.talk.aims[player]) if view.talk else (None, None)
    here = view.robbers[player].room
    if call and call.room != here:
        return f"Called to {call.room.upper()}" if call.room else "Called out"
    if aim and aim.room != here:
        return f"Going to {aim.room.upper()}" if aim.room else "Leaving"
    return ""


def _plan(pen: Pen, seat: BankSeat, view: View, high: float) -> None:
    wide = INNER / GRID
    pen.fill(colours.INK, (0, 0, INNER, high * GRID), 4)

    def square(room: str) -> FRect:
        x, y = cell_of(room)
        return FRect(x * wide, y * high, wide, high)

    for id in view.building.rooms:
        pen.fill(colours.SLATE if id in view.rooms else SOLID, square(id).inflate(-5, -5), 2)
    for id in view.finale.posts if view.finale else ():
        pen.icon("sleep", *square(id).center, 13, colours.MOON)
    for door in view.building.doorways.values():
        between = square(door.rooms[0]).union(square(door.rooms[1]))
        pen.fill(colours.MOON, FRect(0, 0, 7, 7).move_to(center=between.center))
    for id, room in view.rooms.items():
        box = square(id).inflate(-5, -5)
        y = box.top + (9 if high > 28 else box.height / 2)
        here = [player for player in view.seats("inside") if view.robbers[player].room == id]
        # A low square has one line, and whoever is there takes it.
        clear = high > 28 or not here
        if room.exit and clear:
            pen.icon("exit_run", box.left + 9, y, 14, colours.GREEN)
        elif room.chips and clear:
            pen.text(str(room.chips * room.worth), box.left + 4, y - 1, 13, colours.AMBER, "bold")
        if guards := [guard for guard in view.guards.values() if guard.room == id]:
            awake = any(guard.awake for guard in guards)
            icon, colour = ("exclamation_thick", colours.RED) if awake else ("sleep", colours.MOON)
            pen.icon(icon, box.right - 8, y, 13, colour)
        for place, player in enumerate(here):
            x = box.left + 6 + place * min(11, (box.width - 12) / max(1, len(here) - 1))
            pen.icon(SHAPES[player], x, box.bottom - 6 if clear else y, 11, colour_of(seat, player))
        if view.seat in here:
            pen.frame(colour_of(seat, view.seat), box.inflate(2, 2), 1.5, 2)
