import ferz
import pytest


@pytest.mark.parametrize("place", ["bin", "lib/bin"])
def test_the_engine_is_the_program_that_was_installed_with_the_package(tmp_path, monkeypatch, place):
    info, program = tmp_path / "lib/ferz-1.dist-info", tmp_path / place / "ferz"
    for folder in (info, program.parent):
        folder.mkdir(parents=True)
    (info / "METADATA").write_text("Name: ferz\nVersion: 1\n")
    (info / "RECORD").write_text("../bin/ferz,,\n")
    monkeypatch.setattr("ferz._program._SITE", info.parent)
    with pytest.raises(FileNotFoundError, match="pip install"):
        ferz.engine_path()
    program.touch()
    assert ferz.engine_path() == str(program.resolve())
