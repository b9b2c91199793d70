"""Those who hear: sleepers wake to a room's total, and those awake come to look at one act."""

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary import knowledge, speaking
from game.rules.burglary.alarm import raise_alarm
from game.rules.burglary.state import BurglaryState
from game.rules.burglary.systems.base import System, TheftTurn, awake_with
from game.rules.burglary.systems.noise import act_noise, sounds
from game.rules.burglary.systems.patrols import is_near, send
from game.rules.burglary.systems.suspicion import arouse
from game.rules.burglary.traits import Hears


def loudest(job: BurglaryState, room: str, totals: dict[str, int]) -> tuple[int, str]:
    """The most that is heard in a room of any of the totals, and where it comes from."""
    losses = job.building.losses(room)
    heard = ((total - losses[at], at) for at, total in totals.items() if at in losses)
    return max(heard, default=(0, room))


def bearable(job: BurglaryState, sleeper: str) -> int:
    rules = job.rules.noise
    drugged = job.world.get(sleeper, c.Body).drugged
    return rules.drugged_wakes_above if drugged else rules.wakes_above


def disturbed(job: BurglaryState, totals: dict[str, int]) -> dict[str, str]:
    """The sleepers whom these totals wake, each with the room whose noise does it."""
    woken = {}
    for sleeper in job.at_home("asleep") if totals else ():
        heard, source = loudest(job, job.room_of(sleeper), totals)
        if heard > bearable(job, sleeper) and job.world.has(sleeper, Hears):
            woken[sleeper] = source
    return woken


class Waking(System):
    after_leaving = True

    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        # Totals never fall, so only those that have just risen can wake anyone.
        risen = {at: job.world.get(at, c.Noise).total for at, _ in sounds(job, turn)}
        for sleeper, source in disturbed(job, risen).items():
            job.world.change(sleeper, c.Body, condition="awake")
            job.world.change(sleeper, c.Suspicion, points=job.rules.suspicion.alarmed)
            send(job, sleeper, source, job.rules.people.search_turns)
            # Their shout tells the thief who and where, if the thief knows the room at all.
            known = job.knows(job.room_of(sleeper))
            if known:
                knowledge.remember(job, sleeper)
            job.tell(e.Woke(sleeper if known else ""))
            if known:
                speaking.call_out(job, sleeper, "woke")
            raise_alarm(job, "woke")


def earshot(job: BurglaryState, turn: TheftTurn) -> frozenset[str]:
    """The rooms in which someone awake hears this turn's act."""
    rules, (room, amount) = job.rules.noise, act_noise(job, turn)
    if amount < rules.draws_from:
        return frozenset()
    if job.rules.verb(turn.verb).carries:
        return frozenset(job.building.rooms)
    return job.building.within(room, rules.draws_within)


class Hearing(System):
    def run(self, job: BurglaryState, turn: TheftTurn) -> None:
        rooms = earshot(job, turn)
        for person, room, _ in awake_with(job, Hears) if rooms else ():
            if room in rooms:
                hear(job, turn, person)


def hear(job: BurglaryState, turn: TheftTurn, person: str) -> None:
    """For someone awake and within earshot of this turn's act."""
    rules, round = job.rules.people, job.world.get(person, c.Round)
    source, lure = act_noise(job, turn)[0], job.rules.verb(turn.verb).lures
    if job.has_hold(person):
        return
    if lure and round.fooled:
        arouse(job, person, job.rules.suspicion.tricked_again)
        return
    if lure:
        # A botched trick is spent too, or failing would be a way to play it for ever.
        job.world.change(person, c.Round, fooled=True)
    tricked, room = lure and turn.result == "success", job.room_of(person)
    if tricked or round.heading != source:
        send(job, person, source, rules.distracted_turns if tricked else rules.search_turns)
        if is_near(job, room):
            job.tell(e.Stirred(room, person if job.knows(person) else ""))
