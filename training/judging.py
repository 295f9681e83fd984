"""The judge of libgo/judge/judge.cpp, and how it learns from nothing but the recorded margins."""
import dataclasses
import random

import torch
from torch import nn

from endings import MOST_CORRECTION, Batch, Game, Widths

CHANGES = torch.arange(-MOST_CORRECTION, MOST_CORRECTION + 1)
WAVES = 64  # the length of the Fourier transform that adds up the regions
FARTHEST = 400
BATCH = 96

# What nobody foresaw: nothing, a point, two points, or an error whose odds fall by this ratio with each point.
RATIOS = torch.tensor([0.7, 0.9, 0.97, 0.992])
ERROR_KINDS = 3 + len(RATIOS)


@dataclasses.dataclass(frozen=True)
class Settings:
    point_hidden: int = 48
    point_state: int = 16
    hidden: int = 32
    dropout: float = 0.08
    epochs: int = 12
    rate: float = 8e-3
    decay: float = 0.08
    starts: int = 3


def error_odds(errors: torch.Tensor) -> torch.Tensor:
    """The probability of each error under each kind of error, in a new last dimension."""
    size = errors.abs()[..., None]
    exact = (size == torch.arange(3)) * torch.tensor([1, 0.5, 0.5])
    return torch.cat([exact, (1 - RATIOS) / (1 + RATIOS) * RATIOS ** size], -1)


def odds_above(errors: torch.Tensor) -> torch.Tensor:
    """The probability of a greater error, under the kinds that have a ratio."""
    floor = errors.floor()[..., None]
    return torch.where(floor >= 0, RATIOS ** (floor.abs() + 1) / (1 + RATIOS), 1 - RATIOS ** floor.abs() / (1 + RATIOS))


@dataclasses.dataclass
class Opinion:
    corrections: torch.Tensor  # candidate, change: their joint probability
    error_kinds: torch.Tensor  # candidate, kind of error


class Judge(nn.Module):
    def __init__(self, widths: Widths, settings: Settings) -> None:
        super().__init__()
        state, hidden = settings.point_state, settings.hidden
        self.dropout = settings.dropout
        self.layers = nn.ModuleList([
            nn.Linear(widths.points, settings.point_hidden), nn.Linear(settings.point_hidden, state), nn.Linear(state, 1),
            nn.Linear(widths.alternatives + 2 * state, hidden), nn.Linear(hidden, 1),
            nn.Linear(widths.totals, hidden), nn.Linear(hidden, 1),
            nn.Linear(widths.candidates, hidden), nn.Linear(hidden, 1 + ERROR_KINDS)])
        with torch.no_grad():
            self.layers[2].bias.fill_(-5)
            self.layers[4].bias.fill_(-2)
            self.layers[8].bias[1] = 4

    def head(self, first: int, rows: torch.Tensor) -> torch.Tensor:
        return self.layers[first + 1](self.layers[first](rows).relu())

    def add_up_regions(self, batch: Batch) -> torch.Tensor:
        """For each game, the probability of each sum of changes."""
        points = batch.points
        if self.training:  # one mask for the batch: drawing one for each point would take most of the time
            points = points * nn.functional.dropout(torch.ones(points.shape[1]), self.dropout)
        states = self.head(0, points).relu()
        halves = torch.zeros(2 * len(batch.alternatives), states.shape[1]).index_add(0, batch.link_half, states[batch.link_point])
        alternatives = torch.cat([batch.alternatives, halves.view(len(batch.alternatives), 2 * states.shape[1])], 1)
        odds = torch.cat([self.layers[2](states), self.head(3, alternatives)])[batch.choice_row, 0].clamp(max=20).exp()

        count = batch.size * batch.regions_a_game
        sums = torch.ones(count).index_add(0, batch.choice_region, odds)
        turns = torch.exp(-2j * torch.pi * CHANGES[:, None] * torch.arange(WAVES // 2 + 1) / WAVES)
        shifts = (odds / sums[batch.choice_region])[:, None] * (turns[batch.choice_change + MOST_CORRECTION] - 1)
        waves = torch.ones(count, turns.shape[1], dtype=turns.dtype).index_add(0, batch.choice_region, shifts)
        waves = waves.view(batch.size, batch.regions_a_game, -1)
        while (half := waves.shape[1] // 2) > 0:
            waves = torch.cat([waves[:, :half] * waves[:, half:2 * half], waves[:, 2 * half:]], 1)
        return torch.fft.irfft(waves[:, 0], WAVES)[:, CHANGES].clamp(min=0)

    def forward(self, batch: Batch) -> Opinion:
        totals = torch.zeros(batch.size, len(CHANGES))
        totals[batch.is_finished] = self.head(5, batch.totals).view(-1, len(CHANGES))
        sums = self.add_up_regions(batch) * totals.softmax(1)
        changes = (CHANGES == 0).float().repeat(len(batch.candidates), 1)
        changes[batch.first_candidate] = sums / sums.sum(1, keepdim=True)

        outputs = self.head(7, batch.candidates)
        odds = outputs[:, 0].clamp(-30, 30).exp()
        shares = odds / torch.zeros(batch.size).index_add(0, batch.candidate_game, odds)[batch.candidate_game]
        return Opinion(shares[:, None] * changes, outputs[:, 1:].softmax(1))


def loss(opinion: Opinion, batch: Batch) -> torch.Tensor:
    """For each game. One that was resigned or cut short counts as a wide error in the direction of its winner."""
    game = batch.candidate_game
    margins = (batch.counted[game] + batch.leads)[:, None] + CHANGES
    recorded = batch.recorded[game, None]
    exact = error_odds(recorded - margins) * opinion.error_kinds[:, None]
    wide = (odds_above(-margins * recorded.sign()) * opinion.error_kinds[:, None, 3:])[..., 1:]
    odds = (opinion.corrections * torch.where(batch.is_unfinished[game, None], wide.sum(2), exact.sum(2))).sum(1)
    return -(torch.zeros(batch.size).index_add(0, game, odds) + 1e-9).log()


def distribution(opinion: Opinion, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
    """For each game the margins within FARTHEST of the count, and their probabilities."""
    steps = torch.arange(-FARTHEST, FARTHEST + 1)
    by_error = opinion.error_kinds @ error_odds(torch.arange(-2 * FARTHEST, 2 * FARTHEST + 1)).T
    odds = torch.zeros(len(by_error), len(steps))
    for change, share in zip(CHANGES, opinion.corrections.T):
        errors = (steps - batch.leads[:, None].long() - change).clamp(-2 * FARTHEST, 2 * FARTHEST)
        odds += share[:, None] * by_error.gather(1, errors + 2 * FARTHEST)
    return batch.counted[:, None] + steps, torch.zeros(batch.size, len(steps)).index_add(0, batch.candidate_game, odds)


def teach(judge: Judge, batches: list[Batch], settings: Settings, seed: int) -> Judge:
    rng = random.Random(seed)
    weights, biases = ([p for p in judge.parameters() if p.dim() == rank] for rank in (2, 1))
    groups: list[dict] = [{"params": weights}, {"params": biases, "weight_decay": 0}]
    optimizer = torch.optim.AdamW(groups, weight_decay=settings.decay, fused=True)
    steps = settings.epochs * len(batches)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, settings.rate, total_steps=steps, pct_start=0.15)
    for _ in range(settings.epochs):
        for batch in rng.sample(batches, len(batches)):
            optimizer.zero_grad()
            loss(judge(batch), batch).mean().backward()
            nn.utils.clip_grad_norm_(judge.parameters(), 1.0)
            optimizer.step()
            schedule.step()
    return judge.eval()


@torch.no_grad()
def mean_loss(judge: Judge, batches: list[Batch]) -> float:
    return torch.cat([loss(judge(batch), batch) for batch in batches]).mean().item()


def fit(games: list[Game], widths: Widths, settings: Settings) -> Judge:
    """The best of several starts: one may settle on blaming the whole board for what a single region explains."""
    games = random.Random(0).sample(games, len(games))
    batches = [Batch(games[first:first + BATCH], widths) for first in range(0, len(games), BATCH)]
    torch.manual_seed(0)
    judges = [teach(Judge(widths, settings), batches, settings, seed) for seed in range(settings.starts)]
    losses = [mean_loss(judge, batches) for judge in judges]
    print("training losses:", *(f"{each:.4f}" for each in losses), flush=True)
    return judges[losses.index(min(losses))]
