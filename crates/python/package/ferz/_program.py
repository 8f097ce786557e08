"""Where the `ferz` command is."""

from importlib import metadata
from pathlib import Path

_SITE = Path(__file__).parent.parent


def engine_path() -> str:
    """The path of the `ferz` program that came with this package, for `chess.engine.SimpleEngine.popen_uci`."""
    files = (file for ours in metadata.distributions(name="ferz", path=[str(_SITE)]) for file in ours.files or [])
    for file in files:
        if file.name in ("ferz", "ferz.exe"):
            # `pip install --target` moves the folder of programs in beside the package, and does not record that.
            for path in (_SITE / file.parent.name / file.name, _SITE / file):
                if path.is_file():
                    return str(path.resolve())
    raise FileNotFoundError("this copy of ferz came without its program: install it with `pip install`, and no `-e`")
