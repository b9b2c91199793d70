"""A campaign's options and view for `--json`."""

from __future__ import annotations

from game.core.offers import Quote
from game.play.career import Career
from game.text.campaign import reports
from game.text.console import Json


def options(career: Career) -> list[Json]:
    return [
        {
            "command": str(option.command),
            "blocked": option.blocked,
            "forecast": _forecast(option.forecast()) if option.forecast else None,
        }
        for option in career.options
    ]


def _forecast(quote: Quote) -> Json:
    return {
        key: getattr(quote, key) for key in ("odds", "hours", "cash", "trust", "nerve", "respect")
    }


def view(career: Career) -> Json:
    whole, city = career.view, career.view.city
    standing = city.standing
    return {
        "mode": "city",
        "over": whole.over,
        "day": city.day,
        "hour": city.hour,
        "cash": standing.cash,
        "bounty": standing.bounty,
        "notoriety": standing.notoriety,
        "guild_standing": standing.guild,
        "guard_standing": standing.guard,
        "murder_charges": len(standing.charges),
        "cell_days": city.cell_days,
        "talking_to": city.visit.person if city.visit else None,
        "trust": {id: person.trust for id, person in city.people.items()},
        "carrying": [goods.ware.id for goods in city.stash],
        "evidence": [goods.ware.id for goods in city.stash if goods.ware.evidence],
        "holds": city.held,
        "targets": {
            id: {"facts": list(t.facts), "required": t.required, "ready": t.ready}
            for id, t in city.targets.items()
        },
        "takeover": whole.grip,
        "next": whole.step and {"text": reports.step(career), "command": str(whole.step.command)},
        "ending": whole.ending or None,
    }
