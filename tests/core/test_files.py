import pytest

from game.core import files
from game.core.errors import FileFault


def test_a_file_is_read_up_to_the_limit_and_no_further(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "FILE_BYTES", 4)
    path = tmp_path / "map.tmx"
    path.write_bytes(b"1234")
    assert files.read_bytes(path) == b"1234"
    path.write_bytes(b"12345")
    with pytest.raises(FileFault, match="over the limit"):
        files.read_bytes(path)


@pytest.mark.parametrize(("name", "cause"), [("missing", "no such file"), ("", "not a file")])
def test_a_fault_names_the_file_and_the_cause(tmp_path, name, cause):
    with pytest.raises(FileFault, match=cause) as fault:
        files.read_bytes(tmp_path / name)
    assert str(tmp_path / name) in str(fault.value)
