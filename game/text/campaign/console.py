"""The campaign's console. While a job is out, lines go to that job's own."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game import modes
from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.rules.campaign.events import MatterPressing, MatterRaised
from game.saves import shelf
from game.saves.format import JournalEntry, Line
from game.seats.campaign import CampaignSeat
from game.text.burglary.console import BurglaryConsole
from game.text.burglary.hint import Aims
from game.text.campaign import (
    as_json,
    bank_plan,
    cards,
    epilogue,
    parser,
    quotes,
    reports,
    secrets,
    story,
)
from game.text.campaign.narrator import narrate, told, worth_noting
from game.text.campaign.prose import name, prose
from game.text.console import OPENING_TIP, Console, Json, Reply, help_lines, json_options, refusal
from game.text.reading import Words, words_of
from game.text.words import capital

DURING_A_JOB = ("slot", "journal", "pinboard", "plan", "people")
"""Free commands that the campaign still answers."""
AT_THE_DESK = ("drafted", "seated", "unseated", "ordered")
REPORTS: dict[str, Callable[[CampaignSeat], list[Line]]] = {
    "look": reports.look,
    "status": reports.status,
    "hint": reports.hint,
    "journal": reports.journal,
    "pinboard": secrets.pinboard,
    "gadgets": reports.gadgets,
    "people": reports.people,
    "inventory": reports.inventory,
    "towns": cards.towns,
    "action": cards.action,
    "rivals": cards.rivals,
    "self": cards.self_,
    "bank": bank_plan.bank,
    "matters": story.matters,
    "preparations": story.preparations,
    "plot": story.plan,
    "leaks": story.leaks,
}


class CampaignConsole(Console):
    """In the window, a job that is over waits for `come_back`, so that its result can be read."""

    mode = "campaign"
    seat: CampaignSeat

    def __init__(self, seat: CampaignSeat, *, in_window: bool = False) -> None:
        super().__init__(seat, in_window=in_window)
        self.job = self._job_console()

    def _job_console(self) -> Console | None:
        if (seat := self.seat.job()) is None:
            return None
        console: Console = modes.part(seat.mode, "console")(seat, in_window=self.in_window)
        console.campaign = self
        if isinstance(console, BurglaryConsole) and console.seat:
            console.aims = Aims(self._sought(console.seat.fixed.target))
        return console

    def _sought(self, house: str) -> str:
        """The rival's boss, if this is their house and their secret would still be a blow."""
        view = self.seat.view
        boss, target = view.desk.bosses[self.seat.ledger.county.rival], view.city.targets.get(house)
        blow = target and target.owner == boss and not view.record.boss_robbed
        return name(self.seat, boss) if blow else ""

    def aside(self, line: str) -> Reply | None:
        verb = "".join(words_of(line)[:1])
        return self._free(*parser.split(line), line) if verb in DURING_A_JOB else None

    def opening(self) -> Reply:
        seat = self.seat
        if self.job:
            return self._follow(self.job.opening())
        if seat.view.over:
            return Reply(epilogue.lines(seat))
        lead = reports.status(seat) if seat.begun else [Line(prose().opening), reports.dials(seat)]
        return Reply([*lead, *reports.look(seat), *reports.hint(seat), OPENING_TIP])

    def submit(self, line: str, vet: Callable[[Command], bool] | None = None) -> Reply:
        if self.job:
            return self._follow(self.job.submit(line, vet))
        return super().submit(line, vet)

    def play(self, command: Command, sender: int | None = None) -> Reply:
        if self.job:
            return self._follow(self.job.play(command))
        step = self.seat.view.step
        try:
            events = self.seat.send(command)
        except Refused as reason:
            return refusal(reason)
        self.job = self._job_console()
        return self._tell(events, new_step=step != self.seat.view.step)

    def _follow(self, reply: Reply) -> Reply:
        job = self.job.seat if self.job else None
        if self.in_window or not (job and job.view.over):
            return reply
        return reply.then(self.come_back())

    def come_back(self) -> Reply:
        events, self.job = self.seat.poll() or [], None
        return self._tell(events, new_step=True)

    def _tell(self, events: Sequence[Event], *, new_step: bool) -> Reply:
        seat = self.seat
        lines = narrate(seat, events)
        seat.story += lines
        for event, line in told(seat, events):
            if worth_noting(event):
                seat.journal.append(JournalEntry(seat.view.city.day, line.text, line.tone))
        if self.in_window:
            return Reply(lines, events=events)
        if self.job:
            return Reply(lines, events=events).then(self._follow(self.job.opening()))
        if seat.view.over:
            after = epilogue.lines(seat)
        else:
            at_desk = any(event.kind in AT_THE_DESK for event in events)
            after = cards.desk(seat) if at_desk else reports.at_hand(seat)
            raised = [
                event.matter for event in events if isinstance(event, MatterRaised | MatterPressing)
            ]
            for matter in seat.view.story.matters:
                after += story.matter(seat, matter) if matter.id in raised else []
            after.append(reports.dials(seat))
            after += reports.hint(seat) if new_step else []
        return Reply([*lines, *after], events=events)

    def as_json(self) -> tuple[list[Json], Json]:
        if self.job:
            return self.job.as_json()
        return json_options(self.seat, as_json.forecast), as_json.view(self.seat)

    def _read(self, line: str) -> Command | Reply:
        verb, rest = parser.split(line)
        if verb in parser.typing().free:
            return self._free(verb, rest, line)
        return parser.parse(self.seat, verb, rest)

    def completions(self, typed: str) -> list[str]:
        return self.job.completions(typed) if self.job else super().completions(typed)

    def _typeable(self) -> list[str]:
        moves = [str(option.command) for option in self.seat.options if not option.blocked]
        return [*moves, *parser.typing().free]

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        seat = self.seat
        if verb in REPORTS:
            return Reply(REPORTS[verb](seat))
        if verb == "/heist":
            if rest:
                raise Refused("You are not on a job. Try `/heist case` or `/heist start`.")
            return Reply(reports.targets(seat))
        if verb == "plan":
            target = parser.one_of(seat, rest, list(seat.view.city.targets), "target")
            return Reply(reports.plan(seat, target))
        if verb == "card":
            ids = [*seat.view.desk.people, *seat.view.desk.towns]
            return Reply(cards.card(seat, parser.one_of(seat, rest, ids, "person or town")))
        if verb == "members":
            outfit = rest and parser.one_of(seat, rest, list(seat.view.desk.bosses), "outfit")
            return Reply(cards.members(seat, outfit or seat.ledger.county.yours))
        if verb == "options":
            return Reply(reports.options(seat, parser.split(" ".join(rest))[0] if rest else ""))
        if verb == "forecast":
            return Reply([Line(self._forecast(rest))])
        if verb == "slot":
            if len(rest) != 1 or rest[0] not in map(str, range(1, shelf.SLOTS + 1)):
                raise Refused(f"Which slot, from 1 to {shelf.SLOTS}?")
            return self._save(shelf.slot(int(rest[0])))
        return Reply(_help(seat, rest)) if verb == "help" else super()._free(verb, rest, line)

    def _forecast(self, words: Words) -> str:
        if not words:
            raise Refused("Forecast what? Give it a whole command.")
        verb, rest = parser.split(" ".join(words))
        if verb in parser.typing().free:
            return f"`{verb}` is free."
        return quotes.weigh_fully(self.seat, self.seat.weigh(parser.parse(self.seat, verb, rest)))


def _help(seat: CampaignSeat, rest: Words) -> list[Line]:
    typing = parser.typing()
    moves, free = typing.moves, typing.free
    meanings = {word.lower(): text for word, text in reports.explained(seat).items()}
    if not rest:
        terms = ", ".join(word.lower() for word in prose().explained if word[:1].isupper())
        return [*help_lines(moves, free), Line(f"`help` also explains: {terms}.", "note")]
    word = " ".join(typing.without_fillers(rest))
    word = next((term for term, others in typing.terms.items() if word in others), word)
    if word in meanings and word not in moves | free:
        return [Line(f"{capital(word)}: {' '.join(meanings[word].splitlines())}")]
    return help_lines(moves, free, parser.split(" ".join(rest))[0])
