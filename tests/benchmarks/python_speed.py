"""python_speed.py GAMES: the CPU time of the package on one thread, beside sgfmill's if that can be imported.

GAMES is a folder of files with one game each. They are also read from one collection in memory.
"""

import contextlib
import importlib.util
import resource
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from pathlib import Path
from statistics import median

import sgfkit


def rate(name: str, work: Callable[[], int]) -> float:
    start = time.process_time()
    count = work()
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{name}: {count:,} in {seconds:.2f} s, {count / seconds:,.0f} a second; {peak} MB so far")
    return count / seconds


def replay_with_sgfmill(texts: Iterable[bytes]) -> int:
    from sgfmill import sgf, sgf_grammar, sgf_moves

    count = 0
    for text in texts:
        for tree in sgf_grammar.parse_sgf_collection(text):
            count += 1  # also one that it refuses, in its favour
            with contextlib.suppress(ValueError):
                board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_coarse_game_tree(tree))
                for color, point in moves:
                    if point is not None:
                        board.play(*point, color)
    return count


def compare(name: str, inputs: str | bytes, texts: Callable[[], Iterable[bytes]]) -> None:
    """Ours reads many times over, so that both run long enough to meet the same moods of the machine."""

    def read(look: Callable[[sgfkit.Record], object]) -> int:
        return sum(bool(look(game)) for _ in range(40) for game in sgfkit.read(inputs, jobs=1))

    ratios: dict[str, list[float]] = {"playable": [], "moves": []}
    for _ in range(7):
        theirs = rate(f"{name}, by sgfmill", lambda: replay_with_sgfmill(texts()))
        for field, found in ratios.items():
            found.append(rate(f"{name}, asked for {field}", partial(read, attrgetter(field))) / theirs)
    for field, found in ratios.items():
        print(f"{name}, {field}: {median(found):.0f} times as fast, from {min(found):.0f} to {max(found):.0f}")


def main(games: str) -> None:
    rate("positions", lambda: sum(map(len, sgfkit.batches(games, jobs=1))))
    rate("positions, counted", lambda: sum(map(len, sgfkit.batches(games, jobs=1, ownership="count"))))
    if importlib.util.find_spec("sgfmill"):
        files = sorted(Path(games).rglob("*.sgf"))
        compare("games in a folder", games, lambda: map(Path.read_bytes, files))
        collection = b"\n".join(map(Path.read_bytes, files))
        compare("games in a collection", collection, lambda: [collection])


if __name__ == "__main__":
    main(sys.argv[1])
