"""Makes results, and reports of them."""

import contextlib
import io
import json
import subprocess
from pathlib import Path

import numpy as np
from hexhit_report.cli import main
from hexhit_report.inputs.folders import read_results
from hexhit_report.report import make_report
from matplotlib.colors import to_rgb
from PIL import Image

RUNS = {
    "screen": "hex --size 32 --coords odd-r --grid 1100x300 --from -550,-150 --impl rough"
    " --impl exact --impl exact-scalar",
    "tile": "hex --tile 75x65 --side 40 --coords odd-q --points 20000 --hostile",
    "circles": "circle --points 20000 --hostile",
    "floats": "circle --ulps 256x256 --around 54,72 --impl sqrt --impl squared --impl fixed",
}

MACHINE = {
    "cpu": "Test CPU",
    "family": 6,
    "model": 1,
    "isa": "avx2",
    "caches": {"L1": 32768, "L2": 1 << 20},
    "emulated": False,
    "compiler": "GNU 12",
    "flags": "-O3",
    "commit": "abc1234",
}


def write_bench(folder, times, waiting=1, command="hexhit-bench --all", **machine):
    """`times` has each case's ns per point, by repetition."""
    rows = [
        {
            "name": f"{name}/real_time",
            "run_type": "iteration",
            "real_time": time * points,
            "cpu_time": time * points / waiting,
            "time_unit": "ns",
            "items_per_second": 1e9 / time,
            "bytes": 16 * points,
        }
        for name, repetitions in times.items()
        for points in [int(name.split("/")[3])]
        for time in repetitions
    ]
    folder.mkdir(parents=True, exist_ok=True)
    context = {
        "hexhit_format": 1,
        "hexhit_command": command,
        "hexhit_machine": json.dumps(MACHINE | machine),
    }
    (folder / "bench.json").write_text(json.dumps({"context": context, "benchmarks": rows}))
    return folder


@contextlib.contextmanager
def editing(path):
    document = json.loads(path.read_text(encoding="utf-8"))
    yield document
    path.write_text(json.dumps(document))


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def report(*words):
    """Runs hexhit-report within this process, which saves loading Matplotlib each time."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main([str(word) for word in words])
    texts = (stream.buffer.getvalue().decode() for stream in (out, err))
    return subprocess.CompletedProcess(words, status, *texts)


def plan(*folders):
    """The report, with its figures not yet drawn."""
    return make_report(read_results(folders))


def figures(*folders):
    return {figure.name: figure for figure in plan(*folders).figures}


def checks_in(folder):
    (run,) = read_results([folder]).runs
    return {check.total.impl: check for check in run.checks}


def matching(pixels, colour):
    return int((np.abs(pixels - to_rgb(colour)).max(axis=2) < 0.08).sum())


class Picture:
    """A figure's PNG, which can be looked up by the coordinates of its first plot."""

    def __init__(self, figure):
        self.pixels = np.asarray(Image.open(io.BytesIO(figure.png())).convert("RGB")) / 255
        self.axes = figure.draw(figure.heading).figure.axes[0]

    def near(self, x, y, reach=0):
        column, from_bottom = self.axes.transData.transform((x, y)).astype(int)
        row = len(self.pixels) - 1 - from_bottom
        return self.pixels[row - reach : row + reach + 1, column - reach : column + reach + 1]

    def count(self, colour, x, y, reach=0):
        """How many pixels of this colour are within `reach` pixels of a point."""
        return matching(self.near(x, y, reach), colour)

    def has(self, colour):
        """Whether the first plot holds this colour anywhere."""
        box = self.axes.get_window_extent()
        inside = self.pixels[::-1][int(box.y0) : int(box.y1), int(box.x0) : int(box.x1)]
        return matching(inside, colour) > 0
