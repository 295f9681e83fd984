"""Turns inputs and keywords into what the library takes."""

import os
import warnings
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from . import _native

Input: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
Inputs: TypeAlias = Input | Iterable[Input]


class InputWarning(UserWarning):
    """Some input could not be read in full, or an index is out of date. The rest of the run went on."""


def _word(value: object) -> bytes:
    word = os.fsencode(value if isinstance(value, os.PathLike) else str(value))
    if b"\0" in word:
        raise ValueError(f"{value!r} holds a null character")
    return word


def _option_values(keyword: str, value: object) -> bool | list[bytes]:
    if isinstance(value, bool):
        return value
    if isinstance(value, bytes | Mapping):
        raise TypeError(f"{keyword} takes a text, a number or a path, not {type(value).__name__}")
    values = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    words = [_word(each) for each in values]
    if not words or not all(words):
        raise ValueError(f"{keyword} is empty")
    return words


def _require_path(path: bytes) -> None:
    try:
        os.stat(path)
    except NotADirectoryError:
        pass  # a member of an archive
    except OSError as error:
        if path.lstrip().startswith(b"(;"):
            raise TypeError("a str is a path; give the text of a record as bytes") from None
        raise OSError(error.errno, error.strerror, os.fsdecode(path)) from None


def make_request(inputs: Inputs, options: Mapping[str, object]) -> _native.Request:
    """Raises FileNotFoundError for a missing input, and TypeError for what is none."""
    values = {
        "--" + keyword.removesuffix("_").replace("_", "-"): _option_values(keyword, value)
        for keyword, value in options.items()
        if value is not None
    }
    paths: list[bytes] = []
    texts: dict[bytes, bytes] = {}
    for each in [inputs] if isinstance(inputs, str | os.PathLike | bytes | bytearray | memoryview) else inputs:
        if isinstance(each, bytes | bytearray | memoryview):
            paths.append(b"<bytes %d>" % (len(texts) + 1) if texts else b"<bytes>")
            texts[paths[-1]] = bytes(each)
        else:
            paths.append(_word(os.fspath(each)))
            _require_path(paths[-1])
    return _native.Request(paths, texts, values)


def warn_of_losses(text: str, stacklevel: int) -> None:
    """Gives one warning for all those of a run."""
    if lines := text.splitlines():
        more = f"\nand {len(lines) - 5:,} more" if len(lines) > 5 else ""
        warnings.warn("\n".join(lines[:5]) + more, InputWarning, stacklevel=stacklevel + 1)
