"""Reads the evidence that sgfkit-export writes for the judge, and lays games side by side."""
import dataclasses
import enum
import pathlib
import struct

import numpy as np
import torch

# The numbers of a Game, in their order. Its matrices follow, each after its shape.
HEADER = struct.Struct("=QQiiff")
SHAPE = struct.Struct("=ii")
MOST_CORRECTION = 8


class Kind(enum.IntEnum):
    PASSED = 0
    UNPASSED = 1
    RESIGNED = 2  # the recorded margin is only a sign
    CUT_SHORT = 3


class JudgeKind(enum.IntEnum):
    SERVER = 0
    HAND = 1
    UNFINISHED = 2


@dataclasses.dataclass
class Game:
    key: int
    fingerprint: int
    kind: Kind
    judge: JudgeKind
    counted: float  # the first candidate's margin
    recorded: float
    candidates: np.ndarray
    points: np.ndarray
    alternatives: np.ndarray
    totals: np.ndarray
    links: np.ndarray  # rows of alternative, point, gains
    choices: np.ndarray  # rows of region, change, is_alternative, row
    leads: np.ndarray

    def teaches(self, judge: JudgeKind) -> bool:
        """A game that looks unfinished may be over all the same, so its judge must know finished games too."""
        if JudgeKind.SERVER in (judge, self.judge):
            return judge == self.judge
        return judge == JudgeKind.UNFINISHED or self.kind < Kind.RESIGNED


def read_games(path: pathlib.Path) -> list[Game]:
    data, at, games = path.read_bytes(), 0, []
    while at < len(data):
        key, fingerprint, kind, judge, counted, recorded = HEADER.unpack_from(data, at)
        at += HEADER.size
        matrices = []
        for _ in range(7):
            rows, columns = SHAPE.unpack_from(data, at)
            matrices.append(np.frombuffer(data, "f4", rows * columns, at + SHAPE.size).reshape(rows, columns))
            at += SHAPE.size + matrices[-1].nbytes
        games.append(Game(key, fingerprint, Kind(kind), JudgeKind(judge), counted, recorded, *matrices))
    return games


@dataclasses.dataclass(frozen=True)
class Widths:
    """How many facts a row of each matrix has."""

    candidates: int
    points: int
    alternatives: int
    totals: int

    @staticmethod
    def of(games: list[Game]) -> "Widths":
        return Widths(*(max(getattr(game, field.name).shape[1] for game in games) for field in dataclasses.fields(Widths)))


def stack(matrices: list[np.ndarray], width: int) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """The rows of all games, the game of each row, and the first row of each game."""
    counts = torch.tensor([len(matrix) for matrix in matrices])
    rows = torch.from_numpy(np.concatenate([matrix.reshape(-1, width) for matrix in matrices]))
    return rows, torch.repeat_interleave(counts), counts.cumsum(0) - counts


class Batch:
    def __init__(self, games: list[Game], widths: Widths) -> None:
        self.size = len(games)
        self.counted = torch.tensor([game.counted for game in games])
        self.recorded = torch.tensor([game.recorded for game in games])
        self.is_unfinished = torch.tensor([game.kind >= Kind.RESIGNED for game in games])
        self.is_finished = torch.tensor([len(game.totals) > 0 for game in games])

        self.candidates, self.candidate_game, self.first_candidate = stack([g.candidates for g in games], widths.candidates)
        self.leads = stack([game.leads for game in games], 1)[0][:, 0]
        self.totals = stack([game.totals for game in games], widths.totals)[0]
        self.points, _, first_point = stack([game.points for game in games], widths.points)
        self.alternatives, _, first_alternative = stack([game.alternatives for game in games], widths.alternatives)

        links, game, _ = stack([game.links for game in games], 3)
        alternative, point, gains = links.long().T
        self.link_half = 2 * (alternative + first_alternative[game]) + gains
        self.link_point = point + first_point[game]

        choices, game, _ = stack([game.choices for game in games], 4)
        region, change, is_alternative, row = choices.long().T
        self.regions_a_game = int(region.max()) + 1 if len(region) else 1
        self.choice_region = game * self.regions_a_game + region
        self.choice_change = change
        # Among the logits of all points, followed by those of all alternatives.
        self.choice_row = row + torch.where(is_alternative > 0, len(self.points) + first_alternative[game], first_point[game])
