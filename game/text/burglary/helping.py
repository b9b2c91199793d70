"""The answers to `help`."""

from __future__ import annotations

from game.content import catalogue
from game.rules.burglary.rulebook import Rulebook
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.burglary import aims, parser
from game.text.console import help_lines
from game.text.reading import Words
from game.text.words import counted, phrase, report


def answer(seat: BurglarySeat | None, topic: Words) -> list[Line]:
    """Raises `Refused`."""
    whole = catalogue.rulebook()
    rules, free = seat.fixed.rulebook if seat else whole, parser.typing().free
    helps = {verb: f"{row.help} {_cost(row.turns, row.noise)}" for verb, row in rules.verbs.items()}
    helps |= {"leave": phrase("help.leave"), parser.START: phrase("help.start")}
    if not topic:
        tools = {"", *(seat.view.kit if seat else ())}
        helps = {verb: text for verb, text in helps.items() if rules.verb(verb).tool in tools}
        return report("burglary.help", noise=rules.noise) + help_lines(helps, free)
    if topic in (("gadgets",), ("gadget",), ("kit",)):
        return [_tool(whole, id) for id in whole.gadgets]
    if topic in (("powers",), ("power",)):
        kinds = whole.classes.values()
        return [Line(f"{kind.name}. {_tool(whole, kind.power).text}", "note") for kind in kinds]
    if tool := parser.tool_named(whole, topic):
        verb = aims.verb_of(whole, tool)
    else:
        verb = parser.split(seat, " ".join(topic))[0]
        tool = rules.verb(verb).tool
    moves = help_lines(helps, free, verb) if verb in helps or not tool else []
    return moves + ([_tool(whole, tool)] if tool else [])


def _tool(rules: Rulebook, id: str) -> Line:
    return Line(aims.about_tool(rules, id, rules.tool(id).uses), "note")


def _cost(turns: int, noise: int) -> str:
    time = counted(turns, "turn") if turns else "No time"
    return f"{time}, {f'{noise} noise' if noise else 'silent'}."
