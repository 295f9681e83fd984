"""The figures of docs/scoring.md, and those by which thresholds are chosen."""

import dataclasses
import json
import pathlib
import resource
import subprocess

import torch

import judging
from endings import Batch, Game, JudgeKind, Kind, Widths

FEWEST_MOVES = 180  # on 19x19; a shorter record with a margin has lost its end


@torch.no_grad()
def print_validation(name: str, judge: judging.Judge, games: list[Game], widths: Widths) -> None:
    """How often each level of confidence is right."""
    for kind in (Kind.PASSED, Kind.UNPASSED):
        # A komi with half a point leaves out the old games, whose results are the least reliable.
        part = [game for game in games if game.kind == kind and game.counted % 1 != 0]
        if not part:
            continue
        batch = Batch(part, widths)
        margins, odds = judging.distribution(judge(batch), batch)
        confidence, best = odds.max(1)
        margin = margins.gather(1, best[:, None])
        winner_confidence = (odds * (margins.sign() == margin.sign())).sum(1)
        exact = (margin[:, 0] == batch.recorded).float()
        other_winner = (margin[:, 0].sign() != batch.recorded.sign()).float()
        print(
            f"{name}, {kind.name.lower()}: {len(part)} validation games, "
            f"{exact.mean():.1%} exact, mean confidence {confidence.mean():.1%}"
        )
        for least in (0.86, 0.88, 0.9, 0.92, 0.94):
            for least_of_winner in (0.97, 0.98, 0.99):
                sure = (confidence >= least) & (winner_confidence >= least_of_winner)
                print(
                    f"  from {least} and {least_of_winner}: {sure.float().mean():.1%} sure, "
                    f"{exact[sure].mean():.1%} of those exact, {other_winner[sure].mean():.2%} with the other winner"
                )


@torch.no_grad()
def print_unfinished(judge: judging.Judge, games: list[Game], widths: Widths) -> None:
    """How often the estimate of a game that was cut short or resigned names the winner, by its confidence."""
    part = [game for game in games if game.kind in (Kind.RESIGNED, Kind.CUT_SHORT) and game.counted != 0]
    if not part:
        return
    batch = Batch(part, widths)
    margins, odds = judging.distribution(judge(batch), batch)
    confidence = (odds * (margins.sign() == batch.counted.sign()[:, None])).sum(1) / odds.sum(1)
    right = (batch.counted.sign() == batch.recorded.sign()).float()
    for fifth in confidence.argsort().chunk(5):
        print(f"  unfinished: {confidence[fifth].mean():.1%} confident of the winner, {right[fifth].mean():.1%} right")


@torch.no_grad()
def reference_outputs(judges: dict[JudgeKind, judging.Judge], games: list[Game], widths: Widths) -> str:
    """A line for each game: the fingerprint of its evidence, and the odds of leads from -2 to 2."""
    lines = []
    for game in games:
        batch = Batch([game], widths)
        odds = judging.distribution(judges[game.judge](batch), batch)[1][0, judging.FARTHEST - 2 : judging.FARTHEST + 3]
        lines.append(" ".join([str(game.fingerprint), *(f"{each:.6f}" for each in odds)]) + "\n")
    return "".join(lines)


@dataclasses.dataclass
class Count:
    error: float
    is_sure: bool
    has_other_winner: bool


def recorded_margin(result: str | None) -> float | None:
    if result == "0":
        return 0
    if result is None or not result[2:3].isdigit():
        return None
    return float(result[2:]) * (1 if result[0] == "B" else -1)


def run(program: pathlib.Path, *arguments: str) -> list[dict]:
    output = subprocess.run([program, *arguments, "--json"], capture_output=True, text=True, check=False).stdout
    return [json.loads(line) for line in output.splitlines()]


def count_games(program: pathlib.Path, source: str) -> tuple[list[Count], float]:
    """The games whose komi can give their recorded margin, and the CPU seconds that a count took."""
    headers = run(program, "info", source)
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    rows = run(program, "score", "--dead", "auto", source)
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    counts = []
    for header, row in zip(headers, rows, strict=True):
        recorded, margin = recorded_margin(row["recorded"]), row["margin"]
        if recorded is None or margin is None or row["komi"] is None or (recorded - margin) % 1 != 0:
            continue
        if header["width"] != 19 or header["moves"] >= FEWEST_MOVES:
            counts.append(Count(abs(recorded - margin), row["sure"], (recorded > 0, recorded < 0) != (margin > 0, margin < 0)))
    return counts, seconds / max(sum(row["margin"] is not None for row in rows), 1)


def print_test(program: pathlib.Path, sources: list[str]) -> None:
    print("| Games | Number | Exact | Within one point | Sure | Exact when sure | Other winner when sure | CPU a game |")
    for source in sources:
        counts, seconds = count_games(program, source)
        sure = [count for count in counts if count.is_sure]
        if not sure:
            continue
        shares = [
            sum(count.error == 0 for count in counts) / len(counts),
            sum(count.error <= 1 for count in counts) / len(counts),
            len(sure) / len(counts),
            sum(count.error == 0 for count in sure) / len(sure),
        ]
        other_winner = sum(count.has_other_winner for count in sure) / len(sure)
        cells = [
            pathlib.Path(source).name,
            f"{len(counts):,}",
            *(f"{share:.1%}" for share in shares),
            f"{other_winner:.2%}",
            f"{1000 * seconds:.0f} ms",
        ]
        print("|", " | ".join(cells), "|")
