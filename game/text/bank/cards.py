"""The rules text of the `full` rules' cards, written from their data, for screen and print."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import asdict

from game.rules.bank.full.cards import Ability, Agenda, ConditionCard, Plan, Swerve, Tweaks
from game.rules.bank.full.components import ActName
from game.rules.bank.levers import Levers, Part
from game.text.bank.prose import prose
from game.text.words import capital, fill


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
    aim = says.get(f"{card.counts}.{key}", says[card.counts])
    plural = "" if (least if most is None else most) == 1 else "s"
    return f"{aim.format(amount=amount, s=plural)} {says['pays'].format(n=card.reward)}"


def swerve(choice: Swerve) -> str:
    """What it does, without its label."""
    says = prose().cards
    outcome = _lead(choice.passed)
    if choice.roll:
        outcome = says["roll"].format(n=choice.roll, passed=outcome, failed=_lead(choice.failed))
    dump = choice.dump > 0 and says["dump"].format(n=choice.dump)
    return _joined(dump, f"{capital(outcome)}.")


def role(traitor: bool, levers: Levers) -> tuple[str, str]:
    """Its title, and how it wins."""
    says = prose().cards
    key = "role.traitor" if traitor else "role.crew"
    rider = levers.traitor and (levers.accusations > 0 or not traitor) and says[f"{key}.rider"]
    return says[f"{key}.title"], _joined(says[key], rider)


def hat_card(verb: str, levers: Levers) -> str:
    """For `steady`, `skim` or `rat`."""
    return prose().cards[verb].format(**asdict(levers))


def split_card(verb: str) -> str:
    """For `share` or `cheat`."""
    return prose().cards[verb]


def part(part: Part) -> str:
    return prose().parts[part]


def act(name: ActName, levers: Levers) -> tuple[str, str]:
    """Its title, and what happens in it."""
    title, text = prose().acts[name]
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
