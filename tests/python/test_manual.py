import re
import runpy
from pathlib import Path

import pytest


@pytest.mark.parametrize("number", range(3))
def test_each_example_runs(root, number, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    example = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL)[number]
    assert "assert " in example
    Path("example.py").write_text(example)
    runpy.run_path("example.py")
    assert Path("captures.png").exists() == ("savefig" in example)
