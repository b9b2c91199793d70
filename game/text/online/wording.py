"""Who is at an online table and what they say, as sentences."""

from __future__ import annotations

from game.content.bank.rules_files import rules_title
from game.content.data import lazy_toml
from game.online.replies import Company, MemberView, Remark
from game.online.sitting import Sitting
from game.saves.format import Line
from game.text.words import fill, listed

words = lazy_toml(dict[str, dict[str, str]], "online_words.toml")


def say(key: str, /, **values: object) -> str:
    return fill(words()["lines"][key], **values)


def remark(one: Remark) -> Line:
    """Chat stays on one line, so that it cannot pass for the game's own words."""
    text = one.text.upper() if one.what == "pointed" else " ".join(one.text.split())
    name = " ".join(one.name.split())
    return Line(say(one.what, name=name, text=text), "speech" if one.what == "said" else "note")


def comings_and_goings(before: Company, now: Company) -> list[Line]:
    was = {one.id: one.here for one in before.members if one.seat is not None}
    changed = [one for one in now.members if was.get(one.id, one.here) != one.here]
    told = [say("back" if one.here else "left", name=one.name) for one in changed]
    names = {one.id: one.name for one in before.members}
    renamed = [one for one in now.members if names.get(one.id, one.name) != one.name]
    told += [say("renamed", was=names[one.id], name=one.name) for one in renamed]
    return [Line(text, "note") for text in told]


def holder(sitting: Sitting, seat: int) -> MemberView | None:
    return next((one for one in sitting.company.members if one.seat == seat), None)


def occupant(sitting: Sitting, seat: int) -> str:
    plan, member = sitting.company.plan, holder(sitting, seat)
    who = (plan.seats if plan else sitting.seat.crew if sitting.seat else ())[seat]
    if member is None:
        return say("bot", name=who.name) if who.bot or not plan else say("empty")
    if seat in sitting.company.covered:
        return say("kept", name=member.name)
    if member == sitting.me:
        return say("you", name=member.name)
    return member.name if member.here else say("away", name=member.name)


def empty_seats(sitting: Sitting) -> list[int]:
    seats = enumerate(sitting.company.plan.seats) if sitting.company.plan else ()
    return [seat for seat, who in seats if not (who.bot or holder(sitting, seat))]


def waited_on(sitting: Sitting) -> tuple[int, ...]:
    if sitting.in_lobby or sitting.seat is None or (view := sitting.seat.view).over:
        return ()
    return view.other_act.waiting if view.other_act and view.face_down else (view.seat,)


def waiting(sitting: Sitting) -> str:
    """Whom the table is waiting for."""
    if sitting.in_lobby:
        empty = len(empty_seats(sitting))
        return say("waiting_for_seats", count=empty) if empty else say("waiting_for_host")
    names = [occupant(sitting, seat) for seat in waited_on(sitting)]
    return say("waiting", names=listed(names)) if names else ""


def _title(sitting: Sitting, mission: str) -> str:
    """The server may have one that this copy lacks."""
    known = sitting.choices.missions
    return known[mission].title if mission in known else mission


def _character(sitting: Sitting, id: str) -> str:
    known = sitting.choices.characters
    return known[id].name if id in known else id.title()


def packs(sitting: Sitting) -> str:
    named = [f"{one.title} (version {one.version})" for one in sitting.packs]
    return say("packs", names=listed(named)) if named else ""


def table(sitting: Sitting) -> list[Line]:
    company, plan = sitting.company, sitting.company.plan
    seats = plan.seats if plan else sitting.seat.crew if sitting.seat else ()
    watchers = [one.name for one in company.members if one.seat is None]
    told = [
        say("lobby", rules=rules_title(plan.rules), mission=_title(sitting, plan.mission))
        if plan
        else "",
        packs(sitting),
        *(
            say(
                "seat",
                number=n + 1,
                who=occupant(sitting, n),
                character=_character(sitting, who.character),
            )
            for n, who in enumerate(seats)
        ),
        say("watchers", names=listed(watchers)) if watchers else "",
        say("clock", seconds=company.clock) if company.clock else "",
        say("seeded") if company.seeded else "",
    ]
    return [Line(text, "note") for text in told if text]
