import pytest

from game.content.data import read_toml
from game.core.errors import FileFault
from game.core.files import asset
from game.rules.burglary.rulebook import Rulebook

RULES = asset("data", "burglary.toml").read_text(encoding="utf-8")


def test_a_bom_crlf_and_blank_lines_change_nothing(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text(f"\n\n{RULES}\n\n", encoding="utf-8-sig", newline="\r\n")
    assert read_toml(path, Rulebook) == read_toml(asset("data", "burglary.toml"), Rulebook)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("alarm_above", "alarm_abov", "Did you mean alarm_above?"),
        ("turns = 1", "turns = -1", "turns"),
        ("[noise]", "[noise", "not valid TOML"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, said):
    path = tmp_path / "rules.toml"
    path.write_text(RULES.replace(old, new), encoding="utf-8")
    with pytest.raises(FileFault) as raised:
        read_toml(path, Rulebook)
    assert said in str(raised.value)
