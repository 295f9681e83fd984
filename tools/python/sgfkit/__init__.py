"""Checks, counts and studies Go game records.

`read` yields games one by one, `info`, `moves` and the other commands give whole tables, and `batches` gives
positions for training. All take files, folders, archives, indexes and bytes, and the options of the command line as
keywords: `--with-komi 6.5` is `with_komi=6.5`.
"""

from ._native import version as __version__
from ._request import InputWarning
from .document import Document, Node
from .game import Board, Game, IllegalMove, Move
from .records import Diagnostic, Record, Score, read
from .tables import Column, Table, check, dedupe, find, info, moves, names, ratings, score, standings, stats
from .training import Batch, batches

__all__ = [
    "Batch",
    "Board",
    "Column",
    "Diagnostic",
    "Document",
    "Game",
    "IllegalMove",
    "InputWarning",
    "Move",
    "Node",
    "Record",
    "Score",
    "Table",
    "__version__",
    "batches",
    "check",
    "dedupe",
    "find",
    "info",
    "moves",
    "names",
    "ratings",
    "read",
    "score",
    "standings",
    "stats",
]
