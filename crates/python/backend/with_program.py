"""maturin's build backend, with the `ferz` command added to the wheel. maturin alone builds a library or a program."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

import maturin
from maturin import build_editable as build_editable
from maturin import build_sdist as build_sdist
from maturin import get_requires_for_build_wheel as get_requires_for_build_wheel

# maturin puts what it finds in the folder of this name into the wheel.
DATA = Path("ferz._native.data")


def build_wheel(
    wheel_directory: str, config_settings: Mapping[str, object] | None = None, metadata_directory: str | None = None
) -> str:
    shutil.rmtree(DATA, ignore_errors=True)
    try:
        install = ["cargo", "install", "--locked", "--no-track", "--path", ".", "--root", os.fspath(DATA)]
        subprocess.run(install, check=True)
        (DATA / "bin").rename(DATA / "scripts")
        return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))
    finally:
        shutil.rmtree(DATA, ignore_errors=True)
