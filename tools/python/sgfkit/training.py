"""Positions for training, as NumPy arrays."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Literal

from . import _native
from ._request import Inputs, InputWarning, make_request, warn_of_losses

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Batch:
    """Positions before a move. Boards are (positions, rows, columns). Signs are +1 for the player to move."""

    stones: NDArray[np.int8]
    liberties: NDArray[np.int8]
    """Of each stone's chain, up to 8."""
    recent: NDArray[np.int8]
    """1 on the last move, 2 on the one before, up to 8."""
    legal: NDArray[np.bool_]
    """It minds ko and suicide, but not superko. A pass is always legal."""
    ownership: NDArray[np.int8]
    """At the end of the game. It is 0 throughout unless `has_ownership`."""
    has_ownership: NDArray[np.bool_]
    next_move: NDArray[np.int64]
    """row * columns + column, and rows * columns for a pass."""
    to_move: NDArray[np.int8]
    """+1 for Black, -1 for White."""
    winner: NDArray[np.int8]
    """0 where there is none."""

    def __len__(self) -> int:
        return len(self.next_move)


def batches(
    inputs: Inputs,
    batch_size: int = 256,
    *,
    size: int | tuple[int, int] = 19,
    seed: int | None = 0,
    orientation: int | Literal["random"] = "random",
    split: Literal["train", "test"] | None = None,
    test_share: float = 0.1,
    ownership: Literal["marks", "count"] = "marks",
    **options: object,
) -> Iterator[Batch]:
    """Yields each position of each game on a board of this size once, except of games with errors.

    The same `seed` gives the same batches on any number of cores, and None keeps the order of the input.
    `orientation` is 0 to 7, where 0 is the record's own. `split` takes one side of a division by game, in which copies
    stay together. `ownership` comes from a record's territory marks; with "count", other games are counted or
    estimated, which is much slower. Other options are as for `read`.
    """
    if not 0 < batch_size <= 1 << 20 or not 0 <= test_share <= 1:
        raise ValueError("batch_size must be from 1 to 1,048,576, and test_share from 0 to 1")
    if split not in (None, "train", "test") or ownership not in ("marks", "count"):
        raise ValueError('split is "train" or "test", and ownership "marks" or "count"')
    if orientation != "random" and orientation not in range(8):
        raise ValueError('orientation is "random", or 0 to 7')
    width, height = size if isinstance(size, Iterable) else (size, size)
    start = partial(
        _native.Batches,
        make_request(inputs, {**options, "size": f"{width}x{height}"}),
        batch_size,
        None if seed is None else int(seed) % 2**64,
        None if orientation == "random" else orientation,
        None if split is None else split == "test",
        test_share,
        ownership == "count",
    )
    return _take_batches(start, (-1, height, width))


def _take_batches(start: Callable[[], _native.Batches], shape: tuple[int, int, int]) -> Iterator[Batch]:
    import numpy as np

    stream = start()
    is_empty = True
    while (buffers := stream.next()) is not None:
        is_empty = False
        flat = [np.frombuffer(memoryview(each), np.int8) for each in buffers]
        stones, liberties, recent, legal, ownership = (each.reshape(shape) for each in flat[:5])
        to_move, winner, has_ownership, next_move = flat[5:]
        yield Batch(
            stones,
            liberties,
            recent,
            legal.view(np.bool_),
            ownership,
            has_ownership.view(np.bool_),
            next_move.view(np.int64),
            to_move,
            winner,
        )
    warn_of_losses(stream.messages()[1], 2)
    if is_empty:
        warnings.warn(f"no sound game on {shape[2]}x{shape[1]} was found to take", InputWarning, stacklevel=2)
