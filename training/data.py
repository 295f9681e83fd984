"""Reads what sgfkit-export writes, and lays positions side by side for the net."""
import dataclasses
import pathlib
import struct

import numpy as np
import torch

FEATURES = 36
IS_CHAIN = 0  # NodeFeatures in libgo/features.h names them all
LINK_KINDS = 3
POOL_KINDS = 2

# A position: its game's key, the moves left to the end, the counts of nodes and links; the nodes; the links.
HEADER = struct.Struct(f"=Qii{LINK_KINDS}i")
NODE = np.dtype([("features", "f4", FEATURES), ("targets", "f4", 3), ("pools", "i2", POOL_KINDS)])


@dataclasses.dataclass
class Position:
    key: int
    moves_left: int
    nodes: np.ndarray
    links: list[np.ndarray]  # rows of (to, from), sorted


def read_positions(path: pathlib.Path) -> list[Position]:
    data = path.read_bytes()
    positions, at = [], 0
    while at < len(data):
        key, moves_left, node_count, *link_counts = HEADER.unpack_from(data, at)
        nodes = np.frombuffer(data, NODE, node_count, at + HEADER.size)
        at += HEADER.size + nodes.nbytes
        links = []
        for count in link_counts:
            links.append(np.frombuffer(data, "i2", 2 * count, at).reshape(-1, 2))
            at += links[-1].nbytes
        positions.append(Position(key, moves_left, nodes, links))
    return positions


def is_validation(key: int) -> bool:
    """One game in ten, with all its copies."""
    return key % 10 == 0


class Batch:
    """Several positions as one graph."""

    def __init__(self, positions: list[Position]) -> None:
        sizes = [len(p.nodes) for p in positions]
        starts = np.cumsum([0, *sizes])
        nodes = np.concatenate([p.nodes for p in positions])
        self.count = len(nodes)
        self.position = torch.from_numpy(np.repeat(np.arange(len(positions)), sizes))
        self.features = torch.from_numpy(nodes["features"].copy())
        self.targets = torch.from_numpy(nodes["targets"].copy())
        self.is_final = torch.tensor([p.moves_left == 0 for p in positions])[self.position]
        self.is_chain = self.features[:, IS_CHAIN] > 0
        self.links = [np.concatenate([p.links[kind].astype(np.int64) + start for p, start in zip(positions, starts)])
                      for kind in range(LINK_KINDS)]
        self.pools = nodes["pools"].astype(np.int64) + np.repeat(starts[:-1], sizes)[:, None]
