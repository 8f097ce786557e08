"""Where the `ferz` command is."""

from importlib import metadata
from pathlib import Path


def engine_path() -> str:
    """The path of the `ferz` program that came with this package, for `chess.engine.SimpleEngine.popen_uci`."""
    for distribution in metadata.distributions(name="ferz"):
        for file in distribution.files or []:
            if file.name in ("ferz", "ferz.exe") and (path := Path(file.locate())).is_file():
                return str(path.resolve())
    raise FileNotFoundError("this copy of ferz came without its program: install it with `pip install`, and no `-e`")
