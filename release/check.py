"""Installs a release's files from dist, each in an empty folder outside the checkout, and runs its main job."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

import program_checks
from common import DIST, NPM, PERMISSIVE, ROOT, SMALL_NETWORK, TARGET_DIR, VERSION, Target, run
from program_checks import Program

BENCH_DEPTH = "9"


def program(target: Target, folder: Path) -> None:
    env = {"FERZ_PREFIX": str(folder), "FERZ_RELEASE": str(DIST)}
    if target.system == "windows":
        run("powershell" if sys.platform == "win32" else "pwsh", "-File", DIST / "install.ps1", env=env, cwd=folder)
        path = folder / "ferz.exe"
    elif target.runner:
        shutil.unpack_archive(target.archive, folder)
        folder /= target.stem
        path = folder / "ferz"
    else:
        run("sh", DIST / "install.sh", env=env, cwd=folder)
        path = folder / "bin/ferz"
    for name in ["man/man1/ferz.1", "zsh/site-functions/_ferz", "doc/ferz/LICENSE", "doc/ferz/THIRD-PARTY.txt"]:
        assert (folder / "share" / name).stat().st_size > 1000, name
    ferz = Program(path, folder, target.runner)
    program_checks.check(ferz)
    print(f"bench {BENCH_DEPTH} on {target.triple}:", ferz("bench", BENCH_DEPTH).splitlines()[-1])


def wheel(target: Target, folder: Path) -> None:
    run(sys.executable, "-m", "venv", folder)
    scripts = folder / ("Scripts" if target.exe else "bin")
    python = scripts / f"python{target.exe}"
    run(python, "-m", "pip", "install", "--quiet", "numpy", "mypy", cwd=folder)
    run(python, "-m", "pip", "install", "--quiet", "--no-index", "--find-links", DIST, f"ferz=={VERSION}", cwd=folder)
    script = "import ferz; assert ferz.Engine().analyse(ferz.Board(), depth=5).best_move; print(ferz.engine_path())"
    path = Path(run(python, "-X", "utf8", "-c", script, cwd=folder).strip())
    assert path.samefile(scripts / f"ferz{target.exe}")
    run(python, "-m", "mypy", "--strict", "-c", script, cwd=folder)
    program_checks.check(Program(path, folder, []))


def npm(target: Target, folder: Path) -> None:
    """The native program of the same release says how many nodes each network's bench has."""
    shutil.unpack_archive(target.archive, folder)
    ferz = Program(folder / target.stem / f"ferz{target.exe}", folder, target.runner)
    nodes = {}
    for name, network in {"small": SMALL_NETWORK, "full": ROOT / "crates/nn/ferz.nn"}.items():
        said = ferz(stdin=f"setoption name EvalFile value {shutil.copy(network, folder)}\nbench\n")
        nodes[name] = said.splitlines()[-1].split()[0]
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--no-audit", "--no-fund", DIST / f"ferz-{VERSION}.tgz", cwd=folder)
    run("npm", "ci", "--no-audit", "--no-fund", cwd=NPM)
    print(run("npm", "test", env={"FERZ_INSTALLED": str(folder), "FERZ_NODES": json.dumps(nodes)}, cwd=NPM))


def crates(_: Target, folder: Path) -> None:
    """Runs the examples in the permissive crates' READMEs, against the packed crates."""
    names = [name.replace("-", "_") for name in PERMISSIVE]
    paths = "".join(f'{name} = {{ path = "{name}-{VERSION}" }}\n' for name in PERMISSIVE)
    manifest = f'[package]\nname = "user"\nedition = "2024"\n[dependencies]\n{paths}[patch.crates-io]\n{paths}'
    (folder / "Cargo.toml").write_text(manifest)
    (folder / "src").mkdir()
    readmes = (
        f'#[doc = include_str!("../{name}-{VERSION}/README.md")]\nmod {module} {{}}\n'
        for name, module in zip(PERMISSIVE, names, strict=True)
    )
    (folder / "src/lib.rs").write_text("".join(readmes))
    for name in PERMISSIVE:
        shutil.unpack_archive(DIST / f"{name}-{VERSION}.crate", folder, "gztar")
    assert run("cargo", "test", "--doc", cwd=folder).count(" ... ok") >= len(PERMISSIVE)


def git(target: Target, folder: Path) -> None:
    install = ["cargo", "install", "--locked", "--git", ROOT.as_uri(), "ferz"]
    run(*install, "--root", folder, "--target-dir", TARGET_DIR / "git", cwd=folder)
    program_checks.check(Program(folder / f"bin/ferz{target.exe}", folder, []))


def main() -> None:
    parts = {part.__name__: part for part in [program, wheel, npm, crates, git]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--target", type=Target, help="of the program [default: this machine]")
    arguments = parser.parse_args()
    for name in arguments.parts:
        with tempfile.TemporaryDirectory(prefix="échecs à ") as folder:
            parts[name](arguments.target or Target.host(), Path(folder))
        print(f"{name}: passed")


if __name__ == "__main__":
    main()
