"""The hunt for a hidden role in sentences: the clues, the votes, and why a bot voted so."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.bots.careful.clues import Clue, grounds
from game.rules.bank.full.components import Inquiry, Vote
from game.rules.bank.full.events import VotesShown
from game.rules.bank.full.view import FullView
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank.describe import seat_names
from game.text.bank.prose import prose, says
from game.text.words import fill, listed

REASONS = 2
"""As many as a bot gives."""


def _worded(clues: Iterable[Clue]) -> str:
    return listed([fill(prose().grounds[clue.kind], n=clue.times) for clue in clues])


def against(seat: BankSeat, player: int, most: int | None = None) -> str:
    """What is face up that looks bad for them, to follow their name. Empty if nothing does."""
    return _worded([clue for clue in grounds(seat.view, player) if clue.weight > 1][:most])


def in_favour(seat: BankSeat, player: int, most: int | None = None) -> str:
    clues = reversed(grounds(seat.view, player))
    return _worded([clue for clue in clues if clue.weight < 1][:most])


def dossier(seat: BankSeat, player: int) -> str:
    """All that is face up for and against them, as a sentence."""
    bad, good = against(seat, player), in_favour(seat, player)
    key = "both" if bad and good else "one" if bad or good else "none"
    return says(f"dossier.{key}", name=seat.name(player), first=bad or good, second=good).text


def why(seat: BankSeat, voter: int, accused: int, *, convicts: bool) -> str:
    """What a bot says of its vote. Empty for a person, who can speak for themselves."""
    if not seat.crew[voter].bot:
        return ""
    bad, good = against(seat, accused, REASONS), in_favour(seat, accused, REASONS)
    if convicts:
        key = "convict" if bad else "hunch"
    else:
        key = "doubt" if bad else "acquit" if good else "nothing"
    lines = prose().reasons[key]
    return fill(lines[voter % len(lines)], name=seat.name(accused), clues=bad or good)


def spoken(seat: BankSeat, voter: int, accused: int, *, convicts: bool) -> list[Line]:
    said = why(seat, voter, accused, convicts=convicts)
    return [says("speaks", name=seat.name(voter), said=said)] if said else []


def jury_speaks(seat: BankSeat, shown: VotesShown) -> Iterator[Line]:
    """The accuser has spoken already."""
    full = seat.view.full
    accuser = full.inquiry.votes[-1].seat if full and full.inquiry else None
    for voter in sorted((*shown.convict, *shown.acquit)):
        if voter != accuser:
            yield from spoken(seat, voter, shown.accused, convicts=voter in shown.convict)


def sides(seat: BankSeat, vote: Vote | VotesShown) -> dict[str, str]:
    nobody = prose().full["nobody"]
    return {
        "other": seat.name(vote.accused),
        "convict": seat_names(seat, vote.convict),
        "acquit": seat_names(seat, vote.acquit) or nobody,
    }


def charge(seat: BankSeat, full: FullView) -> list[Line]:
    """What a voter needs before them."""
    if not (vote := full.vote):
        return []
    accuses = says("charge", "warning", name=seat.name(vote.seat), other=seat.name(vote.accused))
    stakes = says("stakes", "note", share=full.share, amends=full.amends)
    return [accuses, Line(dossier(seat, vote.accused)), stakes]


def face_up(seat: BankSeat, full: FullView, inquiry: Inquiry) -> Iterator[Line]:
    """For `status`."""
    for vote in inquiry.votes[: -1 if full.vote else None]:
        yield says("vote", round=vote.round, name=seat.name(vote.seat), **sides(seat, vote))
    if found := inquiry.unmasked:
        yield says("unmasked", name=seat.name(found.seat), role=prose().full[f"the.{found.role}"])
        return
    seats = range(len(seat.crew))
    for player in seats:
        if player not in full.doubts.cleared and grounds(seat.view, player):
            yield Line(dossier(seat, player))
    left = seat.fixed.levers.accusations - full.doubts.accusations
    able = [player for player in seats if not inquiry.has_accused(player)]
    if left > 0 and able:
        yield says("accusers", names=seat_names(seat, able), left=left)
    else:
        yield says("no_accusers")
