"""The graph net of libgo/life/net.cpp, and how it learns."""
import random
import time

import numpy as np
import torch
from torch import nn

from data import FEATURES, LINK_KINDS, POOL_KINDS, Batch, Position, is_validation

WIDTH = 48
ROUNDS = 6
BATCH = 16
VIEWS = 1 + LINK_KINDS + POOL_KINDS


def sparse(rows: np.ndarray, columns: np.ndarray, values: np.ndarray, shape: tuple[int, int]) -> torch.Tensor:
    order = np.argsort(rows, kind="stable")
    starts = np.concatenate([[0], np.cumsum(np.bincount(rows, minlength=shape[0]))])
    return torch.sparse_csr_tensor(torch.from_numpy(starts).int(), torch.from_numpy(columns[order]).int(),
                                   torch.from_numpy(values[order]).float(), shape, check_invariants=False)


class Product(torch.autograd.Function):
    """A constant sparse matrix times a dense one, given its transpose, which PyTorch would work out at each step."""

    @staticmethod
    def forward(ctx, dense: torch.Tensor, matrix: torch.Tensor, transposed: torch.Tensor) -> torch.Tensor:
        ctx.transposed = transposed
        return matrix @ dense

    @staticmethod
    def backward(ctx, gradient: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return ctx.transposed @ gradient.contiguous(), None, None


class Gather:
    """Lays beside each node's state those of its neighbours and its pools, in two sparse products."""

    def __init__(self, batch: Batch) -> None:
        count, every = batch.count, np.arange(batch.count)
        pools, members = np.unique(batch.pools * POOL_KINDS + np.arange(POOL_KINDS), return_inverse=True)
        members = members.reshape(count, POOL_KINDS)
        shares = 1 / np.bincount(members.ravel())[members]
        self.pool = self._pair(members.ravel(), np.repeat(every, POOL_KINDS), shares.ravel(), (len(pools), count))

        parts = [(every, every, np.ones(count))]
        parts += [(links[:, 0], links[:, 1], np.bincount(links[:, 0])[links[:, 0]] ** -0.5) for links in batch.links]
        parts += [(every, count + members[:, kind], np.ones(count)) for kind in range(POOL_KINDS)]
        entries = [(rows * VIEWS + view, columns, values) for view, (rows, columns, values) in enumerate(parts)]
        self.spread = self._pair(*map(np.concatenate, zip(*entries)), (count * VIEWS, count + len(pools)))

    @staticmethod
    def _pair(rows: np.ndarray, columns: np.ndarray, values: np.ndarray, shape: tuple[int, int]) -> list[torch.Tensor]:
        return [sparse(rows, columns, values, shape), sparse(columns, rows, values, shape[::-1])]

    def __call__(self, state: torch.Tensor) -> torch.Tensor:
        with_pools = torch.cat([state, Product.apply(state, *self.pool)])
        return Product.apply(with_pools, *self.spread).view(len(state), -1)


class Net(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        rounds = [layer for _ in range(ROUNDS) for layer in (nn.Linear(VIEWS * WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH))]
        self.layers = nn.ModuleList([nn.Linear(FEATURES, WIDTH), *rounds, nn.Linear(WIDTH, 3)])

    def forward(self, batch: Batch) -> torch.Tensor:
        gather = Gather(batch)
        state = self.layers[0](batch.features).relu()
        for mix, update in zip(self.layers[1:-1:2], self.layers[2:-1:2]):
            state = state + update(mix(gather(state)).relu())
        return self.layers[-1](state)


def loss(net: Net, batch: Batch) -> torch.Tensor:
    """The fate of chains at the very end is what a count depends on, so it weighs most."""
    weight = torch.where(batch.is_chain, 1.0, 0.15) * torch.where(batch.is_final, 1.0, 0.15)
    return (nn.functional.cross_entropy(net(batch), batch.targets, reduction="none") * weight).sum() / BATCH


@torch.no_grad()
def misjudged(net: Net, positions: list[Position]) -> np.ndarray:
    """For each position, the largest error in the probability that a chain is dead."""
    errors = []
    for first in range(0, len(positions), 64):
        part = positions[first:first + 64]
        batch = Batch(part)
        error = (net(batch).softmax(1)[:, 1] - batch.targets[:, 1]).abs() * batch.is_chain
        errors.append(torch.zeros(len(part)).scatter_reduce(0, batch.position, error, "amax").numpy())
    return np.concatenate(errors)


def fit(net: Net, positions: list[Position], steps: int, rate: float) -> None:
    rng = random.Random(steps)
    training = [p for p in positions if not is_validation(p.key)]
    validation = [p for p in positions if is_validation(p.key) and p.moves_left == 0]
    weights = [1.0 if p.moves_left == 0 else 0.4 for p in training]
    drawn = rng.choices(training, weights, k=steps * BATCH)
    optimizer = torch.optim.AdamW(net.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=steps, pct_start=0.1)
    started = time.time()
    for step in range(steps):
        optimizer.zero_grad()
        loss(net, Batch(drawn[step * BATCH:(step + 1) * BATCH])).backward()
        nn.utils.clip_grad_norm_(net.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        if (step + 1) % (steps // 4) == 0 and validation:
            right = np.mean(misjudged(net, validation) < 0.5)
            print(f"step {step + 1}, {time.time() - started:.0f} s: every chain right in {right:.1%} of "
                  f"{len(validation)} validation games", flush=True)
