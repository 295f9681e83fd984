#!/usr/bin/env python3
"""Writes what PyTorch makes of the embedded net on a sample game, for the test that holds the library to it."""
import pathlib
import subprocess
import tempfile
import warnings

import data
import layers
import net
from train import ROOT

warnings.filterwarnings("ignore", "Sparse CSR")
weights = ROOT / "libgo/life/weights/net.bin"
model = net.Net()
layers.load(model.layers, weights)
with tempfile.NamedTemporaryFile() as exported:
    subprocess.run([ROOT / "build/training/sgfkit-export", "predictions", weights, ROOT / "samples/games/13x13-handicap.sgf"],
                   stdout=exported, check=True)
    odds = model(data.Batch(data.read_positions(pathlib.Path(exported.name)))).softmax(1)
(ROOT / "tests/libgo/net_outputs.txt").write_text("".join("{:.6f} {:.6f} {:.6f}\n".format(*row) for row in odds.tolist()))
