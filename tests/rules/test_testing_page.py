"""The examples in docs/testing.md run, and its list of public names is whole."""

import re
from pathlib import Path

import pytest

from tools.surface import PUBLIC

PAGE = (Path(__file__).parents[2] / "docs" / "testing.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("number", range(4))
def test_an_example_passes(number):
    names = {}
    exec(EXAMPLES[number], names)
    tests = [test for name, test in names.items() if name.startswith("test_")]
    assert tests and len(EXAMPLES) == 4
    for test in tests:
        test()


def test_every_public_name_is_on_the_page():
    for module, names in PUBLIC.items():
        assert f"`{module}`" in PAGE
        assert [name for name in names.split() if not re.search(rf"`{name}[`(]", PAGE)] == []


def test_the_recipe_for_a_verb_shows_the_real_row_and_function():
    root = Path(__file__).parents[2]
    recipe = (root / "docs" / "developing.md").read_text(encoding="utf-8")
    sources = {
        "toml": "assets/data/burglary.toml",
        "python": "game/rules/burglary/verbs/handling.py",
    }
    for language, file in sources.items():
        (shown,) = re.findall(rf"```{language}\n(.*?)```", recipe, re.DOTALL)
        assert shown in (root / file).read_text(encoding="utf-8")
