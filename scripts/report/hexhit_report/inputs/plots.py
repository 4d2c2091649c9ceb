"""plots/N.json, whose format is described in verify/results/plot.h."""

import sys
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..kernels.interface import Answer, Kernel, Scene
from .checks import Check, read_scene
from .files import InputError, Node, check_format, read_json
from .lattices import Lattice, read_lattice

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

MAX_SIDE = 1024  # of a view, and of a zoom
GREATEST_DEPTH = "1.8e+308"  # the greatest double to three digits, which would read as infinity


class Outcome(IntEnum):
    RIGHT = 0
    OTHER_TIE = 1
    WRONG = 2
    SKIPPED = 3


@dataclass(frozen=True)
class Field:
    """A value per bin. It is held sparsely, as in the file."""

    shape: tuple[int, int]  # rows, columns
    bins: Integers
    values: Floats

    def dense(self) -> Floats:
        flat = np.zeros(self.shape[0] * self.shape[1] + 1)
        flat[self.bins] = self.values
        return flat[:-1].reshape(self.shape)

    @property
    def unplaced(self) -> int:
        """The count of inputs that have no place in the view, such as NaN."""
        return int(self.values[self.bins == self.shape[0] * self.shape[1]].sum())


@dataclass(frozen=True)
class View:
    extent: tuple[float, ...]  # x0, y0, x1, y1; empty for a lattice
    wrong: Field
    false_hits: Field
    ties_other: Field
    depth: Field
    allowed: Field


@dataclass(frozen=True)
class Zoom:
    """The answers in a window. Each point holds a position in `answers`."""

    scene: Scene
    lattice: Lattice
    outcome: Integers
    tie: Integers
    got: Integers
    want: Integers
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Plot:
    """All the plot data of one check."""

    kernel: Kernel
    scene: Scene
    lattice: Lattice | None
    bin_side: int  # of a lattice's map, in points
    unit: float  # of a map of scattered points whose scale is asinh
    points: Field  # empty for a lattice
    ties: Field
    sizes: Field | None  # the points in each bin of the profile, if they were counted
    map: View
    fold: View
    profile: View
    zooms: dict[str, Zoom]
    disagreements: tuple[int, ...]  # with each check of the sweep


def read_array(node: Node, length: int) -> Floats:
    items = [sys.float_info.max if x == GREATEST_DEPTH else x for x in node.expect(list, "a list")]
    try:
        values = np.array(items, dtype=np.float64)
    except (ValueError, TypeError, OverflowError):
        node.refuse("a list of numbers")
    if values.shape != (length,) or not np.all(np.isfinite(values) & (values >= 0)):
        node.refuse(f"a list of {length} numbers from 0 up")
    return values


def read_fields(view: Node, sparse: Node, *keys: str) -> list[Field]:
    shape = (view["height"].count(1, MAX_SIDE), view["width"].count(1, MAX_SIDE))
    length = len(sparse["bins"].expect(list, "a list"))
    bins = read_array(sparse["bins"], length)
    if np.any(bins > shape[0] * shape[1]):
        sparse["bins"].refuse("within the view")
    return [
        Field(shape, bins.astype(np.int64), read_array(sparse[key].otherwise([0] * length), length))
        for key in keys
    ]


def read_view(view: Node, sparse: Node, check: Check, *, has_extent: bool = True) -> View:
    extent = tuple(part.number() for part in view["extent"].items(4)) if has_extent else ()
    if extent and not (extent[0] < extent[2] and extent[1] < extent[3]):
        view["extent"].refuse("a box")
    fields = read_fields(view, sparse, "wrong", "false_hits", "ties_other", "depth", "allowed")
    if fields[0].values.sum() != check.total.errors:
        sparse.refuse(f"a binning of the {check.total.errors} wrong answers in verify.json")
    return View(extent, *fields)


def read_zoom(node: Node, check: Check) -> Zoom:
    kernel = check.kernel
    scene = read_scene(kernel, node["layout"])
    lattice = read_lattice(node["domain"], check.precision)
    if not scene or not lattice or max(lattice.width, lattice.height) > MAX_SIDE:
        node.refuse("a window")
    answers: dict[Answer, int] = {}
    runs = []
    for run in node["runs"]:
        length, outcome, tie, *given = run.items(5)
        read = (kernel.read_answer(answer) if answer else None for answer in given)
        named = [answers.setdefault(answer, len(answers)) for answer in read]
        runs.append([length.count(most=MAX_SIDE**2), outcome.count(0, 3), tie.count(0, 1), *named])
    if sum(run[0] for run in runs) != lattice.width * lattice.height:
        node["runs"].refuse("as long as its window")
    table = np.array(runs, dtype=np.int64)
    layers = np.repeat(table[:, 1:], table[:, 0], axis=0).T.reshape(4, lattice.height, -1)
    return Zoom(
        scene,
        lattice,
        outcome=layers[0],
        tie=layers[1],
        got=layers[2],
        want=layers[3],
        answers=tuple(answers),
    )


@cache
def read_plot_file(path: Path) -> Node:
    root = read_json(path)
    check_format(root["format"])
    return root


def read_bin_side(view: Node, lattice: Lattice | None) -> int:
    if not lattice:
        return 1
    side = view["bin_side"].count(least=1)
    for key, points in (("width", lattice.width), ("height", lattice.height)):
        if view[key].count() != -(-points // side):
            view[key].refuse("that of the domain in verify.json")
    return side


@cache
def read_plot(check: Check) -> Plot:
    assert check.sweep
    assert check.scene
    root = read_plot_file(check.sweep.plot_path)
    subjects = list(root["subjects"])
    if check.position >= len(subjects) or subjects[check.position]["digest"].text() != check.digest:
        raise InputError(f"{root.path} is not from the same run as its verify.json")
    own = subjects[check.position]
    binned = subjects[own["same_as"].otherwise(check.position).count(most=check.position)]
    views = root["views"]
    points, ties = read_fields(views["map"], root["domain"], "points", "ties")
    disagreements = root["disagreements"].items(len(subjects))[check.position]
    return Plot(
        kernel=check.kernel,
        scene=check.scene,
        lattice=check.lattice,
        bin_side=read_bin_side(views["map"], check.lattice),
        unit=views["map"]["unit"].otherwise(1).number(2.0**-10),
        points=points,
        ties=ties,
        sizes=read_fields(views["profile"], root["sizes"], "points")[0] if root["sizes"] else None,
        map=read_view(views["map"], binned["map"], check, has_extent=not check.lattice),
        fold=read_view(views["fold"], binned["fold"], check),
        profile=read_view(views["profile"], binned["profile"], check),
        zooms={
            kind: read_zoom(own["zooms"][kind], check)
            for kind in ("cells", "pixels", "floats")
            if own["zooms"][kind]
        },
        disagreements=tuple(count.count() for count in disagreements.items(len(subjects))),
    )
