"""Builds a release's files in dist. docs/design/releases.md says what each part needs."""

import argparse
import hashlib
import os
import shutil
import sys
from pathlib import Path

from common import DIST, NPM, PERMISSIVE, ROOT, SMALL_NETWORK, TARGET_DIR, VERSION, Target, emptied, run
from notices import notices

LAST_RELEASE = "1a6c8e9"
OLDEST_GLIBC = "2.17"
REGISTRY_LIMIT = 10 << 20
NPM_LIMIT = 8_000_000
# It holds the network, and needs crates.io to raise its limit.
OVER_THE_LIMIT = ["ferz-nn"]
WORK = TARGET_DIR / "dist"
WASM = "wasm32-unknown-unknown"
COMPLETIONS = {
    "bash": "bash-completion/completions/ferz",
    "zsh": "zsh/site-functions/_ferz",
    "fish": "fish/vendor_completions.d/ferz.fish",
    "powershell": "powershell/ferz.ps1",
}
SUSPENDING_IMPORTS = "*.pause,*.wait,*.__wbg_download_*"
# The search below its deep nodes (crates/search/src/alpha_beta/pausing.rs), and the panics that all code can reach.
NEVER_SUSPENDED = (
    "*::search<*>::{closure#0}*,*::quiescence<*>::{closure#0}*,*core*::panicking::*,*::extend_panic*,"
    "*unwrap_failed*,*expect_failed*,*slice_index_fail*,*raw_vec::*,*handle_alloc_error*"
)


def rustflags(*flags: str) -> dict[str, str]:
    # The builder's home is no business of those who read a panic's message.
    return {"CARGO_ENCODED_RUSTFLAGS": "\x1f".join([*flags, f"--remap-path-prefix={Path.home()}=~"])}


def compile_for(target: Target, flags: list[str], *selection: str) -> Path:
    """Returns the folder of the programs."""
    if target.triple.endswith("msvc"):
        flags = [*flags, "-Ctarget-feature=+crt-static"]
    command, glibc = ("zigbuild", f".{OLDEST_GLIBC}") if target.system == "linux" else ("build", "")
    run(
        "cargo", command, f"--target={target.triple}{glibc}", "--release", "--locked", *selection, env=rustflags(*flags)
    )
    return TARGET_DIR / target.triple / "release"


def compile_with_profile(target: Target, flags: list[str]) -> Path:
    """As `compile_for`, guided by a profile of the search."""
    tools = Path(run("rustc", "--print", "target-libdir").strip()).parent / "bin"
    profdata = os.environ.get("PROFDATA", tools / f"llvm-profdata{target.exe}")
    run(profdata, "merge", "--version")
    folder = emptied(WORK / "profile")
    profile = folder / "merged.profdata"
    # Selecting ferz too gives the libraries the features, and so the symbols, that they have in it.
    selection = ["-p", "ferz", "-p", "ferz-engine", "--features=ferz-engine/profile", "--bin=ferz-profile"]
    # Zig cannot link the profiler's runtime.
    linker = ["-Clinker=cc"] if target.system == "linux" else []
    programs = compile_for(target, [f"-Cprofile-generate={folder}", *linker], *selection)
    for code_path in ["avx2", "avx512bw", "avx512"]:
        run(programs / f"ferz-profile{target.exe}", env={"FERZ_CPU": code_path})
    # Without --sparse, what never ran, such as a code path that this CPU lacks, would be built for size.
    run(profdata, "merge", "--sparse", "-o", profile, *folder.glob("*.profraw"))
    # These turn off the passes that make the search slower when they are given a profile.
    restraints = (ROOT / "release/profile-use.args").read_text("utf-8").split()
    compile_for(target, [*flags, *restraints, f"-Cprofile-use={profile}"], "--bin=ferz")

    # The compiler says nothing if the profile's symbols are not the program's.
    hottest = run(profdata, "show", "--topn=1", profile).splitlines()[-1].split(",")[0].split(";")[-1].strip()
    search = max(programs.glob("deps/libferz_search-*.rlib"), key=os.path.getmtime)
    if hottest.encode() not in search.read_bytes():
        sys.exit(f"the profile was not used: {search} has no {hottest}")
    return programs


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")


def program(target: Target) -> None:
    flags = ["-Cstrip=symbols"]
    is_native = target == Target.host()
    programs = compile_with_profile(target, flags) if is_native else compile_for(target, flags, "--bin=ferz")
    folder = emptied(WORK / target.stem)
    ferz = [*target.runner, shutil.copy(programs / f"ferz{target.exe}", folder)]
    for shell, name in COMPLETIONS.items():
        write(folder / "share" / name, run(*ferz, "completions", shell))
    write(folder / "share/man/man1/ferz.1", run(*ferz, "man"))
    manual = folder / "share/doc/ferz"
    shutil.copytree(ROOT / "docs", manual / "docs")
    for name in ["README.md", "CHANGELOG.md", "LICENSE"]:
        shutil.copy(ROOT / name, manual)
    of_page = (ROOT / "crates/web/dist/licences.md").read_text("utf-8")
    write(
        manual / "THIRD-PARTY.txt",
        notices(target.triple, "-p", "ferz", "-p", "ferz-python", "--all-features") + of_page,
    )
    shutil.make_archive(str(DIST / target.stem), "zip" if target.exe else "gztar", WORK, target.stem)


def wheel(target: Target) -> None:
    """It has the program of the archive."""
    if not target.archive.exists():
        sys.exit(f"{target.archive} is missing: build the part `program` first")
    unpacked = emptied(WORK / "wheel")
    shutil.unpack_archive(target.archive, unpacked)
    data = emptied(ROOT / "ferz._native.data")
    try:
        shutil.move(unpacked / target.stem / f"ferz{target.exe}", emptied(data / "scripts"))
        shutil.move(unpacked / target.stem, data / "data")
        portable = ["--zig", "--compatibility=manylinux2014"] if target.system == "linux" else []
        run(
            "maturin",
            "build",
            "--release",
            "--locked",
            "--target",
            target.triple,
            *portable,
            "--out",
            DIST,
            env=rustflags(),
        )
    finally:
        shutil.rmtree(data)


def wasm_module(name: str, *bindgen_flags: str) -> Path:
    flags = ["-Ctarget-feature=+simd128", "-Csymbol-mangling-version=v0", "--cfg=ferz_model_apart"]
    env = {
        **rustflags(*flags, f"-Clink-arg=-zstack-size={16 << 20 if name == 'engine' else 1 << 20}"),
        "EVALFILE": str(SMALL_NETWORK),
    }
    run(
        "cargo", "build", "--locked", "--profile=wasm", "--target", WASM, "-p", "ferz-wasm", "--features", name, env=env
    )
    built, generated = TARGET_DIR / WASM / "wasm/ferz_wasm.wasm", NPM / "dist/generated"
    run("wasm-bindgen", "--target=web", "--out-dir", generated, "--out-name", name, *bindgen_flags, built)
    # These are committed, so that the package can be checked without being built.
    shutil.copy(generated / f"{name}.d.ts", NPM / "src/generated")
    return generated / f"{name}_bg.wasm"


def npm(_: Target) -> None:
    generated = emptied(NPM / "dist") / "generated"
    run("npm", "ci", "--no-audit", "--no-fund", cwd=NPM)
    # With --debug, an argument of the wrong type is an error and not a stray read.
    wasm_module("rules", "--debug", "--remove-name-section")
    engine = wasm_module("engine")
    lists = [f"--pass-arg=asyncify-imports@{SUSPENDING_IMPORTS}", f"--pass-arg=asyncify-removelist@{NEVER_SUSPENDED}"]
    run("wasm-opt", engine, "--asyncify", *lists, "-O1", "--strip-debug", "-o", engine)
    shutil.copy(ROOT / "crates/human/ferz.human", generated)
    shutil.copy(ROOT / "LICENSE", NPM / "dist")
    write(NPM / "dist/THIRD-PARTY.txt", notices(WASM, "-p", "ferz-wasm", "--all-features"))
    run("npx", "tsc", cwd=NPM)
    packed = DIST / run("npm", "pack", "--silent", "--pack-destination", DIST, cwd=NPM).strip()
    if packed.name != f"ferz-{VERSION}.tgz":
        sys.exit(f"the version in {NPM / 'package.json'} is not {VERSION}")
    for download in [packed, engine]:
        require_at_most(download, NPM_LIMIT)


def require_at_most(path: Path, limit: int) -> None:
    if path.stat().st_size > limit:
        sys.exit(f"{path} has {path.stat().st_size} bytes, and may have {limit}")


def semver(_: Target) -> None:
    run("cargo", "semver-checks", "--baseline-rev", LAST_RELEASE, *(f"--package={name}" for name in PERMISSIVE))


def crates(_: Target) -> None:
    run("cargo", "package", "--locked", "--workspace", "--exclude=ferz-python", "--exclude=ferz-wasm")
    for package in (TARGET_DIR / "package").glob(f"*-{VERSION}.crate"):
        if package.name.removesuffix(f"-{VERSION}.crate") not in OVER_THE_LIMIT:
            require_at_most(package, REGISTRY_LIMIT)
        shutil.copy(package, DIST)


def installers(url: str) -> None:
    for name in ["install.sh", "install.ps1"]:
        script = (ROOT / "release" / name).read_text("utf-8")
        write(DIST / name, script.replace("@VERSION@", VERSION).replace("@URL@", url))
    files = sorted(path for path in DIST.iterdir() if path.is_file() and path.name != "SHA256SUMS")
    write(
        DIST / "SHA256SUMS",
        "".join(f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files),
    )


def main() -> None:
    parts = {part.__name__: part for part in [program, wheel, npm, semver, crates]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="*", choices=parts, default=list(parts), help="the installers are always made")
    parser.add_argument("--target", type=Target, help="for the program and the wheel [default: this machine]")
    parser.add_argument("--url", default="", help="where the files will be [default: beside the installers]")
    arguments = parser.parse_args()
    DIST.mkdir(exist_ok=True)
    for name in parts:
        if name in arguments.parts:
            parts[name](arguments.target or Target.host())
    installers(arguments.url)
    print((DIST / "SHA256SUMS").read_text(), end="")


if __name__ == "__main__":
    main()
