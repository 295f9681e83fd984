"""Files of weights, in the layout that libgo/life/layers.h reads."""
import os
import pathlib
import struct

import numpy as np
import torch


def save(layers: list[torch.nn.Linear], path: pathlib.Path) -> None:
    draft = path.with_suffix(".draft")
    with open(draft, "wb") as out:
        for layer in layers:
            out.write(struct.pack("<II", layer.in_features, layer.out_features))
            for tensor in (layer.weight.T, layer.bias):
                out.write(tensor.detach().numpy().astype("<f4").tobytes())
    os.replace(draft, path)


def load(layers: list[torch.nn.Linear], path: pathlib.Path) -> None:
    with open(path, "rb") as source, torch.no_grad():
        for layer in layers:
            if struct.unpack("<II", source.read(8)) != (layer.in_features, layer.out_features):
                raise ValueError(f"{path} holds weights of another shape")
            for tensor in (layer.weight.T, layer.bias):
                values = np.frombuffer(source.read(4 * tensor.numel()), "<f4")
                tensor.copy_(torch.tensor(values).reshape(tensor.shape))
