"""Checks the reasons in a reviews.jsonl by replaying their lines. docs/design/review.md has the figures.

A reason holds if every claim in it is so on the board. Apart from that, another engine is asked whether the mates are
forced, the threats real, the gains lasting and the moves worse than the best.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import chess
from chess.engine import SimpleEngine
from claims import quiet, spoils, tactics
from claims.told import Json, Told, Untrue, need

CLAIMS: dict[str, Callable[[Told, Json], object]] = {**tactics.CLAIMS, **quiet.CLAIMS}
SPOILS = {"wins", "promotes", "promotes_for", "promotes_and_wins"}
# These name or join what other messages claim.
WORDS = {
    *("piece", "comma", "and", "plain", "detail", "stance", "trap", "material", "counting", "better_plan"),
    *("king_attack", "weak_king", "passed_pawn", "runner", "weak_pawn", "into_pin", "passive", "tempo", "invasion"),
    *("outpost", "bishop_pair", "level", "lead", "forced_mate", "only_move"),
}


def says_score(standing: Json, score: Json) -> bool:
    args = standing["args"]
    if "mate" in score:
        return bool(standing["id"] == "reason-forced-mate")
    is_right_side = "side" not in args or (args["side"] == "white") == (score["cp"] > 0)
    return is_right_side and abs(100 * float(args["score"]) - int(score["cp"])) < 6


def check(told: Told, message: Json, line: str | None = None) -> None:
    """A message that is only a heading is about the `line` of the sentence around it."""
    name, args = message["id"].removeprefix("reason-").replace("-", "_"), {"line": line, **message["args"]}
    if name in SPOILS:
        spoils.check(told, message)
        return
    if name in CLAIMS:
        CLAIMS[name](told, args)
    elif name in ("line", "starting"):
        told.span(args["line"])
    elif name == "with":
        need(args["line"].split()[1] == told.move["best"], "the best move")
        need(says_score(args["standing"], told.move["best_score"]), "its score")
    elif name == "now":
        need(says_score(args["standing"], told.move["score"]), "the score")
    elif name == "anyway":
        need(args["line"].split()[1] == told.move["san" if told.move["missed"] else "best"], "the other move")
    else:
        need(name in WORDS, f"{name} is a claim that this program knows")
    for part in args.values():
        if isinstance(part, dict):
            check(told, part, args["line"])


def check_move(told: Told) -> None:
    move = told.move
    need(move["line"][0] == move["best" if move["missed"] else "san"], "the line starts with the move")
    for sentence in move["sentences"]:
        check(told, sentence)
    if move["verdict"] not in ("great", "brilliant"):
        best, played = (told.search(told.start, told.start.parse_san(move[name]))[0] for name in ("best", "san"))
        told.agree(best > played, "the best move is better")


def reviewed_moves(path: Path, verdicts: list[str]) -> Iterator[tuple[str, Json, chess.Board]]:
    for text in path.read_text(encoding="utf-8").splitlines():
        review, board = json.loads(text), None
        for move in review["moves"]:
            board = board or chess.Board(move["fen"], chess960="960" in review["tags"].get("Variant", ""))
            if move["verdict"] in verdicts:
                yield f"game {review['game']}, ply {move['ply']}", move, board.copy()
            board.push_san(move["san"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path)
    parser.add_argument("--verdicts", nargs="+", default=["mistake", "blunder"])
    parser.add_argument("--judge", default="stockfish")
    parser.add_argument("--nodes", type=int, default=30_000)
    options = parser.parse_args()
    kinds, held, agreed = Counter[str](), Counter[str](), Counter[str]()
    with SimpleEngine.popen_uci(options.judge) as engine:
        for place, move, board in reviewed_moves(options.reviews, options.verdicts):
            is_mate = move["tactic"] in ("mate", "back_rank_mate", "stalemate")
            kind = "mate" if is_mate else "material" if move["tactic"] else "quiet" if move["flaw"] else "evaluation"
            kinds.update([kind, "all"])
            try:
                told = Told(move, board, engine, options.nodes)
                check_move(told)
            except (Untrue, ValueError, IndexError) as fault:
                print(f"UNTRUE ({fault}): {place}, {move['fen']}, {move['san']}: {move['reason']}")
                continue
            held.update([kind, "all"])
            agreed.update([] if told.disputes else [kind, "all"])
            for claim in told.disputes:
                print(f"disputed ({claim}): {place}, {move['fen']}, {move['san']}: {move['reason']}")
    print("| Reason | Moves | Hold on the board | And by the other engine |")
    for kind, count in kinds.most_common():
        shares = " | ".join(f"{part[kind]} ({part[kind] / count:.1%})" for part in (held, agreed))
        print(f"| {kind} | {count} | {shares} |")


if __name__ == "__main__":
    main()
