"""The deal, and the questions that verbs, systems and the view ask of an infiltration."""

from itertools import cycle
from typing import Any

from game.core.errors import Refused
from game.core.reasons import Reason
from game.rules.scenes.infiltration import components as c
from game.rules.scenes.infiltration.components import CLUES, GUARD, KEY, PRIZES, VAULT
from game.rules.scenes.infiltration.events import DayNews
from game.rules.scenes.infiltration.premises import Workplace, listed
from game.rules.scenes.state import KindState
from game.scene.actor import Actor, Attempt
from game.scene.building import Step
from game.scene.components import PLAYER, SCENE, Carried, Place, Stowed
from game.scene.state import Unlisted

ANSWERS = ("bluff", "explain", "cite")
SUBJECTS: tuple[Any, ...] = (*PRIZES, "staff", *PRIZES)


class Infiltration(KindState):
    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.place = Workplace(self.setting)
        self.rounds = {id: self.place.round(id) for id in self.setting.people}

    def deal(self) -> None:
        place, world, chance = self.place, self.world, self.dice.stream("deal")
        self.learn_the_plan()
        for id in (*self.setting.people, *place.outfits, *place.errands, *place.papers):
            self.learn(id)
        world.put(PLAYER, c.Cover(place.worn[0]))
        self.pick_up(place.worn[0])
        for id, rooms in self.rounds.items():
            world.put(id, c.OnRound(step := chance.below(len(rooms))))
            world.put(id, Place(rooms[step]))
        for sources in (place.talkers, place.papers):
            for id, subject in zip(chance.shuffled(sources), cycle(SUBJECTS)):
                world.put(id, c.ClueSource(subject))
        disguises = chance.shuffled(id for id in place.outfits if id not in place.worn)
        faces = dict(zip(chance.shuffled(place.staff)[: self.numbers["sharp"]], cycle(disguises)))
        for id, outfit in faces.items():
            world.put(id, c.KnowsFaces(outfit))
        hour = self.numbers["key_earliest"] + chance.below(self.numbers["key_spread"])
        holder, cabinet, guard = map(chance.pick, ([*place.desks], place.cabinets, place.guards))
        # He trusts an outfit that can be worn near him, and that he would not see through.
        near = {id for room in self.rounds[guard] for id in place.admits.get(room, disguises)}
        fit = [id for id in disguises if id in near and id != faces.get(guard)]
        world.put(
            SCENE, c.BankSecrets(holder, hour, cabinet, guard, chance.pick(fit or place.worn))
        )

    def suppose(self) -> None:
        super().suppose()
        self.world.put(SCENE, self.secrets)
        for id, faces in self.world.each(c.KnowsFaces):
            self.world.put(id, faces if faces.learnt else c.KnowsFaces(""))
        for id in [id for id, round in self.world.each(c.OnRound) if not round.learnt]:
            self.world.remove(id, c.OnRound)

    def sees_into(self, room: str) -> bool:
        return self.building.hops(self.here).get(room, 2) <= 1

    def sees(self, person: str) -> bool:
        """Anyone whose round has been learnt can be placed by the clock."""
        round = self.world.find(person, c.OnRound)
        return bool(round and round.learnt) or super().sees(person)

    @property
    def cover(self) -> c.Cover:
        return self.world.get(PLAYER, c.Cover)

    @property
    def look(self) -> str:
        return self.place.outfits[self.cover.outfit]

    @property
    def secrets(self) -> c.BankSecrets:
        """As much of them as has been learnt."""
        real, clues = self.world.get(SCENE, c.BankSecrets), self.cover.clues.count
        return c.BankSecrets(
            real.holder if clues(KEY) else "",
            real.key_from if clues(KEY) >= CLUES else 0,
            real.cabinet if clues(VAULT) else "",
            real.guard if clues(GUARD) >= CLUES else "",
            real.trusts if clues(GUARD) else "",
        )

    def sources(self, subject: str) -> tuple[str, ...]:
        return tuple(id for id, one in self.world.each(c.ClueSource) if one.subject == subject)

    def target(self, prize: str) -> str:
        """The desk, the cabinet or the guard, once that is known."""
        known = self.secrets
        desk = self.place.desks.get(known.holder, "")
        return {KEY: desk, VAULT: known.cabinet, GUARD: known.guard}.get(prize, "")

    @property
    def errand(self) -> str:
        return next(iter(self.world.by_id(c.Expected)), "")

    @property
    def challengers(self) -> list[str]:
        return [id for id, one in self.world.each(c.Objecting) if not one.answered]

    def staff_in(self, room: str) -> list[str]:
        return [id for id in self.people_in(room) if id in self.place.staff]

    def stay(self, person: str) -> tuple[int, str]:
        """The turns until they move on, if they ever do, and where to."""
        ahead = (self.rounds[person] * 2)[self.world.get(person, c.OnRound).step :]
        return next(((n, room) for n, room in enumerate(ahead) if room != ahead[0]), (0, ""))

    def admitted(self, room: str) -> bool:
        admits, errand = self.place.admits.get(room), self.place.errands.get(self.errand)
        sent = errand is not None and room in (errand.to, *listed(errand.opens))
        return admits is None or self.cover.outfit in admits or sent

    def risk(self, step: Step) -> int:
        return not self.admitted(step.end)

    def objection(self, person: str, room: str) -> str:
        """What the player knows that they would object to."""
        met, faces = self.world.find(person, c.MetIn), self.world.find(person, c.KnowsFaces)
        if met and met.outfit != self.cover.outfit:
            return "contradiction"
        if faces and faces.learnt and faces.outfit == self.cover.outfit:
            return "false_face"
        return "" if self.admitted(room) else "trespass"

    def learn_from(self, id: str) -> None:
        """Its clue, which others of its sort would only repeat, and a person's own round."""
        world, source, papers = self.world, self.world.find(id, c.ClueSource), self.place.papers
        subject = source.subject if source else ""
        for other in self.sources(subject):
            if subject == "staff" or (other in papers) == (id in papers):
                world.remove(other, c.ClueSource)
        concerned = self.place.staff if subject == "staff" else [id]
        for kind in () if self.supposing else (c.OnRound, c.KnowsFaces):
            for person in {*world.by_id(kind)} & {*concerned}:
                world.change(person, kind, learnt=True)
        if subject and self.supposing:
            self.tell(DayNews("rota" if subject == "staff" else "clue", subject))
        elif subject:
            world.change(PLAYER, c.Cover, clues=(*self.cover.clues, subject))
            known, how = self.secrets, f"{subject}_{self.cover.clues.count(subject)}"
            if what := known.trusts if subject == GUARD else self.target(subject):
                self.learn(what)
            self.tell(DayNews(how, what, known.holder if subject == KEY else known.guard))

    def pick_up(self, id: str) -> None:
        self.world.remove(id, Stowed)
        self.world.remove(id, Place)
        self.world.put(id, Carried(self.turn))

    def end_errand(self) -> None:
        """Another like it is waiting where that one was."""
        self.world.put(self.errand, Stowed())
        self.world.remove(self.errand, Carried)
        self.world.remove(self.errand, c.Expected)

    def doubt(self, change: int) -> None:
        most = self.numbers["most_doubt"]
        self.world.change(PLAYER, c.Cover, doubt=max(0, min(most, self.cover.doubt + change)))
        if self.cover.doubt == most:
            self.end("unmasked")

    @property
    def turns_left(self) -> int:
        """A prize more than is needed brings closing forward."""
        early = self.numbers["shuts_early"] * (len(self.cover.takings) > self.numbers["needed"])
        return max(0, int(self.numbers["closing"] - early - self.turn))

    def walk_out(self) -> None:
        takings, numbers = self.cover.takings, self.numbers
        if len(takings) < numbers["needed"]:
            return self.end("short", takings=takings)
        spare = numbers["closing"] - self.turn + 2 * (numbers["most_doubt"] - self.cover.doubt)
        score = numbers["prize_score"] * len(takings) + numbers["spare_score"] * spare
        return self.end("everything" if len(takings) == len(PRIZES) else "out", score, 0, takings)


class Impostor(Actor[Infiltration]):
    set_off_on = 0

    def require_able(self, verb: str) -> None:
        asking, row = self.state.challengers, self.state.verbs[verb]
        if asking and row.turns and verb not in ANSWERS:
            no = Refused if verb in ("go", "wait") else Unlisted
            raise no(Reason("infiltration.answer_first", person=self.state.label(asking[0])))
        if verb in ANSWERS and not asking:
            raise Unlisted(Reason("infiltration.no_question"))

    def set_off(self, verb: str, attempt: Attempt) -> None:
        self.set_off_on = self.state.turn
