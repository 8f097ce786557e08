"""Trains a small network to guess masters' moves, and then lets it search and play.

python torch_policy.py masters.pgn
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import ferz
import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from torch import nn

PLANES, CHANNELS, KINDS_OF_MOVE = 21, 32, 73
# One game in so many is kept for measuring.
HELD_OUT = 20
PIECE_VALUES = torch.tensor([1.0, 3, 3, 5, 9, 0, -1, -3, -3, -5, -9, 0])


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.entry = nn.Conv2d(PLANES, CHANNELS, 3, padding=1)
        self.layers = nn.ModuleList(nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1) for _ in range(3))
        self.policy = nn.Conv2d(CHANNELS, KINDS_OF_MOVE, 3, padding=1)
        self.value = nn.Linear(CHANNELS, 1)

    def forward(self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> tuple[torch.Tensor, torch.Tensor]:
        planes = torch.from_numpy(observations).float()
        hidden = self.entry(planes).relu()
        for layer in self.layers:
            hidden = hidden + layer(hidden).relu()
        # Actions run by file, then rank, then kind.
        logits = self.policy(hidden).permute(0, 3, 2, 1).flatten(1).masked_fill(~torch.from_numpy(masks), -1e9)
        # Masters resign before they are a piece down for long, so their games hardly teach what one is worth.
        material = planes[:, 8:20].sum((2, 3)) @ PIECE_VALUES
        return logits, (self.value(hidden.mean((2, 3))).squeeze(1) + material / 5).tanh()


def batches(paths: list[Path], seed: int) -> Iterator[ferz.Batch]:
    return ferz.read_batches(paths, 256, shuffle=500_000, seed=seed)


def train(network: Network, paths: list[Path], epochs: int) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), 3e-3)
    for epoch in range(epochs):
        guesses = []
        for batch in batches(paths, epoch):
            logits, values = network(batch.observations, batch.masks)
            actions, results = torch.from_numpy(batch.actions), torch.from_numpy(batch.results).nan_to_num()
            is_held_out = torch.from_numpy(batch.games % HELD_OUT == 0)
            losses = nn.functional.cross_entropy(logits, actions, reduction="none") + (values - results) ** 2
            optimiser.zero_grad()
            (losses * ~is_held_out).mean().backward()
            optimiser.step()
            guesses += (logits.argmax(1) == actions)[is_held_out].tolist()
        print(f"epoch {epoch + 1}: guesses {np.mean(guesses[len(guesses) // 2 :]):.1%} of moves in held-out games")


def play(network: Network, level: int, games: int, playouts: int) -> None:
    def evaluate(observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> tuple[ArrayLike, ArrayLike]:
        with torch.inference_mode():
            logits, values = network(observations, masks)
        return logits, values

    search = ferz.Mcts(evaluate, batch_size=16)
    for number in range(games):
        board, opponent, ours = ferz.Board(), ferz.Engine(seed=number), (ferz.WHITE, ferz.BLACK)[number % 2]
        while not (outcome := board.outcome(claim_draw=True)):
            is_ours = board.turn == ours
            board.push(search.play(board, playouts=playouts) if is_ours else opponent.play(board, level=level))
        verdict = "drew with" if outcome.winner is None else "beat" if outcome.winner == ours else "lost to"
        print(f"game {number + 1}: the network {verdict} level {level} in {board.fullmove_number} moves")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path, nargs="+")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--level", type=int, default=600)
    parser.add_argument("--playouts", type=int, default=400)
    options = parser.parse_args()
    torch.manual_seed(0)
    network = Network()
    train(network, options.pgn, options.epochs)
    play(network, options.level, options.games, options.playouts)


if __name__ == "__main__":
    main()
