#!/usr/bin/env python3
"""Rebuilds the weights that sgfkit embeds, from folders or archives of SGF.

Each stage leaves its result in the work folder, so a run that was stopped goes on where it was.
"""
import argparse
import os
import pathlib
import shutil
import subprocess
import warnings

import numpy as np
import torch

import data
import judge
import layers
import net

ROOT = pathlib.Path(__file__).resolve().parent.parent
FIRST_STEPS = 1666  # the first net only has to label the unmarked games


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        options.work.mkdir(parents=True, exist_ok=True)
        keys = np.fromfile(self.export("held-out", "keys", None, options.hold_out), "u8") if options.hold_out else []
        self.held_out = set(map(int, keys))

    def export(self, name: str, mode: str, weights: pathlib.Path | None, inputs: list[str]) -> pathlib.Path:
        path = self.options.work / f"{name}.data"
        if not path.exists():
            with open(path.with_suffix(".draft"), "wb") as out:
                subprocess.run([self.options.exporter, mode, weights or "none", *inputs], stdout=out, check=True)
            os.replace(out.name, path)
        return path

    def train_net(self, name: str, teacher: pathlib.Path | None, steps: int) -> pathlib.Path:
        """Learns from the marked games, and with a teacher also from those whose result the teacher can explain."""
        path = self.options.work / f"{name}.bin"
        if not path.exists():
            positions = data.read_positions(self.export(name, "positions", teacher, self.options.games))
            model = net.Net()
            if teacher:
                layers.load(model.layers, teacher)
            net.fit(model, [p for p in positions if p.key not in self.held_out], steps, 3e-3)
            layers.save(model.layers, path)
        return path

    def train_judge(self, weights: pathlib.Path) -> pathlib.Path:
        games = judge.read_games(self.export("endings", "endings", weights, self.options.games), self.held_out)
        model = judge.fit(games)
        judge.report(model, games)
        layers.save(model.layers, self.options.work / "judge.bin")
        return self.options.work / "judge.bin"

    def check_agreement(self, weights: pathlib.Path) -> None:
        """The library must compute what was trained."""
        model = net.Net()
        layers.load(model.layers, weights)
        batch = data.Batch(data.read_positions(self.export("agreement", "predictions", weights, [ROOT / "samples/games"])))
        difference = (model(batch).softmax(1) - batch.targets).abs().max().item()
        if difference > 1e-4:
            raise SystemExit(f"the library and PyTorch differ by {difference}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", help="marked, counted and resigned games")
    parser.add_argument("--hold-out", nargs="*", default=[], help="test games; they and their copies are left out")
    parser.add_argument("--steps", type=int, default=14_000, help="for the second net")
    parser.add_argument("--exporter", default=ROOT / "build/training/sgfkit-export")
    parser.add_argument("--work", type=pathlib.Path, default=ROOT / "build/training/work")
    parser.add_argument("--out", type=pathlib.Path, default=ROOT / "libgo/life/weights")
    options = parser.parse_args()
    warnings.filterwarnings("ignore", "Sparse CSR")
    torch.manual_seed(1)

    run = Run(options)
    first = run.train_net("first", None, FIRST_STEPS)
    second = run.train_net("second", first, options.steps)
    run.check_agreement(second)
    shutil.copy(run.train_judge(second), options.out / "judge.bin")
    shutil.copy(second, options.out / "net.bin")


if __name__ == "__main__":
    main()
