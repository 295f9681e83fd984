"""Games, one by one."""

from __future__ import annotations

import json
import string
from collections.abc import Iterable, Iterator
from functools import cached_property
from types import SimpleNamespace
from typing import Any, NamedTuple

from . import _native
from ._request import Inputs, make_request, warn_of_losses
from .document import Document
from .game import Board, Color, Game, Move

_PLAYERS: tuple[Color, ...] = ("B", "W")
_LINES = [*string.ascii_letters, ""]
_EVERY_MOVE = [Move(color, x + y if x and y else None) for color in _PLAYERS for y in _LINES for x in _LINES]


class Diagnostic(NamedTuple):
    """One finding of `sgfkit check`. `severity` is "note", "warning" or "error"."""

    code: str
    severity: str
    message: str
    line: int
    column: int
    move: int | None
    point: str | None


class Score(SimpleNamespace):
    """The fields of `sgfkit score --json`, of which these are the main ones."""

    status: str
    reason: str | None
    result: str | None
    margin: float | None
    recorded: str | None
    agrees: bool | None
    sure: bool
    ruled: bool
    confidence: float | None
    winner_confidence: float | None
    dead: list[str]
    territory: dict[str, list[str]]


class Record:
    """One game, read and replayed. What the record does not say is None."""

    def __init__(self, record: _native.Record) -> None:
        self._record = record
        self._moves: list[Move] | None = None  # cached_property takes a lock, which loops over many games feel

    @property
    def file(self) -> str:
        return self._record.file()

    @property
    def number(self) -> int:
        """From 1 within its file; 0 stands for a file without a game."""
        return self._record.number()

    @property
    def playable(self) -> bool:
        """Whether it is a game of Go that could be replayed. If not, the diagnostics say why."""
        return self._record.is_playable()

    @property
    def black(self) -> str | None:
        return self._record.player("B") or None

    @property
    def white(self) -> str | None:
        return self._record.player("W") or None

    @property
    def result(self) -> str | None:
        """As recorded, in SGF's form: "B+3.5", "W+R", "0"."""
        return self._record.result() or None

    @property
    def moves(self) -> list[Move]:
        """The main line, with passes and any illegal moves. One that cannot be read stands as a pass."""
        if self._moves is None:
            self._moves = self._record.moves(_EVERY_MOVE)
        return self._moves

    @property
    def diagnostics(self) -> list[Diagnostic]:
        found = self._record.diagnostics()
        return [Diagnostic(*each[:5], move=each[5] or None, point=each[6] or None) for each in found]

    @cached_property
    def info(self) -> dict[str, Any]:
        """The fields of `sgfkit info --json`, such as "date", "komi" and "black_rank"."""
        fields: dict[str, Any] = json.loads(self._record.info())
        return fields

    @cached_property
    def properties(self) -> dict[str, str]:
        """The game information by SGF's names, with the dialects of servers translated."""
        return self._record.properties()

    @cached_property
    def document(self) -> Document:
        """The whole tree, in UTF-8 whatever the file had. Changes to it do not change this record."""
        found = self._record.document()
        if found is None:
            raise ValueError(f"{self.file} has no game tree: {self.diagnostics[0].message}")
        document = Document(found)
        document._read = self._record.hash()
        return document

    def game(self, move: int | None = None) -> Game:
        """To play on, after so many moves of the main line or after all."""
        if move is not None and not 0 <= move <= len(self.moves):
            raise IndexError(f"the game has {len(self.moves)} moves")
        native = self._record.game(len(self.moves) if move is None else move)
        return Game._of(native, self.moves[0].color if self.moves else self._record.to_move())

    def board(self, move: int | None = None) -> Board:
        """The position after so many moves, or the last."""
        return self.game(move).board

    def score(
        self,
        *,
        estimate: bool = False,
        dead: Iterable[str] = (),
        alive: Iterable[str] = (),
        leave_out: Iterable[str] = (),
        add_move: Iterable[str] = (),
        prisoners: tuple[int, int] | None = None,
        effort: int = 1,
    ) -> Score:
        """Counts the game from the board. With `estimate`, also one that ended without a count.

        `dead` and `alive` overrule the count as `--mark-dead` and `--mark-alive` do. The other keywords are the
        options of those names.
        """
        rulings = [[each] if isinstance(each, str) else list(each) for each in (dead, alive, leave_out, add_move)]
        taken = "" if prisoners is None else ",".join(map(str, prisoners))
        return Score(**json.loads(self._record.score(estimate, rulings, taken, effort)))

    def __repr__(self) -> str:
        return f"<Record {self.file}#{self.number}: {self.black} against {self.white}, {self.result}>"

    def _repr_svg_(self) -> str | None:
        return self.board()._repr_svg_() if self.playable else None


def read(inputs: Inputs, **options: object) -> Iterator[Record]:
    """Yields the games of files, folders, archives, indexes or bytes, in order. All cores read ahead.

    The options are the filters and reading options of the command line, as in `player="Cho*", date="1990..1999"`.
    What cannot be read is yielded too, with `playable` false and a diagnostic.
    """
    return _take_records(make_request(inputs, options))


def _take_records(request: _native.Request) -> Iterator[Record]:
    stream = _native.Records(request)
    while (records := stream.next()) is not None:
        yield from map(Record, records)
    warn_of_losses(stream.messages()[1], 2)
