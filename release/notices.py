"""The licences of the libraries that a build contains."""

import json
import re
from collections import defaultdict
from pathlib import Path

from common import run

LICENCE_FILE = re.compile("licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)


def notices(triple: str, *selection: str) -> str:
    """Each text stands once, under the names of all the crates that have it."""
    tree = run(
        "cargo", "tree", "--locked", "--target", triple, "--edges=normal,no-proc-macro", "--prefix=none", *selection
    )
    used = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = run("cargo", "metadata", "--locked", "--all-features", "--format-version=1", "--filter-platform", triple)
    owners: defaultdict[str, list[str]] = defaultdict(list)
    for package in json.loads(metadata)["packages"]:
        name = f"{package['name']} v{package['version']}"
        if package["source"] and name in used:
            paths = sorted(Path(package["manifest_path"]).parent.rglob("*"))
            files = [
                path for path in paths if LICENCE_FILE.match(path.name) and path.is_file() and path.suffix != ".rs"
            ]
            texts = [path.read_text("utf-8", errors="replace").strip() for path in files]
            for text in dict.fromkeys(texts) or [f"By {', '.join(package['authors']) or package['repository']}."]:
                owners[text].append(f"{name} ({package['license']})")
    return "".join("\n".join(["=" * 80, *names, "", text, "\n"]) for text, names in owners.items())
