"""The judge of libgo/life/judge.cpp, and how it learns."""
import dataclasses
import pathlib
import struct

import numpy as np
import torch
from torch import nn

from data import is_validation

HIDDEN = 32
KINDS = ("ending in passes", "without passes", "resigned")

# A game: its key, the counts of candidates and facts, the right candidate (past the last if none), its kind; the facts.
HEADER = struct.Struct("=Qiiii")


@dataclasses.dataclass
class Games:
    evidence: torch.Tensor  # game, candidate, fact
    present: torch.Tensor  # game, candidate
    right: torch.Tensor  # the last column stands for none
    kind: torch.Tensor
    validation: torch.Tensor

    def __getitem__(self, chosen: torch.Tensor) -> "Games":
        return Games(*(getattr(self, field.name)[chosen] for field in dataclasses.fields(self)))


def read_games(path: pathlib.Path, held_out: set[int]) -> Games:
    data, rows, at = path.read_bytes(), [], 0
    while at < len(data):
        key, count, facts, right, kind = HEADER.unpack_from(data, at)
        evidence = np.frombuffer(data, "f4", count * facts, at + HEADER.size).reshape(count, facts)
        at += HEADER.size + evidence.nbytes
        if key not in held_out:
            rows.append((torch.tensor(evidence), count, right, kind, is_validation(key)))
    evidence = nn.utils.rnn.pad_sequence([row[0] for row in rows], batch_first=True)
    counts, right, kind, validation = (torch.tensor(column) for column in list(zip(*rows))[1:])
    most = evidence.shape[1]
    return Games(evidence, torch.arange(most) < counts[:, None], torch.where(right < counts, right, most), kind, validation)


class Judge(nn.Module):
    def __init__(self, facts: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList([nn.Linear(facts, HIDDEN), nn.Linear(HIDDEN, 1)])

    def forward(self, games: Games) -> torch.Tensor:
        scores = torch.full(games.present.shape, -1e9)
        scores[games.present] = self.layers[1](self.layers[0](games.evidence[games.present]).relu())[:, 0]
        return nn.functional.pad(scores, (0, 1))


def fit(games: Games) -> Judge:
    judge, training, steps = Judge(games.evidence.shape[2]), games[~games.validation], 4000
    optimizer = torch.optim.AdamW(judge.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1e-2, total_steps=steps)
    for _ in range(steps):
        batch = training[torch.randint(len(training.right), (512,))]
        optimizer.zero_grad()
        nn.functional.cross_entropy(judge(batch), batch.right).backward()
        optimizer.step()
        schedule.step()
    return judge


@torch.no_grad()
def report(judge: Judge, games: Games) -> None:
    """How often each level of confidence is right on the validation games."""
    for kind, name in enumerate(KINDS):
        part = games[games.validation & (games.kind == kind)]
        confidence, choice = judge(part).softmax(1)[:, :-1].max(1)
        right = (choice == part.right).float()
        print(f"{name}: {len(right)} games, {right.mean():.1%} exact, mean confidence {confidence.mean():.1%}")
        for least in (0.5, 0.8, 0.85, 0.9, 0.95):
            chosen = confidence >= least
            print(f"  confidence from {least}: {chosen.float().mean():.1%} of them, {right[chosen].mean():.1%} exact")
