"""Turns inputs and keywords into the words of a command line."""

import os
import re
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


def _option_words(keyword: str, value: object) -> list[bytes]:
    name = keyword.removesuffix("_").replace("_", "-")
    if name in ("json", "csv", "help", "sgf"):
        raise ValueError(f"{keyword} is for the command line")
    flag = b"--" + name.encode()
    if value is None:
        return []
    if isinstance(value, bool):
        return [flag if value else flag + b"=false"]
    if isinstance(value, bytes | Mapping):
        raise TypeError(f"{keyword} takes a text, a number or a path, not {type(value).__name__}")
    values = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    words = [_word(each) for each in values]
    if not words or not all(words):
        raise ValueError(f"{keyword} is empty")
    return [flag + b"=" + word for word in words]


def _require_path(path: bytes) -> None:
    try:
        os.stat(path)
    except NotADirectoryError:
        pass  # a member of an archive
    except OSError as error:
        if path.lstrip().startswith(b"(;"):
            raise TypeError("a str is a path; give the text of a record as bytes") from None
        raise OSError(error.errno, error.strerror, os.fsdecode(path)) from None


def make_request(command: list[bytes], inputs: Inputs, options: Mapping[str, object]) -> _native.Request:
    """Raises FileNotFoundError for a missing input, and TypeError for what is none."""
    words = command + [word for keyword, value in options.items() for word in _option_words(keyword, value)]
    words.append(b"--")
    texts: dict[bytes, bytes] = {}
    for each in [inputs] if isinstance(inputs, str | os.PathLike | bytes | bytearray | memoryview) else inputs:
        if isinstance(each, bytes | bytearray | memoryview):
            words.append(b"<bytes %d>" % (len(texts) + 1) if texts else b"<bytes>")
            texts[words[-1]] = bytes(each)
        else:
            words.append(_word(os.fspath(each)))
            _require_path(words[-1])
    return _native.Request(words, texts)


def warn_of_losses(messages: str, stacklevel: int) -> None:
    """Gives one warning for all the errors and remarks among the messages of a run."""
    lines = [line for line in messages.splitlines() if re.search(r"^sgfkit: |: error: |: the engine gave no|\[other-game\]$", line)]
    if lines:
        more = f"\nand {len(lines) - 5:,} more" if len(lines) > 5 else ""
        warnings.warn("\n".join(lines[:5]) + more, InputWarning, stacklevel=stacklevel + 1)
