import pytest

from game.core.command import Command


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("wait", Command("wait")),
        ("take ledger", Command("take", "ledger")),
        ("/heist abort", Command("/heist abort")),
        ("/heist start villa", Command("/heist start", "villa")),
    ],
)
def test_a_command_prints_the_line_it_was_read_from(line, command):
    assert Command.parse(line) == command
    assert str(command) == line


def test_spare_spaces_do_not_matter():
    assert Command.parse("  take \t ledger ") == Command("take", "ledger")
