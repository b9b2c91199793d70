"""Packs that are each sound alone, and will not load together."""

import pytest

from game.content.bank.box import shipped_box
from game.core.packs import using
from game.packs import clashes
from tests.cli.driving import heist
from tests.packs.making import write_pack

BANK = "assets/data/bank"
NO_BOXER = {f"{BANK}/guard_cards.toml": "[guard_cards]\nboxer = false"}
NEW_BOXER = {f"{BANK}/guard_cards.toml": '[guard_cards.boxer]\ntitle = "The champ"'}


def without(*missions):
    return {f"{BANK}/crew.toml": "[missions]\n" + "".join(f"{x} = false\n" for x in missions)}


@pytest.mark.parametrize(
    ("theirs", "ours", "words"),
    [
        (NO_BOXER, NEW_BOXER, ["guard_cards.toml, Alpha takes out guard_cards.boxer, and Quay"]),
        (
            without("payroll"),
            without("vault", "all_out", "smash_and_grab"),
            ["at least one mission", "Alpha takes out missions.payroll in bank/crew.toml"],
        ),
        (
            {f"{BANK}/classic.toml": "bust_on = 2"},
            {f"{BANK}/rules/easy.toml": "chip_on = 2"},
            ["rules/easy.toml of Quay: bust_on must be below", "Alpha sets bust_on in bank/cl"],
        ),
        (
            {"assets/data/campaign/matters/a.toml": "floor_plan = false"},
            {"assets/data/campaign/matters/b.toml": "[floor_plan]\nweight = 3"},
            ["matters/b.toml, Alpha takes out floor_plan, and Quay changes it"],
        ),
    ],
)
def test_it_names_the_two_packs_and_where_they_disagree(tmp_path, theirs, ours, words):
    others = [write_pack(tmp_path / id, {}) for id in ("aside", "zealous")]
    pack = write_pack(tmp_path / "quay", ours)
    clash = clashes.among_installed(pack, [write_pack(tmp_path / "alpha", theirs), *others])
    told = "\n".join(clashes.told(clash))
    assert told.startswith("Quay (quay) and Alpha (alpha) are each sound alone")
    assert [x for x in words if x not in told] == []
    assert "`" not in told and str(tmp_path) not in told


def test_all_three_are_named_if_any_two_would_load(tmp_path):
    taken = {"a": ["payroll"], "b": [], "c": ["vault"], "d": ["all_out", "smash_and_grab"]}
    *others, pack = (write_pack(tmp_path / id, without(*x)) for id, x in taken.items())
    assert [one.id for one in clashes.among_installed(pack, others).rivals] == ["a", "c"]


def test_two_packs_may_take_out_the_same_entry(tmp_path):
    cards = set(shipped_box().guard_cards)
    alpha, quay = (write_pack(tmp_path / id, NO_BOXER) for id in ("alpha", "quay"))
    assert clashes.among_installed(quay, [alpha]) is None
    with using([alpha, quay]):
        assert cards - set(shipped_box().guard_cards) == {"boxer"}


def test_packs_named_on_the_command_line_are_told_of_too(tmp_path):
    one, other = write_pack(tmp_path / "alpha", NO_BOXER), write_pack(tmp_path / "quay", NEW_BOXER)
    ran = heist("bank", "--text", "--pack", one.root, "--pack", other.root)
    assert ran.status == 1 and "Alpha takes out guard_cards.boxer" in ran.err
    assert "leave out the --pack for Alpha" in ran.err
