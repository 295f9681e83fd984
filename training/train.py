#!/usr/bin/env python3
"""Rebuilds the weights that sgfkit embeds from folders or archives of SGF, and measures the program that has them.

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
import endings
import figures
import judging
import layers
import net

ROOT = pathlib.Path(__file__).resolve().parent.parent
WEIGHTS = ROOT / "libgo/weights"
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

    def train_judges(self, weights: pathlib.Path) -> tuple[dict[endings.JudgeKind, judging.Judge], endings.Widths]:
        games = [game for number, source in enumerate(self.options.games)
                 for game in endings.read_games(self.export(f"endings-{number}", "endings", weights, [source]))
                 if game.key not in self.held_out]
        widths = endings.Widths.of(games)
        judges = {}
        for kind in endings.JudgeKind:
            name = f"{kind.name.lower()}_judge"
            own = [game for game in games if game.teaches(kind)]
            path = self.options.work / f"{name}.bin"
            if not path.exists():
                training = [game for game in own if not data.is_validation(game.key)]
                layers.save(judging.fit(training, widths, judging.Settings()).layers, path)
            judges[kind] = judging.Judge(widths, judging.Settings()).eval()
            layers.load(judges[kind].layers, path)
            validation = [game for game in own if data.is_validation(game.key)]
            if kind == endings.JudgeKind.UNFINISHED:
                figures.print_unfinished(judges[kind], validation, widths)
            else:
                figures.print_validation(name, judges[kind], validation, widths)
            shutil.copy(path, self.options.out)
        return judges, widths

    def write_judge_outputs(self, weights: pathlib.Path, judges: dict[endings.JudgeKind, judging.Judge], widths: endings.Widths) -> None:
        samples = endings.read_games(self.export("samples", "endings", weights, [ROOT / "tests/libgo/endings.sgf"]))
        (ROOT / "tests/libgo/judge_outputs.txt").write_text(figures.reference_outputs(judges, samples, widths))

    def write_net_outputs(self, weights: pathlib.Path) -> None:
        """What PyTorch makes of a sample game, for the test that holds the library to it."""
        model = net.Net()
        layers.load(model.layers, weights)
        exported = self.export("sample", "predictions", weights, [ROOT / "samples/games/13x13-handicap.sgf"])
        odds = model(data.Batch(data.read_positions(exported))).softmax(1)
        (ROOT / "tests/libgo/net_outputs.txt").write_text("".join("{:.6f} {:.6f} {:.6f}\n".format(*row) for row in odds.tolist()))

    def check_agreement(self, weights: pathlib.Path) -> None:
        """The library must compute what was trained."""
        model = net.Net()
        layers.load(model.layers, weights)
        batch = data.Batch(data.read_positions(self.export("agreement", "predictions", weights, [ROOT / "samples/games"])))
        difference = (model(batch).softmax(1) - batch.targets).abs().max().item()
        if difference > 1e-4:
            raise SystemExit(f"the library and PyTorch differ by {difference}")


def build(folder: pathlib.Path, target: str) -> None:
    subprocess.run(["cmake", "-S", ROOT, "-B", folder, "--log-level=WARNING", "-DSGFKIT_TRAINING=ON"], check=True)
    subprocess.run(["cmake", "--build", folder, "--parallel", str(os.cpu_count()), "--target", target], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", help="marked, counted and resigned games")
    parser.add_argument("--hold-out", nargs="*", default=[], help="test games; they and their copies are left out")
    parser.add_argument("--keep-net", action="store_true", help="train only the judges, on the net that is there")
    parser.add_argument("--steps", type=int, default=14_000, help="for the second net")
    parser.add_argument("--build", type=pathlib.Path, default=ROOT / "build")
    parser.add_argument("--work", type=pathlib.Path, default=ROOT / "build/training/work")
    parser.add_argument("--exporter", help="an sgfkit-export that is already built")
    parser.add_argument("--out", type=pathlib.Path, default=WEIGHTS, help="another folder leaves the source as it is")
    options = parser.parse_args()
    warnings.filterwarnings("ignore", "Sparse CSR")
    torch.manual_seed(1)

    if not options.exporter:
        build(options.build, "sgfkit-export")
        options.exporter = options.build / "training/sgfkit-export"
    options.out.mkdir(parents=True, exist_ok=True)
    run = Run(options)
    weights = WEIGHTS / "net.bin"
    if not options.keep_net:
        first = run.train_net("first", None, FIRST_STEPS)
        weights = shutil.copy(run.train_net("second", first, options.steps), options.out / "net.bin")
    run.check_agreement(weights)
    torch.set_num_threads(1)  # the judges' batches are too small for more
    judges, widths = run.train_judges(weights)
    if options.out.resolve() == WEIGHTS:
        run.write_net_outputs(weights)
        run.write_judge_outputs(weights, judges, widths)
        build(options.build, "sgfkit")
        figures.print_test(options.build / "sgfkit", options.hold_out)


if __name__ == "__main__":
    main()
