"""python_speed.py GAMES: the CPU time of the package on one thread, beside sgfmill's if that can be imported.

GAMES is a folder of files with one game each.
"""

import importlib.util
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path

import sgfkit


def rate(name: str, work: Callable[[], int]) -> float:
    start = time.process_time()
    count = work()
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{name}: {count:,} in {seconds:.2f} s, {count / seconds:,.0f} a second; {peak} MB so far")
    return count / seconds


def replay_with_sgfmill(files: list[Path]) -> int:
    from sgfmill import sgf, sgf_moves

    for file in files:
        try:
            board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(file.read_bytes()))
            for color, point in moves:
                if point is not None:
                    board.play(*point, color)
        except ValueError:
            continue  # a record that it refuses still counts, in its favour
    return len(files)


def main(games: str) -> None:
    ours = rate("games", lambda: sum(game.playable for game in sgfkit.read(games, jobs=1)))
    listed = rate("games, each with its list of moves", lambda: sum(bool(g.moves) for g in sgfkit.read(games, jobs=1)))
    if importlib.util.find_spec("sgfmill"):
        theirs = rate("games by sgfmill", lambda: replay_with_sgfmill(sorted(Path(games).rglob("*.sgf"))))
        print(f"{ours / theirs:.0f} times as fast, and {listed / theirs:.0f} with the lists")
    rate("positions", lambda: sum(map(len, sgfkit.batches(games, jobs=1))))


if __name__ == "__main__":
    main(sys.argv[1])
