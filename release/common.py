"""What building a release and checking it share."""

import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
TARGET_DIR = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
NPM = ROOT / "crates/wasm/npm"
SMALL_NETWORK = ROOT / "crates/wasm/small.nn"
VERSION: str = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["workspace"]["package"]["version"]
PERMISSIVE = ["ferz-chess", "ferz-variants", "ferz-formats", "ferz-protocol"]


def run(*command: str | Path, env: Mapping[str, str] = {}, cwd: Path = ROOT, stdin: str = "") -> str:
    """Returns the command's output, and ends this script if it fails."""
    words = [str(word) for word in command]
    print("+", shlex.join(words), file=sys.stderr, flush=True)
    # On Windows, npm is a script that only a search of the PATH finds.
    program = shutil.which(words[0]) or sys.exit(f"{words[0]} is not installed; see docs/design/releases.md")
    done = subprocess.run(
        [program, *words[1:]], env={**os.environ, **env}, cwd=cwd, input=stdin, stdout=subprocess.PIPE, encoding="utf-8"
    )
    if done.returncode != 0:
        sys.exit(f"{done.stdout}{Path(words[0]).name} failed with status {done.returncode}")
    return done.stdout


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


@dataclass(frozen=True)
class Target:
    """A platform, by its name in Rust."""

    triple: str

    @classmethod
    def host(cls) -> "Target":
        return cls(run("rustc", "--print", "host-tuple").strip())

    @property
    def system(self) -> str:
        return "windows" if "windows" in self.triple else "macos" if "apple" in self.triple else "linux"

    @property
    def exe(self) -> str:
        return ".exe" if self.system == "windows" else ""

    @property
    def stem(self) -> str:
        return f"ferz-{VERSION}-{self.system}-{self.triple.split('-')[0]}"

    @property
    def archive(self) -> Path:
        return DIST / (self.stem + (".zip" if self.system == "windows" else ".tar.gz"))

    @property
    def runner(self) -> list[str]:
        """What runs its programs here, such as Wine, by Cargo's own variable."""
        return shlex.split(os.environ.get(f"CARGO_TARGET_{self.triple.upper().replace('-', '_')}_RUNNER", ""))
