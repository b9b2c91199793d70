"""The rules text of the `full` rules' cards, written from their data, for screen and print."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import asdict

from game.rules.bank.full.cards import Ability, Agenda, ConditionCard, Plan, Swerve, Tweaks
from game.rules.bank.full.components import ActName
from game.rules.bank.full.view import Progress
from game.rules.bank.levers import Levers, Part, Role
from game.text.bank.prose import prose
from game.text.words import capital, fill

VARIANTS = {
    **dict.fromkeys(("cheat", "split"), "cheat_cut"),
    **dict.fromkeys(("planning", "planning_pass", "buy", "pass", "plan_bought"), "own_coins"),
    "accuse": "votes",
}


def plan(card: Plan) -> str:
    says = prose().cards
    return _joined(
        says.get(f"starts.{card.starts}"),
        card.reveals == 1 and says["reveals.vault"],
        card.reveals > 1 and fill(says["reveals"], n=card.reveals - 1),
        card.tension > 0 and says["tension"].format(n=card.tension),
        *_tweaks(card.levers),
    )


def ability(card: Ability) -> str:
    says, every = prose().cards, card.rewire_every
    rewires = says["rewires" if every == 1 else "rewires.rests"]
    return _joined(
        card.free and says["free"].format(verb=card.free),
        card.rewires > 0 and rewires.format(n=card.rewires, a=every, b=2 * every, c=3 * every),
        card.sees and says["sees"],
        *_tweaks(card.levers),
    )


def condition(card: ConditionCard, levers: Levers) -> tuple[str, str, str]:
    """Its cause, effect and cure."""
    says, figures = prose().cards, asdict(levers)
    effect = _joined(
        card.stops and says[f"stops.{card.stops}"],
        *_tweaks(card.levers),
        card.lead > 0 and levers.getaway and says["drag"].format(n=card.lead),
    )
    return _filled(card.cause, figures), effect, _filled(card.cure, figures)


def agenda(card: Agenda) -> str:
    """What meets it, and what it pays."""
    says, least, most = prose().agendas, card.least, card.most
    if most is None:
        key, amount = "any" if least == 1 else "", f"at least {least}"
    elif least:
        key, amount = "", f"exactly {most}" if least == most else f"{least} to {most}"
    else:
        key, amount = "" if most else "none", f"at most {most}"
    key = "beats" if card.beats else key
    aim = says.get(f"{card.counts}.{key}", says[card.counts])
    plural = "" if (least if most is None else most) == 1 else "s"
    return f"{aim.format(amount=amount, s=plural)} {says['pays'].format(n=card.reward)}"


def progress(card: Agenda, now: Progress) -> str:
    says = prose().agendas
    so_far = fill(says[f"so_far.{card.counts}"], n=now.so_far)
    key = "short" if now.so_far < now.least else "met" if now.met else "over"
    return fill(says[f"progress.{key}"], so_far=so_far, least=now.least)


def swerve(choice: Swerve) -> str:
    """What it does, without its label."""
    says = prose().cards
    outcome = _lead(choice.passed)
    if choice.roll:
        outcome = says["roll"].format(n=choice.roll, passed=outcome, failed=_lead(choice.failed))
    dump = choice.dump > 0 and says["dump"].format(n=choice.dump)
    return _joined(dump, f"{capital(outcome)}.")


def role(name: Role, levers: Levers, game: tuple[int, int] | None = None) -> tuple[str, str]:
    """Its title, and how it wins. `game` is one game's fair part and its number of seats."""
    says, key = prose().cards, f"role.{name}"
    if not levers.votes:
        caught = levers.traitor and (levers.accusations > 0 or name == "crew")
        return says[f"{key}.title"], _joined(says[key], caught and says[f"{key}.rider"])
    if name == "crew":
        rider = levers.traitor and says[f"{key}.{'cop' if levers.cop else 'rider'}"]
        return says[f"{key}.title"], _joined(says[key], rider)
    part, case = says["role.part.any"], says["role.case.any"]
    if game:
        part, case = says["role.part"].format(n=game[0]), str(levers.case(game[1]))
    return says[f"{key}.title"], says[f"{key}.votes"].format(part=part, case=case)


def paper(shady: bool, levers: Levers) -> tuple[str, str]:
    """Its title, and what it tells."""
    says = prose().cards
    return says[f"paper.{'shady' if shady else 'clean'}"], says["paper"].format(**asdict(levers))


def hat_card(verb: str, levers: Levers) -> str:
    """For `steady`, `skim`, `rat` or `snoop`."""
    return prose().cards[verb].format(**asdict(levers))


def split_card(verb: str, levers: Levers) -> str:
    """For `share` or `cheat`."""
    return prose().cards[variant(verb, levers)].format(**asdict(levers))


def vote_card(verb: str) -> str:
    """For `convict` or `acquit`."""
    return prose().cards[verb]


def variant(key: str, levers: Levers) -> str:
    """The key of a sentence, narrowed if a lever has changed the rule that it tells."""
    lever = VARIANTS.get(key)
    return f"{key}.{lever}" if lever and getattr(levers, lever) else key


def part(part: Part) -> str:
    return prose().parts[part]


def act(name: ActName, levers: Levers) -> tuple[str, str]:
    """Its title, and what happens in it."""
    title, text = prose().acts[variant(name, levers)]
    held = ["role"] * levers.traitor + ["agenda"] * levers.agendas
    return title, fill(text, **asdict(levers), secrets=" and ".join(held))


def _joined(*sentences: str | bool | None) -> str:
    said = [sentence for sentence in sentences if sentence and isinstance(sentence, str)]
    return " ".join(said) or prose().effects["nothing"]


def _tweaks(tweaks: Tweaks) -> Iterable[str]:
    says = prose().tweaks
    for lever, by in tweaks.items():
        if by:
            template = says["tension" if lever.endswith("_tension") else lever][by < 0]
            verb, dice = lever.removesuffix("_tension"), "die" if abs(by) == 1 else "dice"
            yield fill(template, n=abs(by), verb=verb, dice=dice)


def _lead(by: int) -> str:
    return prose().cards["lead" if by else "lead.same"].format(n=by)


def _filled(text: str, figures: dict[str, object]) -> str:
    """A designer wrote it, so a stray brace is left as it is."""
    for lever, figure in figures.items():
        text = text.replace(f"{{{lever}}}", str(figure))
    return text
