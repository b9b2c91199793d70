"""A campaign's forecasts and view for `--json`."""

from __future__ import annotations

import msgspec
from msgspec.structs import replace

from game.core.quotes import Quote
from game.rules.campaign.story_view import Choice, HeldSecret, MatterView
from game.rules.outfit.view import JobView
from game.seats.campaign import CampaignSeat
from game.text.campaign import epilogue, reports, story
from game.text.console import Json, json_fields


def forecast(quote: Quote) -> Json:
    return json_fields(quote, ("odds", "hours", "cash", "trust", "nerve", "respect"))


def _job(job: JobView) -> Json:
    return {
        "kind": job.kind,
        "target": job.target,
        "crew": [person for person in job.crew if person],
        "odds": job.odds.percent / 100,
        "fires_in": job.fires_in,
        "ceiling": job.odds.ceiling / 100,
        "exposure": job.exposure,
        "discovered": job.discovered,
    }


def _choice(seat: CampaignSeat, choice: Choice) -> Json:
    move = seat.moves.get(choice.command)
    effects = msgspec.to_builtins(replace(choice.effects, cash=choice.effects.cash - choice.price))
    return {
        "command": str(choice.command),
        "label": choice.label,
        "effects": {key: value for key, value in effects.items() if value},
        "blocked": str(move.blocked) if move and move.blocked else None,
    }


def _secret(seat: CampaignSeat, id: str, secret: HeldSecret) -> Json:
    return {
        "id": id,
        "owner": secret.owner,
        "evidence": seat.view.city.secrets[id].evidence,
        "wronged": secret.wronged or None,
        "ways": [
            _choice(seat, way) | {"clout": way.clout, "blow": way.blow} for way in secret.ways
        ],
    }


def _matter(seat: CampaignSeat, matter: MatterView) -> Json:
    choices = [_choice(seat, answer) for answer in matter.answers]
    return {
        "id": matter.id,
        "text": f"{matter.text} {story.due(seat, matter)}",
        "due": matter.due,
        "answers": [choice["command"] for choice in choices if not choice["blocked"]],
        "default": choices[-1]["command"],
        "title": matter.title,
        "by": matter.by,
        "choices": choices,
    }


def view(seat: CampaignSeat) -> Json:
    whole, city = seat.view, seat.view.city
    standing, desk = city.standing, whole.desk
    return {
        "mode": "city",
        "over": whole.over,
        "day": city.day,
        "hour": city.hour,
        "cash": standing.cash,
        "respect": desk.chair.respect,
        "nerve": desk.chair.nerve,
        "bounty": standing.bounty,
        "job": _job(desk.job) if desk.job and desk.job.started else None,
        "draft": _job(desk.job) if desk.job and not desk.job.started else None,
        "rival_jobs": [_job(job) | {"outfit": job.outfit} for job in desk.theirs],
        "heat": desk.chair.heat,
        "perks": list(desk.chair.perks),
        "tutorial": whole.lesson.stage,
        "people": {
            id: {
                "outfit": p.member.outfit or None,
                "condition": p.health.condition,
                "opinion": p.opinion,
            }
            for id, p in desk.people.items()
        },
        "towns": {id: town.owner for id, town in desk.towns.items()},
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
            id: {
                "facts": list(t.facts),
                "required": t.required,
                "ready": t.ready,
                "security": t.security,
            }
            for id, t in city.targets.items()
        },
        "secrets": [_secret(seat, id, secret) for id, secret in whole.story.secrets.items()],
        "clout": whole.story.counted,
        "owing": list(whole.story.owing),
        "spent": whole.story.spent,
        "ranks_closed_for": whole.story.closed_for,
        "wedges": [_choice(seat, way) for way in whole.story.wedges],
        "needs": {n.what: {"have": n.have, "needed": n.needed} for n in whole.bank.needs},
        "advantages": list(whole.bank.advantages),
        "bank_favours": list(whole.bank.hand),
        "gadgets": {"owned": list(city.craft.gadgets), "packed": list(city.gadgets)},
        "takeover": whole.grip,
        "act": whole.story.act,
        "meters": [meter.lower() for meter in whole.story.meters],
        "matters": [_matter(seat, matter) for matter in whole.story.matters],
        "preparations": [_choice(seat, choice) for choice in whole.story.preparations],
        "plan": msgspec.to_builtins(whole.story.plan),
        "burdens": list(whole.story.in_force),
        "leaks": msgspec.to_builtins(whole.story.leaks),
        "peril": whole.story.peril,
        "next": whole.step and {"text": reports.step(seat), "command": str(whole.step.command)},
        "ending": whole.ending or None,
        "fates": {
            id: {"state": whole.fates[id], "text": text}
            for id, text in epilogue.fates(seat).items()
        },
        "shot_by": list(whole.record.shot_by),
    }
