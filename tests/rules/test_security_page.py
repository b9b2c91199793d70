"""The tables of docs/security.md hold the rulebook's numbers."""

import re
from pathlib import Path

from game.content import catalogue

PAGE = (Path(__file__).parents[2] / "docs" / "security.md").read_text(encoding="utf-8")
RULES = catalogue.rulebook()
VERB_OF = {row.tool: verb for verb, row in RULES.verbs.items() if row.tool}


def row(*cells):
    """The rest of the one row that begins with these cells."""
    start = "".join(f"| {cell} " if cell != "" else "| " for cell in cells) + "|"
    found = [line.removeprefix(start) for line in PAGE.splitlines() if line.startswith(start)]
    assert len(found) == 1, start
    return found[0]


def price(verb):
    return (RULES.verbs[verb].turns, RULES.verbs[verb].noise) if verb else ("", "")


def numbers_agree(tool, told):
    return set(map(int, re.findall(r"\d+", told))) == {tool.lasts, tool.reach, tool.amount} - {0}


def test_every_gadget_and_power_has_its_numbers():
    for id, tool in RULES.gadgets.items():
        verb = VERB_OF[id]
        told = row(tool.name.capitalize(), f"`{id}`", f"`{verb}`", tool.uses, *price(verb))
        assert numbers_agree(tool, told), id
    for kind in RULES.classes.values():
        tool = RULES.powers[kind.power]
        told = row(kind.name, f"`{kind.power}`", tool.uses, *price(VERB_OF.get(kind.power)))
        assert numbers_agree(tool, told), kind.power


def test_every_other_verb_beyond_a_plain_job_has_its_price():
    for verb, one in RULES.verbs.items():
        if not (one.plain or one.tool):
            in_a_row = f"| `{verb}` | {one.turns} | {one.noise} |" in PAGE
            assert in_a_row or re.search(rf"`{verb}`[^|]*: {one.turns} turn, {one.noise} n", PAGE)


def test_every_level_and_weakness_has_its_numbers():
    for number, level in enumerate(RULES.security, start=1):
        hastens = f"{level.hastens} turns" if level.hastens else ""
        assert row(number, level.name, RULES.people.toughness["guard"] + level.tougher, hastens)
        if turns := level.escalations:
            assert row(number, turns["relight"], turns["relock"], turns["rise"]) == ""
    for id, kind in RULES.classes.items():
        for skill in kind.weak_at:
            ranks = (RULES.recruit(id, rank, 2).ranks[skill] for rank in (5, 8))
            assert row(kind.name, ", ".join(map(str.title, kind.weak_at)), *ranks) == ""
