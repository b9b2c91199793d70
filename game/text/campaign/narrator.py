"""The campaign's events as sentences."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import msgspec

from game.core.events import Event
from game.core.quotes import total
from game.rules.campaign.events import ActBegan, BurdenFelt, FavourDone, LeakTraced, Payday
from game.rules.city import events as e
from game.rules.outfit import events as desk
from game.saves.format import Line
from game.seats.campaign import CampaignSeat
from game.text.campaign import newspaper
from game.text.campaign.prose import FrontPage, name, names, place_of, prose, span
from game.text.campaign.story import NUMERALS, effects
from game.text.words import fill, sentences

AS_WRITTEN = ("words", "title")
AFTERMATH = ("harmed", "grieved", "wrecked", "changed_hands", "succeeded", "vendetta")


def _keys(event: Event) -> tuple[str, str]:
    """The particular, then the general."""
    how = getattr(event, "how", "")
    if isinstance(event, desk.Respected):
        how = "spent" * (event.respect < 0)
    return f"{event.kind}.{how}", event.kind


def fields_of(seat: CampaignSeat, event: Event) -> dict[str, object]:
    """With ids turned into names."""
    fields = {
        key: name(seat, value) if isinstance(value, str) and key not in AS_WRITTEN else value
        for key, value in msgspec.structs.asdict(event).items()
    }
    if isinstance(event, e.Waited):
        fields["span"] = span(event.hours)
    if isinstance(event, ActBegan):
        fields["act"] = NUMERALS[event.act - 1]
    if isinstance(event, LeakTraced):
        fields["knew"] = names(seat, event.knew) or "nobody"
    if isinstance(event, e.HeardOf) and event.how == "news":
        fields["news"] = seat.book.directory.targets[event.target].news
    if isinstance(event, e.Visited):
        fields["place"] = place_of(seat, event.person)
    return fields


def front_page(seat: CampaignSeat, events: Sequence[Event], event: Event) -> FrontPage | None:
    """How the newspaper tells it, if it does."""
    story = newspaper.story_for(seat, events, event)
    if story is None:
        return None
    fields = fields_of(seat, event)
    headline, text = (words.format_map(fields) for words in (story.headline, story.text))
    return FrontPage(headline.upper(), sentences(text), story.picture)


def sentence(seat: CampaignSeat, event: Event) -> Line:
    template = next(prose().lines[key] for key in _keys(event) if key in prose().lines)
    fields = fields_of(seat, event)
    if isinstance(event, e.Waited) and event.why:
        template, fields["why"] = (
            prose().lines["stopped"],
            prose().stops[event.why].format_map(fields),
        )
    text = fill(template, **fields)
    done = effects(seat, event.effects) if hasattr(event, "effects") else []
    if isinstance(event, FavourDone) and event.words:
        done.insert(0, event.words)
    if done:
        text += f" ({', '.join(done)})"
    return Line(text if isinstance(event, e.Said) else sentences(text), prose().tone(*_keys(event)))


def told(seat: CampaignSeat, events: Sequence[Event]) -> Iterator[tuple[Event, Line]]:
    """Each with its sentence. Harm from a job that was no business of yours names that job."""
    cause = None
    for event in events:
        line = sentence(seat, event)
        if event.kind not in AFTERMATH:
            cause = event if isinstance(event, desk.FiredElsewhere) else None
        elif cause and isinstance(event, desk.Harmed):
            key = "mark" if event.person == cause.target else cause.how.partition(".")[0]
            why = prose().lines[f"cause.{key}"].format_map(fields_of(seat, cause))
            line = Line(f"{why} {line.text}", line.tone)
        yield event, line


def _mondays(paydays: Sequence[Payday]) -> Line:
    takings, wages = sum(day.takings for day in paydays), sum(day.wages for day in paydays)
    text = prose().lines["paydays"].format(count=len(paydays), takings=takings, wages=wages)
    return Line(text, prose().tone(paydays[-1].kind))


def _next_monday(seat: CampaignSeat) -> list[Line]:
    """No event tells of the weekly rise in the grip, so it goes with the wages."""
    rise = total(seat.view.tightening)
    if rise <= 0 or seat.view.over or "Grip" not in seat.view.story.meters:
        return []
    return [Line(prose().lines["next_monday"].format(rise=rise), "note")]


def narrate(seat: CampaignSeat, events: Sequence[Event]) -> list[Line]:
    lines = []
    paydays = [event for event in events if isinstance(event, Payday)]
    targets = [event for event in events if isinstance(event, e.HeardOf) and not event.how]
    for event, line in told(seat, events):
        if len(targets) > 1 and event in targets:
            several = names(seat, (one.target for one in targets))
            text = prose().lines["heard_of_several"].format(targets=several)
            lines += [Line(text, line.tone)] if event is targets[-1] else []
            continue
        # One line is enough for any number of Mondays.
        if isinstance(event, Payday):
            if event is paydays[-1]:
                lines += [_mondays(paydays) if len(paydays) > 1 else line, *_next_monday(seat)]
            continue
        if isinstance(event, BurdenFelt) and line in lines:
            continue
        if isinstance(event, desk.JobFired) and (page := front_page(seat, events, event)):
            lines.append(Line(f"The Evening Lantern: {page.headline}. {page.text}", "speech"))
        if isinstance(event, e.FactLearned) and event.target in seat.view.facts:
            lines.append(Line(seat.view.facts[event.target][event.fact], "speech"))
        lines.append(line)
    return lines


def worth_noting(event: Event) -> bool:
    return any(key in prose().journal for key in _keys(event))
