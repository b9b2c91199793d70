"""Where every campaign test begins: in the city on Monday morning, typed or in the window."""

from contextlib import contextmanager

from game.content.campaign.scenario import shipped_scenario
from game.core.dice import Dice
from game.gui.app import App
from game.gui.screens.title import Title
from game.play import keeping
from game.play.career import Career
from game.rules.campaign.scenario import Beginning
from game.rules.city import components as c
from game.rules.city import houses
from game.saves.settings import load_settings
from tests.helpers import SAFE_RUN
from tools.driver import Driver
from tools.rigging import console_at, live, show_changes

VILLA = "ashworth_villa"
LADY, SMUDGE, TOM = "lady_ashworth", "editor_smudge", "beggar_tom"
BOOK = shipped_scenario().book
RULES = BOOK.rules
OUT = "sneak servant_entrance"
TO_THE_DESK = (OUT, "sneak foyer", "sneak study", "lockpick desk_drawer")
THE_LETTERS = (*TO_THE_DESK, "take correspondence")


def begin(thief="rogue", *, luck="best", seed="test", calm=True, tutorial=False, **standing):
    """With `calm`, only the city has nights: there are no wages and no rival."""
    rig = Rig(Career(Beginning(thief, Dice(seed, luck))))
    if calm:
        rig.story.world.process = rig.story.desk.world.process = lambda _: None
    if not tutorial:
        rig.type("skip tutorial")
    return rig.set(**standing) if standing else rig


def load(path):
    return Rig(keeping.load(path))


@contextmanager
def window(seed="window", size=(1024, 640), *, tutorial=False, difficulty=""):
    """A Rogue's new campaign at the city's map or the sit-down, reached with the mouse."""
    app = App(load_settings()[0], size)
    try:
        app.show(Title(app, seed))
        player = Player(app)
        player.send()
        for label in filter(None, ("Begin a campaign", difficulty, "Rogue")):
            player.click_button(label)
        if not tutorial:
            player.tap("Skip the tutorial", "Go on")
        yield player
    finally:
        app.close()


class Player(Driver):
    @property
    def career(self):
        return live(self.app.console.seat)

    def button(self, label):
        """The one with just this label, on whichever page of a list it is."""
        for _ in range(10):
            found = {button.label: button for button in reversed(self.app.screen.buttons)}
            if label in found:
                return found[label]
            assert "More" in found, f"no {label} among {list(found)}"
            self.click(found["More"].rect.center)
        raise LookupError(label)

    def tap(self, *labels):
        for label in labels:
            self.click(self.button(label).rect.center)


class Rig:
    def __init__(self, career):
        self.career, self.console = career, console_at(career)

    @property
    def story(self):
        return self.career.game._story

    @property
    def city(self):
        """The rules' own, which knows more than the player."""
        return self.story.city

    @property
    def view(self):
        return self.career.view.city

    @property
    def standing(self):
        return self.view.standing

    @property
    def cash(self):
        return self.standing.cash

    @property
    def villa(self):
        return self.view.targets[VILLA]

    @property
    def stash(self):
        return {goods.ware.id for goods in self.view.stash}

    @property
    def job(self):
        return self.career.job

    def trust(self, person):
        return self.view.people[person].trust

    def state(self):
        return self.career.game.snapshot(), self.job and self.job.game.snapshot()

    def type(self, *lines):
        """Every line must be accepted. Returns all their events."""
        events = []
        for line in lines:
            reply = self.console.submit(line)
            assert reply.ok, f"{line}: {reply.text}"
            events += reply.events
        return events

    def read(self, line):
        return self.console.submit(line).text

    def refusal(self, line):
        """Why a line is refused, having checked that it is and that it changes nothing."""
        before, reply = self.state(), self.console.submit(line)
        assert not reply.ok, f"{line}: {reply.text}"
        assert self.state() == before
        return reply.text

    def offer(self, line):
        return next(o for command, o in self.career.game.offers.items() if str(command) == line)

    def open(self, *verbs):
        """The listed moves that are not grey."""
        moves = [option.command for option in self.career.options if not option.blocked]
        return [str(move) for move in moves if not verbs or move.verb in verbs]

    def days(self, count):
        """Wait that long, whatever the news."""
        end, events = self.city.now + 24 * count, []
        while self.city.now < end:
            events += self.type(f"wait {end - self.city.now} hours")
        return events

    def case(self):
        """Ask around until the villa is ready. Returns how many tries it took."""
        tries = 0
        while not self.villa.ready:
            spent = self.offer(f"/heist case {VILLA}").blocked
            self.type("rest" if spent else f"/heist case {VILLA}")
            tries += not spent
        return tries

    def go_in(self, day="thursday"):
        while not self.job:
            self.type(f"/heist start {VILLA} {day}")
        return self.job

    def rob(self, *lines, day="thursday"):
        """The safe run, unless told otherwise."""
        self.go_in(day)
        events = self.type(*(lines or SAFE_RUN))
        assert not self.job, "the job is not over"
        return events

    def get_caught(self, *first):
        """Stand in the foyer until the watch comes."""
        self.go_in()
        self.type(*(first or THE_LETTERS), "sneak foyer")
        while not self.job.view.thief.held_by:
            self.type("wait")
        return self.type("submit")

    def squeeze(self, person, demand="money"):
        return self.type(f"lean on {person}", f"demand {demand}")

    def change(self, entity, kind, **fields):
        self.city.world.change(entity, kind, **fields)
        show_changes(self.console.seat)
        return self

    def set(self, **standing):
        return self.change(c.BOSS, c.Standing, **standing)

    def knowing(self, *facts):
        """These facts of the villa, or all of them."""
        facts = facts or tuple(BOOK.houses[VILLA].leads)
        return self.change(c.house_id(VILLA), c.Dossier, facts=facts)

    def holding(self, *ids):
        """Loot of the villa, or any secret's evidence, as if it had been stolen."""
        house = BOOK.houses[VILLA]
        for id in ids:
            if id in house.stock:
                houses.carry_off(self.city, house, {id: house.stock[id].value})
            else:
                ware = houses.evidence_of(self.city, self.city.book.proves[id][0])
                self.city.world.spawn(c.goods_id(id), c.Goods(ware, VILLA))
        return self.set()

    def as_planned(self, night="thu"):
        """The villa as a job would find it."""
        return self.career.plan(VILLA, night).site.target


def of(events, kind):
    return [event for event in events if event.kind == kind]


def said(events):
    return " ".join(event.words for event in of(events, "said"))
