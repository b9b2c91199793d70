"""A careful delver: it reads tells, minds the water, saves oil and keeps clear of the hunter."""

from __future__ import annotations

from game.bots.scenes.delve.reading import FAR, TREASURE, DelveReading
from game.core.command import Command
from game.core.dice import Stream
from game.rules.scenes.book import SceneBook
from game.rules.scenes.view import View
from game.solver.scenes import OpenMoves

LIVE = ("trap_bells", "trap_blade", "trap_floodgate")


def choose(view: View, moves: OpenMoves, book: SceneBook, chance: Stream) -> Command:
    seen = DelveReading(view, moves)
    goal = _goal(seen)
    if (leave := seen.can("leave")) and (not goal or seen.rich):
        return leave
    return _work(seen, goal) or _travel(seen, goal or seen.exit)


def _wall_is_on(seen: DelveReading) -> bool:
    in_time = seen.turns_to_reach_wall() > 7 + 2 * seen.cuts_left
    return not seen.marked and in_time and seen.has_light


def _goal(seen: DelveReading) -> str:
    """A room, or nothing once it is time to go home."""
    flasks = [
        room for room in map(seen.room_of, seen.having("oil")) if seen.near.get(room, FAR) < 2
    ]
    if _wall_is_on(seen):
        if flasks and seen.oil < 14:
            return flasks[0]
        if rooms := [*map(seen.room_of, seen.having("vault_wall")), *seen.unexplored()]:
            return rooms[0]
        if walls := seen.having("bricked"):
            return seen.room_of(walls[0])
    if seen.marked or seen.rich or seen.spare < 3:
        return ""
    prizes = {seen.room_of(id): _worth(seen, id) for id in seen.having(*TREASURE)}
    if seen.has_light:
        prizes |= {seen.room_of(id): 80 for id in seen.having("oil") if seen.oil < 14}
        prizes |= {id: 20 * seen.levels.get(id, 1) for id in seen.unexplored()}
        prizes |= {seen.room_of(id): 100 for id in _hoards(seen)}
    dry = [id for id in prizes if seen.marks[id].keys().isdisjoint(("water_2", "water_3"))]
    return max(dry, key=lambda id: prizes[id] / (1 + seen.near.get(id, FAR)), default="")


def _worth(seen: DelveReading, cache: str) -> int:
    return sum(seen.marks[cache][key]["amount"] for key in TREASURE if key in seen.marks[cache])


def _hoards(seen: DelveReading) -> list[str]:
    """The walls with a room behind them that cannot be reached otherwise."""
    walls = seen.having("bricked")
    return [id for id in walls if not seen.near.keys() >= set(seen.view.things[id].rooms)]


def _hunted(seen: DelveReading) -> bool:
    return bool(seen.having("coming"))


def _wants(seen: DelveReading, cache: str, gap: int) -> bool:
    """`gap` is how far off the hunter is."""
    marks, diving = seen.marks[cache], _wall_is_on(seen)
    if not diving and seen.spare <= 2:
        return False
    if "oil" in marks:
        return seen.oil < 19
    if gap <= 1 and seen.foretells(Command("take", cache), "heard"):
        return False
    if diving:
        return "jewels" in marks
    return not (seen.marked or seen.rich) or seen.spare > (7 if "jewels" in marks else 13)


def _work(seen: DelveReading, goal: str) -> Command | None:
    if _hunted(seen):
        cuts = [Command("mark", id) for id in seen.objects("mark")]
        return next(
            (c for c in cuts if seen.is_safe(c) and seen.foretells(c, "marked", "trapped")), None
        )
    diving = _wall_is_on(seen)
    gap = min((seen.near.get(id, FAR) for id in seen.having("hunter")), default=FAR)
    wishes = [Command("mark", id) for id in seen.objects("mark") if diving]
    wishes += [Command("take", id) for id in seen.objects("take") if _wants(seen, id, gap)]
    for id in seen.objects("break"):
        pressed = seen.turns_to_reach_wall() < 27 if diving else seen.spare < 6
        stuck = goal == seen.here and not seen.objects("mark") and id in _hoards(seen)
        if (gap > 1 or stuck) and (pressed if "sluice" in seen.marks[id] else stuck):
            wishes.append(Command("break", id))
    if seen.spare < 0 and seen.can("drop"):
        return Command("drop")
    return next(filter(seen.is_safe, wishes), None)


def _travel(seen: DelveReading, goal: str) -> Command:
    left = seen.distances(goal)
    costs = {move: _cost(seen, move, left) for move in seen.moves if _is_a_step(seen, move)}
    best = min(costs, key=costs.__getitem__)
    door = seen.doors[seen.here].get(best.object, "") if best.verb != "throw" else ""
    marks = seen.marks.get(door, {})
    needs_light = _wall_is_on(seen) or goal != seen.exit or any(key in marks for key in LIVE)
    if needs_light and seen.can("light"):
        return Command("light")
    read = seen.can("read", door)
    if read and seen.is_safe(read) and not _hunted(seen):
        return read
    if seen.lit and not needs_light and seen.oil < 10 and not seen.having("hunter"):
        return Command("shutter")
    return best


def _is_a_step(seen: DelveReading, move: Command) -> bool:
    walks = move.verb in ("go", "creep") and move.object in seen.doors[seen.here]
    return walks or move.verb in ("throw", "wait")


def _cost(seen: DelveReading, move: Command, left: dict[str, int]) -> float:
    """In turns, with more for danger."""
    walks = move.verb in ("go", "creep")
    end = move.object if walks else seen.here
    cost = 0.6 * (move.verb == "creep") + 2.0 * left.get(end, FAR) + 200 * (not seen.is_safe(move))
    cost += 3 * seen.foretells(move, "heard") + 3 * seen.foretells(move, "swimming")
    if not walks and seen.spare < 8:
        cost += 6 if move.verb == "wait" else 4
    if not walks and _hunted(seen) and not seen.foretells(move, "lured"):
        cost += 20
    for room in seen.having("hunter"):
        in_the_way = left.get(room, FAR) < left.get(end, FAR)
        if seen.foretells(move, "heard"):
            cost += 6 if in_the_way else -2.5 * (seen.spare < 20)
        if (
            move.verb == "throw"
            and seen.foretells(move, "lured")
            and not seen.having("running", "coming")
        ):
            cost -= 2 * (in_the_way and left.get(move.object, 0) > left.get(room, FAR))
    if move.verb == "throw":
        cost += 3 * seen.foretells(move, "arrived") * (not seen.objects("mark"))
        cost += 0.5 - 0.1 * min(9, left.get(move.object, 0) - left.get(seen.here, 0))
    return cost
