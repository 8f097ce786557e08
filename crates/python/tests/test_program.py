import ferz
import pytest


def test_the_engine_is_the_program_that_the_installer_recorded(tmp_path, monkeypatch):
    info, program = tmp_path / "lib/ferz-1.dist-info", tmp_path / "bin/ferz"
    for folder in (info, program.parent):
        folder.mkdir(parents=True)
    (info / "METADATA").write_text("Name: ferz\nVersion: 1\n")
    (info / "RECORD").write_text("../bin/ferz,,\n")
    monkeypatch.setattr("sys.path", [str(info.parent)])
    with pytest.raises(FileNotFoundError, match="pip install"):
        ferz.engine_path()
    program.touch()
    assert ferz.engine_path() == str(program.resolve())
