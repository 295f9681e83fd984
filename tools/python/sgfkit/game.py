"""Boards, and games to play on."""

from __future__ import annotations

import string
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from . import _native

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Color = Literal["B", "W"]

_COLORS: tuple[Color | None, ...] = (None, "B", "W")


class Move(NamedTuple):
    """`point` is SGF's two letters, such as "pd", or None for a pass."""

    color: Color
    point: str | None

    @property
    def xy(self) -> tuple[int, int] | None:
        """The column and row, from 0 at the top left."""
        if self.point is None:
            return None
        return string.ascii_letters.index(self.point[0]), string.ascii_letters.index(self.point[1])


class IllegalMove(ValueError):
    """`reason` is "occupied", "suicide", "ko" or "superko"."""

    def __init__(self, move: Move, reason: str) -> None:
        super().__init__(f"{move.color} {move.point} is illegal: {reason}")
        self.move = move
        self.reason = reason

    def __reduce__(self) -> tuple[type[IllegalMove], tuple[Move, str]]:
        return IllegalMove, (self.move, self.reason)


class Board:
    """A position, which does not change. It prints as text, and draws itself in Jupyter."""

    def __init__(self, game: _native.Game) -> None:
        self._game = game
        self._stones = game.stones()
        self.width, self.height = game.size()

    def __getitem__(self, point: str | tuple[int, int]) -> Color | None:
        """The stone on "pd", "Q16" or (x, y), counted from 0 at the top left."""
        x, y = self._game.place(point) if isinstance(point, str) else point
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"{point} is not on the board")
        return _COLORS[self._stones[y * self.width + x]]

    def to_numpy(self) -> NDArray[np.int8]:
        """The rows from the top, with +1 for Black and -1 for White."""
        import numpy as np

        signs = np.array([0, 1, -1], np.int8)
        return signs[np.frombuffer(self._stones, np.uint8)].reshape(self.height, self.width)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.width, self._stones) == (other.width, other._stones)

    def __hash__(self) -> int:
        return hash(self._stones)

    def __deepcopy__(self, _memo: object) -> Board:
        return self

    def __repr__(self) -> str:
        return self._game.text()

    def _repr_svg_(self) -> str:
        return self._game.svg()


class Game:
    """A board with its history, which knows which moves are legal. Points are "pd" or "Q16"; None is a pass."""

    def __init__(self, size: int | tuple[int, int] = 19, rules: str = "japanese") -> None:
        width, height = size if isinstance(size, Iterable) else (size, size)
        self._game = _native.Game(width, height, rules)
        self._first: Color = "B"

    @classmethod
    def _of(cls, game: _native.Game, first: Color) -> Game:
        made = cls.__new__(cls)
        made._game, made._first = game, first
        return made

    @property
    def to_move(self) -> Color:
        """The opponent of whoever moved last."""
        last = self._game.last_mover()
        return self._first if last is None else "W" if last == "B" else "B"

    @property
    def board(self) -> Board:
        return Board(self._game.copy())

    @property
    def captures(self) -> dict[Color, int]:
        """The stones that each player has taken."""
        black, white = self._game.captures()
        return {"B": black, "W": white}

    def play(self, point: str | None, color: Color | None = None) -> None:
        """Plays for the player to move, or for `color`. Raises IllegalMove, and then changes nothing."""
        if not isinstance(point, str | None):
            raise TypeError('a point is a str such as "pd" or "Q16", or None for a pass')
        move = Move(color or self.to_move, point)
        verdict = self._game.play(*move)
        if verdict not in ("legal", "cycle"):
            raise IllegalMove(move, verdict)

    def is_legal(self, point: str | None, color: Color | None = None) -> bool:
        try:
            self.play(point, color)
        except IllegalMove:
            return False
        self.undo()
        return True

    def set_up(self, black: Iterable[str] = (), white: Iterable[str] = (), empty: Iterable[str] = ()) -> None:
        """Adds and removes stones, without capturing anything."""
        groups = (("B", black), ("W", white), (None, empty))
        self._game.set_up([(point, color) for color, points in groups for point in points])

    def undo(self) -> None:
        """Takes back the last move or setup."""
        if self._game.steps() == 0:
            raise IndexError("there is nothing to take back")
        self._game.rewind(self._game.steps() - 1)

    def copy(self) -> Game:
        return Game._of(self._game.copy(), self._first)

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> Game:
        return self.copy()

    def __repr__(self) -> str:
        return self._game.text()

    def _repr_svg_(self) -> str:
        return self._game.svg()
