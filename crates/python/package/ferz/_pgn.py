"""Streams of games and of training arrays."""

import os
from collections.abc import Iterable, Iterator

from ._native import BatchReader, Game, GameReader
from ._values import Batch

Path = str | os.PathLike[str]


def _readable(paths: Path | Iterable[Path]) -> list[str]:
    """Opens each file now, so that a wrong name is an OSError before hours of work on the others."""
    names = [os.fsdecode(path) for path in ([paths] if isinstance(paths, str | bytes | os.PathLike) else paths)]
    for name in names:
        os.stat(name)
        # Opening a pipe would use it up.
        if os.path.isfile(name) or os.path.isdir(name):
            open(name, "rb").close()
    return names


def read_games(
    paths: Path | Iterable[Path],
    *,
    min_elo: int | None = None,
    shard: int = 0,
    shards: int = 1,
    strict: bool = False,
    encoding: str | None = None,
) -> Iterator[Game]:
    """The games of one or more PGN files, plain, gzip or Zstandard, in any usual encoding.

    A damaged game keeps its legal moves and has the rest as a comment, and one that cannot be played is skipped.
    Either gives a PgnWarning or, if `strict`, raises PgnError. With `min_elo`, both players must be rated so high.
    With `shards`, only games whose number leaves the remainder `shard` are given. `encoding`, such as "cp1251", is
    that of files that are not Unicode.
    """
    return GameReader(_readable(paths), shard, shards, min_elo, strict, encoding)


def parse_games(text: str, *, strict: bool = False) -> Iterator[Game]:
    """As `read_games`, from a string."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    return GameReader(text, 0, 1, None, strict, None)


def read_batches(
    paths: Path | Iterable[Path],
    batch_size: int = 1024,
    *,
    history: int = 1,
    shuffle: int = 0,
    seed: int | None = None,
    min_elo: int | None = None,
    shard: int = 0,
    shards: int = 1,
    strict: bool = False,
    encoding: str | None = None,
) -> Iterator[Batch]:
    """Each position of the games that `read_games` gives, with the move played in it. The last batch may be short.

    With `shuffle`, batches are drawn at random from so many waiting positions, of about 90 bytes each.
    """
    games = GameReader(_readable(paths), shard, shards, min_elo, strict, encoding)
    return BatchReader(games, batch_size, history, shuffle, seed)
