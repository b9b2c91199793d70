"""Checks what the story's data names: in matters, effects and conditions."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from string import Formatter

from game.content.flaws import Flaw, Spot
from game.rules.campaign.conditions import FIGURES, TERM
from game.rules.campaign.favours import DEEDS
from game.rules.campaign.script import BY_PERSON, EVERYONE, NAMING, Effects, Matter, Script
from game.rules.campaign.subjects import SUBJECTS, mentioned
from game.rules.city.book import Secret

ABOUT_A_PERSON = ("held", "alive", "active", "yours", "opinion", "trust")
ABOUT_A_TOWN = ("owns", "defenders")
PERSONAL = tuple(name for name in SUBJECTS if name not in ("town", "house"))


@dataclass(frozen=True)
class StoryCheck:
    script: Script
    people: Collection[str]
    towns: Collection[str]
    secrets: Mapping[str, Secret]
    outings: Collection[str]
    houses: Collection[str]

    def flaws(self) -> Iterator[Flaw]:
        for id, matter in self.script.matters.items():
            yield from self.matter(Spot("campaign/matters", (id,)), matter)
        yield from self._rules(Spot("campaign/story.toml"))
        yield from self._preparations(Spot("campaign/preparations.toml"))
        yield from self._threads(Spot("campaign/threads.toml"))
        yield from self._notables(Spot("campaign/notables.toml"))

    def effects(self, spot: Spot, effects: Effects, *subjects: str) -> Iterator[Flaw]:
        """`subjects` are the names that stand for somebody there."""
        known = [*self.people, *(name for name in subjects if name not in ("town", "house"))]
        for key in BY_PERSON:
            names = (who for who in getattr(effects, key) if (key, who) != ("opinion", EVERYONE))
            yield from spot.at(key).unknown_keys("person", known, names)
        for key in (key for key in NAMING if key != "fact"):
            yield from spot.at(key).unknown_if_given("person", known, getattr(effects, key))
        if effects.fact and (effects.fact != "house" or "house" not in subjects):
            yield spot.at("fact").flaw('only a matter can have it, as fact = "house".')
        yield from spot.at("then").unknown_if_given("matter", self.script.matters, effects.then)

    def conditions(self, spot: Spot, written: Iterable[str], *subjects: str) -> Iterator[Flaw]:
        people = [*self.people, *(name for name in subjects if name in PERSONAL)]
        towns = [*self.towns, *(name for name in subjects if name in ("town", "mark"))]
        for term in (term for condition in written for term in condition.split("|")):
            if not (parts := TERM.fullmatch(term)):
                yield spot.flaw(f"{term!r} is not a condition. Write one like cash>=50 or !job.")
                continue
            name, _, about = parts[2].partition(":")
            if name in ABOUT_A_PERSON + ABOUT_A_TOWN and about in SUBJECTS.keys() - subjects:
                yield spot.flaw(f"{term} is about {about}, whom nothing else here names. Name one.")
            elif name in ABOUT_A_PERSON:
                yield from spot.unknown("person", people, about)
            elif name in ABOUT_A_TOWN:
                yield from spot.unknown("town", towns, about)
            elif name == "plan":
                yield from spot.unknown("plan", self.script.rules.plans, about)
            elif parts[3]:
                yield from spot.unknown("figure", FIGURES, name)
            else:
                yield from self.marks(spot, parts[2])

    def marks(self, spot: Spot, mark: str) -> Iterator[Flaw]:
        """Any word can be a story mark, but some are about a house."""
        name, *about = mark.removeprefix("!").split(":")
        if about and name in ("robbed", "ready", "cased"):
            yield from spot.unknown("house", self.houses, about[0])

    def matter(self, spot: Spot, matter: Matter) -> Iterator[Flaw]:
        texts = {spot.at(key): getattr(matter, key) for key in ("title", "text")}
        for id, answer in matter.answers.items():
            keys = ("label", "says", "lacks")
            texts |= {spot.at("answers", id, key): getattr(answer, key) for key in keys}
        braces = [flaw for place, text in texts.items() for flaw in self._braces(place, text)]
        yield from braces
        subjects = [
            name for name in (SUBJECTS if braces else mentioned(matter)) if name in SUBJECTS
        ]
        yield from spot.at("by").unknown("person", [*self.people, *PERSONAL], matter.by)
        yield from self.conditions(spot.at("when"), matter.when, *subjects)
        if len(matter.answers) not in (2, 3):
            yield spot.at("answers").flaw("it needs two or three answers.")
        else:
            last = matter.answers[matter.default]
            if last.needs or min(last.cash, last.nerve, last.respect) < 0:
                why = "the last answer is the default, so it can have no `needs` and no price."
                yield spot.at("answers", matter.default).flaw(f"{why} Put a free one last.")
        for id, answer in matter.answers.items():
            here, callers = spot.at("answers", id), [*self.people, *PERSONAL]
            yield from self.effects(here, answer, *SUBJECTS)
            yield from self.conditions(here.at("needs"), answer.needs, *subjects, "boss")
            yield from here.at("calls_on").unknown_if_given("person", callers, answer.calls_on)
            if "mark" in (*answer.named(), answer.calls_on) and "hit" not in matter.when:
                yield here.flaw("a rampage's mark is a town, so its `when` needs `hit`.")
            if answer.needs and not answer.lacks:
                yield here.flaw("an answer with `needs` must say what it `lacks`.")
            if (answer.odds or answer.covers) and not matter.about_the_job:
                yield here.flaw("to change a job, its `when` needs `job`, `hit` or `rampage`.")
            if answer.exposure and "hit" not in matter.when:
                yield here.flaw("to change exposure, its `when` needs `hit`.")

    def _braces(self, spot: Spot, text: str) -> Iterator[Flaw]:
        try:
            fields = [part[1:] for part in Formatter().parse(text) if part[1] is not None]
        except ValueError:
            yield spot.flaw("it has a brace with no partner. Add one, or take it out.")
            return
        for name, spec, conversion in fields:
            if name in self.people or spec or conversion:
                yield spot.flaw(f"only a subject can go in braces, so write {name} out.")
            else:
                yield from spot.unknown("subject", SUBJECTS, name or "")

    def _rules(self, spot: Spot) -> Iterator[Flaw]:
        rules, matters = self.script.rules, self.script.matters
        for id, plan in rules.plans.items():
            here = spot.at("plans", id)
            yield from here.at("moves").unknown("matter", matters, *plan.moves)
            yield from here.at("burden").unknown("burden", rules.burdens, plan.burden)
            if len(plan.moves) != len(rules.acts):
                yield here.at("moves").flaw(f"a plan needs {len(rules.acts)}, one for each act.")
        for id, burden in rules.burdens.items():
            yield from self.effects(spot.at("burdens", id), burden)
            yield from self.conditions(spot.at("burdens", id, "when"), burden.when)
        informer, warnings = spot.at("informer"), spot.at("warnings")
        yield from informer.at("never").unknown("person", self.people, *rules.informer.never)
        yield from informer.at("unmasked").unknown("matter", matters, rules.informer.unmasked)
        yield from warnings.at("last_stand").unknown("matter", matters, rules.warnings.last_stand)
        for table, key, *subjects in (
            ("informer", "on_a_job"),
            ("informer", "otherwise"),
            ("informer", "wrongly", "crew"),
            ("warnings", "lie_low"),
            ("spending", "publish", "owner"),
            ("spending", "hand", "owner", "wronged"),
            ("spending", "give_back", "owner"),
        ):
            effects = getattr(getattr(rules, table), key)
            yield from self.effects(spot.at(table, key), effects, *subjects)
        if rules.pace.gap[0] > rules.pace.gap[1]:
            yield spot.at("pace", "gap").flaw("the smaller number goes first.")

    def _preparations(self, spot: Spot) -> Iterator[Flaw]:
        for id, row in self.script.preparations.items():
            yield from self.effects(spot.at(id), row, *["held"] * (row.sort == "word"))
            if row.sort == "scene":
                yield from spot.at(id, "scene").unknown("outing", self.outings, row.scene)
            if row.sort == "burglary" and not (row.prize and row.house):
                yield spot.at(id).flaw("a burglary must name its `prize` and its `house`.")

    def _threads(self, spot: Spot) -> Iterator[Flaw]:
        yield from spot.unknown_keys("secret", self.secrets, self.script.threads)
        for id, thread in self.script.threads.items():
            yield from spot.at(id, "to").unknown("person", self.people, thread.to)
            yield from self.effects(spot.at(id), thread)
            if id in self.secrets and thread.to == self.secrets[id].owner:
                yield spot.at(id, "to").flaw("it must lead to somebody other than its owner.")

    def _notables(self, spot: Spot) -> Iterator[Flaw]:
        yield from spot.unknown_keys("person", self.people, self.script.notables)
        for id, row in self.script.notables.items():
            here, favour = spot.at(id, "favour"), row.favour
            yield from self.effects(here, favour)
            yield from self.effects(spot.at(id, "fall"), row.fall)
            yield from self.conditions(here.at("needs"), favour.needs)
            yield from here.at("does").unknown_if_given("deed", DEEDS, favour.does)
            if (favour.does or favour.needs) and not favour.lacks:
                yield here.flaw("a favour with `does` or `needs` must say what it `lacks`.")
