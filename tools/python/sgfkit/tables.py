"""The commands, with their rows as typed columns."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._request import Inputs, make_request, warn_of_losses

if TYPE_CHECKING:
    import pandas
    import pyarrow
    from numpy.typing import NDArray

    _Bytes = _native.Buffer | bytearray

_DTYPES = {"bool": "bool", "int": "int64", "float": "float64", "str": "int32"}


class Column:
    """`type` is "bool", "int", "float" or "str". Any value may be unknown."""

    def __init__(self, type_: str, known: _Bytes, values: _Bytes, texts: list[str]) -> None:
        self.type = type_
        self._known = memoryview(known)
        self._values = memoryview(values)
        self._texts = texts

    def __len__(self) -> int:
        return len(self._known)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.to_list())

    def __repr__(self) -> str:
        return f"<Column of {len(self):,} {self.type}>"

    def __reduce__(self) -> tuple[type[Column], tuple[object, ...]]:
        return Column, (self.type, bytearray(self._known), bytearray(self._values), self._texts)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        array = self.to_numpy()
        return array.astype(dtype or array.dtype, copy=bool(copy))

    def to_list(self) -> list[Any]:
        """With None for what is unknown."""
        if self.type == "str":
            texts = [*self._texts, None]
            return [texts[code] for code in self._values.cast("i")]
        view = self._values
        values = view.cast("?") if self.type == "bool" else view.cast("q") if self.type == "int" else view.cast("d")
        return [value if known else None for value, known in zip(values, self._known, strict=True)]

    def _arrays(self) -> tuple[NDArray[Any], NDArray[Any]]:
        import numpy as np

        return np.frombuffer(self._values, _DTYPES[self.type]), ~np.frombuffer(self._known, bool)

    def to_numpy(self) -> NDArray[Any]:
        """Texts are objects. Where any number or flag is unknown, all are floats, and those NaN."""
        import numpy as np

        values, unknown = self._arrays()
        if self.type == "str":
            return np.array([*self._texts, None], object).take(values)
        return np.where(unknown, np.nan, values) if unknown.any() else values

    def _to_pandas(self) -> object:
        import pandas

        values, unknown = self._arrays()
        if self.type == "bool" and unknown.any():
            return pandas.arrays.BooleanArray(values, unknown)
        if self.type == "int" and unknown.any():
            return pandas.arrays.IntegerArray(values, unknown)
        return self.to_numpy()

    def _to_arrow(self) -> pyarrow.Array:
        import pyarrow

        values, unknown = self._arrays()
        array = pyarrow.array(values, mask=unknown)
        return pyarrow.array(self._texts, pyarrow.large_string()).take(array) if self.type == "str" else array


class Table:
    """The columns of a command's `--csv`, by name.

    `to_pandas()`, `polars.DataFrame(table)` and `pyarrow.table(table)` each take it whole. `messages` is what the
    command line would have printed beside it.
    """

    def __init__(self, columns: dict[str, Column], messages: str) -> None:
        self.columns = columns
        self.messages = messages

    def __getitem__(self, name: str) -> Column:
        return self.columns[name]

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """The rows."""
        return (dict(zip(self.columns, row, strict=True)) for row in zip(*self.columns.values(), strict=True))

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} rows: {', '.join(self.columns)}>"

    def to_pandas(self) -> pandas.DataFrame:
        import pandas

        return pandas.DataFrame({name: column._to_pandas() for name, column in self.columns.items()})

    def to_arrow(self) -> pyarrow.Table:
        import pyarrow

        return pyarrow.table({name: column._to_arrow() for name, column in self.columns.items()})

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.to_arrow().__arrow_c_stream__(requested_schema)


def _run(command: str, inputs: Inputs, options: Mapping[str, object]) -> Table:
    columns, (messages, warned) = _native.run_for_table(command, make_request(inputs, options))
    warn_of_losses(warned, 3)
    return Table({name: Column(*rest) for name, *rest in columns}, messages)  # type: ignore[arg-type]


def info(inputs: Inputs, **options: object) -> Table:
    """A row for each game. `show=["PC"]` adds properties."""
    return _run("info", inputs, options)


def moves(inputs: Inputs, **options: object) -> Table:
    """A row for each move. `show=["black", "date"]` adds headers, and `engine=` KataGo's evaluations."""
    return _run("moves", inputs, options)


def check(inputs: Inputs, **options: object) -> Table:
    """A row for each diagnostic."""
    return _run("check", inputs, options)


def score(inputs: Inputs, **options: object) -> Table:
    """A row for each game, with its count from the board."""
    return _run("score", inputs, options)


def stats(inputs: Inputs, **options: object) -> Table:
    """A row for each group, as in `by=["year", "komi"]`, or one for all games."""
    return _run("stats", inputs, options)


def find(inputs: Inputs, **options: object) -> Table:
    """A row for each game that has the `sequence`, `position` or `diagram`.

    With `no_list=True` the rows are the continuations, and with `by=["year"]` the groups.
    """
    return _run("find", inputs, options)


def names(inputs: Inputs, **options: object) -> Table:
    """A row for each `alias` of a player's `name`, with its evidence."""
    return _run("names", inputs, options)


def ratings(inputs: Inputs, **options: object) -> Table:
    """A row for each player, or with `history=True` for each player and year."""
    return _run("ratings", inputs, options)


def dedupe(inputs: Inputs, **options: object) -> Table:
    """A row for each record in a group of copies."""
    return _run("dedupe", inputs, options)


def standings(inputs: Inputs = (), **options: object) -> Table:
    """A row for each player. The games to review are among the table's `messages`."""
    return _run("standings", inputs, options)
