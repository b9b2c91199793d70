"""Starting this game again, from a checkout and from a download, and what a download holds."""

import subprocess
import sys
from pathlib import Path

from game.core.launching import heist_command, working_folder
from tools.download import building, contents


def test_the_command_starts_this_game():
    command = [*heist_command(), "serve", "--help"]
    ran = subprocess.run(command, cwd=working_folder(), capture_output=True, text=True, check=True)
    assert "--until-eof" in ran.stdout


def test_a_download_starts_the_program_that_has_a_console(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / f"{contents.DOUBLE_CLICK}.exe"))
    assert heist_command() == [str(tmp_path / "heist.exe")]


def test_a_download_holds_what_is_found_by_name_and_no_spare_fonts():
    assert {"game.cli.serve", "game.bots.scenes.delve", "fonticon_mdi7"} <= {*contents.modules()}
    files = {Path(source).name for source, _ in contents.data()}
    assert {"assets", "maps", "SourceSerifPro-It.ttf", "SourceSerifPro-Bold.ttf"} <= files
    assert "SourceSansPro-Black.ttf" not in files


def test_the_glibc_needed_is_the_newest_that_any_library_names(tmp_path):
    (tmp_path / "old.so").write_bytes(b"\x7fELF\0GLIBC_2.9\0")
    (tmp_path / "new.so").write_bytes(b"\x7fELF\0GLIBC_2.2.5\0GLIBC_2.28\0")
    (tmp_path / "notes.txt").write_bytes(b"\0GLIBC_2.40")
    assert building.glibc_needed(tmp_path) == "2.28"
