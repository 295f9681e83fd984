"""Times sgfkit on inputs that are too large to keep, and gives its peak memory.

large_inputs.py SGFKIT ratings         a million simulated games of 120 moves among 10,000 players, over 20 years
large_inputs.py SGFKIT ogs FILE...     some games of OGS, repeated to dumps of 20,000 and 200,000 lines, on one thread
"""

import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def run(*command):
    """The output, the seconds and the megabytes. GNU time measures memory, since a fork of Python would count too."""
    with tempfile.NamedTemporaryFile("r") as memory:
        began = time.perf_counter()
        done = subprocess.run(["time", "-qf%M", "-o", memory.name, *command], stdout=subprocess.PIPE, check=True)
        return done.stdout, time.perf_counter() - began, int(memory.read()) / 1024


def simulate(path, rng):
    """Returns each player's true strength at the end."""
    months = 20 * 12
    careers = [
        list(itertools.accumulate((rng.gauss(0, 60 / 12**0.5) for _ in range(months - 1)), initial=rng.gauss(0, 300)))
        for _ in range(10_000)
    ]
    points = [chr(97 + n % 19) + chr(97 + n // 19) for n in range(0, 361, 2)]  # none touch, so no move is illegal
    moves = ";B[{}];W[{}]" * 60
    with path.open("w") as file:
        for _ in range(1_000_000):
            black, white = rng.sample(range(len(careers)), 2)
            month, komi = rng.randrange(months), rng.choice([6.5, 6.5, 0.5])
            lead = careers[black][month] - careers[white][month] + 8 * (7 - komi)
            winner = "B" if rng.random() < 1 / (1 + 10 ** (-lead / 400)) else "W"
            header = f"PB[p{black}]PW[p{white}]DT[{2000 + month // 12}-{month % 12 + 1:02}]KM[{komi}]RE[{winner}+R]"
            file.write(f"(;{header}{moves.format(*rng.sample(points, 120))})\n")
    return [career[-1] for career in careers]


def time_ratings(sgfkit, folder):
    truth = simulate(folder / "games.sgf", random.Random(1))
    output, seconds, megabytes = run(sgfkit, "ratings", "--json", folder / "games.sgf")
    rows = [json.loads(line) for line in output.splitlines()]
    errors = [row["rating"] - truth[int(row["name"][1:])] for row in rows]
    shift = statistics.mean(errors)
    held = statistics.mean(abs(error - shift) <= row["rating_margin"] for error, row in zip(errors, rows, strict=True))
    print(f"{seconds:.1f} s, {megabytes:.0f} MB; {held:.0%} of the intervals hold the true strength")


def time_ogs(sgfkit, folder, files):
    lines = [json.dumps(json.loads(Path(file).read_bytes()), separators=(",", ":")) + "\n" for file in files]
    dump = folder / "dump.json"
    for games in (20_000, 200_000):
        with dump.open("w") as file:
            file.writelines(itertools.islice(itertools.cycle(lines), games))
        _, seconds, megabytes = sorted((run(sgfkit, "check", "-qj1", dump) for _ in range(7)), key=lambda r: r[1])[3]
        size = os.path.getsize(dump) / games
        print(f"{games:,} games of {size:,.0f} bytes: {games / seconds:,.0f} a second, {megabytes:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[2:3] == ["ratings"]:
            time_ratings(sys.argv[1], Path(scratch))
        elif sys.argv[2:3] == ["ogs"] and sys.argv[3:]:
            time_ogs(sys.argv[1], Path(scratch), sys.argv[3:])
        else:
            sys.exit(__doc__)
