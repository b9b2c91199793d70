import json

import pytest

from game.core.errors import FileFault
from game.core.nesting import nests_too_deep
from game.saves import format


@pytest.mark.parametrize("text", ["", "[[[{{", "]]]", '"[[[', "\\", '\\"[[[', '""'])
def test_only_brackets_outside_strings_count(text):
    three_deep = json.dumps([text, {text: [text, text]}, [text]]).encode()
    assert nests_too_deep(three_deep, 2)
    assert not nests_too_deep(three_deep, 3)


def test_a_save_is_refused_at_a_depth_that_any_python_could_parse():
    with pytest.raises(FileFault, match="limit of 64"):
        format.decode(b'{"heist_save":1,"game":' + b"[" * 100 + b"]" * 100 + b"}", "deep.json")
