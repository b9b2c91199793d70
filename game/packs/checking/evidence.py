"""Notes an item that was meant to prove one of the pack's secrets, and will not."""

from __future__ import annotations

from pathlib import Path

from game.content.campaign.scenario import called, citizens
from game.content.site import Site
from game.core.spelling import nearest
from game.packs.checking.documents import Documents
from game.packs.checking.findings import Findings
from game.rules.city.book import Secret

SECRETS = "city/secrets"


def note_loose_evidence(houses: dict[Path, Site], data: Documents, found: Findings) -> None:
    if not (added := data.added(SECRETS)):
        return
    secrets, people = data.read(dict[str, Secret], SECRETS), citizens()[1]
    claimed = {secret.evidence for secret in secrets.values()}
    items = [
        (path, site.pieces[id], item, called(item.secret_of, people, site.target.id))
        for path, site in houses.items()
        for id, item in site.target.items.items()
    ]
    for id in added:
        evidence, owner = secrets[id].evidence, secrets[id].owner
        if any((item.id, whose) == (evidence, owner) for _, _, item, whose in items):
            continue
        for path, piece, item, whose in items:
            alike = item.secret_of and nearest(evidence.removeprefix(found.pack.prefix), [item.id])
            if item.id == evidence or (item.id not in claimed and (whose == owner or alike)):
                mends = [f"name it {evidence}"] * (item.id != evidence)
                mends += [f"set its secret_of to {owner}"] * (whose != owner)
                why = f"it does not prove the secret {id}, whose evidence is in no house."
                found.note(path, f"{piece}: {why} If it should, {' and '.join(mends)}.")
