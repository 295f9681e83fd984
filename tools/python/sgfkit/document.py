"""A game tree to walk, edit and write. Whatever is not edited is written as it was read."""

from __future__ import annotations

import os
from collections.abc import Iterator, MutableMapping, Sequence

from . import _native
from .game import Move


class Node(MutableMapping[str, str]):
    """Maps the names of its properties to their first values, without SGF's escapes."""

    def __init__(self, node: _native.Node, root: _native.Node) -> None:
        self._node = node
        self._root = root

    def __getitem__(self, name: str) -> str:
        texts = self._node.texts(name)
        if not texts:
            raise KeyError(name)
        return texts[0]

    def __setitem__(self, name: str, text: str) -> None:
        self.set_all(name, [text])

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._node.set(name, [])

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(self._node.names()))

    def __len__(self) -> int:
        return len(set(self._node.names()))

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self._node.identity() == other._node.identity()

    def __hash__(self) -> int:
        return self._node.identity()

    def __repr__(self) -> str:
        return f"Node({dict(self)})"

    def get_all(self, name: str) -> list[str]:
        """Every value of a property such as AB."""
        return self._node.texts(name)

    def set_all(self, name: str, texts: Sequence[str]) -> None:
        """Replaces every value. Text beyond ASCII also sets CA to UTF-8."""
        if isinstance(texts, str) or not all(isinstance(text, str) for text in texts):
            raise TypeError(f"a value of {name} must be a str, and several of them a list")
        if list(texts) == self.get_all(name):
            return  # and its escapes stay as they are
        self._node.set(name, list(texts))
        if not all(text.isascii() for text in texts) and self._root.texts("CA") != ["UTF-8"]:
            self._root.set("CA", ["UTF-8"])

    @property
    def move(self) -> Move | None:
        move = self._node.move()
        return Move(move[0], move[1] or None) if move else None

    @property
    def parent(self) -> Node | None:
        parent = self._node.parent()
        return Node(parent, self._root) if parent else None

    @property
    def children(self) -> list[Node]:
        """The first continues the main line."""
        return [Node(child, self._root) for child in self._node.children()]

    def add_child(self, **properties: str) -> Node:
        """Adds a node after the other children, as in `add_child(B="pd", C="a comment")`."""
        child = Node(self._node.add_child(), self._root)
        try:
            child.update(properties)
        except (TypeError, ValueError):
            self.remove_child(child)
            raise
        return child

    def remove_child(self, child: Node) -> None:
        """Takes it out of the tree, with all below it."""
        self._node.remove_child(child._node)


class Document:
    """The first game tree of a text, or a new one with an empty root. `str()` gives its SGF."""

    def __init__(self, text: str | None = None) -> None:
        root = _native.Node(text)
        self.root = Node(root, root)
        self._read: int | None = None  # a hash of the record that it was read from
        self._written: dict[bytes, int] = {}  # the same for each file that it was written to

    def main_line(self) -> Iterator[Node]:
        nodes = [self.root]
        while nodes:
            yield nodes[0]
            nodes = nodes[0].children

    def write(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Writes UTF-8, whole or not at all.

        It replaces only a sound SGF file with the one game that it was read from, or what it has written itself,
        and neither if that has changed since. Any other file raises ValueError, unless `overwrite` is given.
        """
        name = os.fsencode(os.path.realpath(path))
        known = self._written.get(name, self._read)
        self._written[name] = _native.write_file(os.fsencode(path), str(self).encode(), known, overwrite)

    def __reduce__(self) -> tuple[type[Document], tuple[str], dict[str, object]]:
        return Document, (str(self),), {"_read": self._read, "_written": self._written}

    def __str__(self) -> str:
        return self.root._node.document_text()
