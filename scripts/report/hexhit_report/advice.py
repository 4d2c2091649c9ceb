"""Which implementation to use: how fast each is, and how far out it can be trusted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .figures.depth import LEAST_POINTS, bin_edges
from .inputs.checks import Check
from .inputs.plots import read_plot
from .inputs.precisions import PRECISIONS, Precision
from .inputs.timings import Timing, is_variant
from .survey import Implementation, group_by, has_everyday_layout
from .words import round_length

NEAR_ENOUGH = 0.01  # units


@dataclass(frozen=True)
class Option:
    """One implementation in one precision."""

    is_exact: bool
    is_fastest: bool
    timing: Timing | None
    measured: str  # how far out it stays near enough; empty if that is not known
    promised: str


@dataclass(frozen=True)
class Advice:
    precisions: list[Precision]
    options: dict[str, dict[Precision, Option]]  # by name, the best first
    scenes: list[str]  # on which the distances were measured

    @property
    def is_measured(self) -> bool:
        return any(one.measured for own in self.options.values() for one in own.values())


def measured_reach(check: Check) -> str:
    """Up to the first error that is too deep, unless the points or the promise end before it."""
    plot = read_plot(check)
    if not plot.sizes:
        return ""
    edges, points = bin_edges(plot), plot.sizes.dense()[0]
    points[-1] = 0  # it has no upper end
    fullest = int(points.argmax())
    if points[fullest] < LEAST_POINTS:
        return ""
    covered = min(edges[fullest + np.argmax(points[fullest:] < LEAST_POINTS)], check.promise.reach)
    too_deep = edges[:-1][plot.profile.depth.dense()[0] > NEAR_ENOUGH]
    if len(too_deep) and too_deep[0] < covered:
        return round_length(too_deep[0])
    return f"at least {round_length(covered)}" if covered else ""


def promised_reach(check: Check) -> str:
    promise = check.promise
    if promise.kind != "bound" or promise.absolute >= NEAR_ENOUGH or not has_everyday_layout(check):
        return ""
    spare = NEAR_ENOUGH - promise.absolute
    reach = min(spare / promise.relative if promise.relative else math.inf, promise.reach)
    return round_length(reach) if 0 < reach < math.inf else ""


def is_exact(one: Implementation) -> bool:
    return not one.total.errors and any(check.promise.kind == "exact" for check in one.checks)


def option(one: Implementation, timing: Timing | None, *, is_fastest: bool) -> Option:
    if is_exact(one):
        return Option(True, is_fastest, timing, "", "")
    widest = one.widest
    sweeps = [check for check in one.checks if check.sweep]
    promising = widest or max(sweeps, key=has_everyday_layout, default=None)
    measured = measured_reach(widest) if widest else ""
    return Option(
        False, is_fastest, timing, measured, promised_reach(promising) if promising else ""
    )


def advise(timed: Sequence[tuple[Implementation, Timing | None]]) -> Advice | None:
    """Among those that passed. None unless there is a choice, and something to base it on."""
    names = {one.total.impl for one, _ in timed}
    fit = [
        (one, timing)
        for one, timing in timed
        if one.total.status == "pass"
        and not one.total.is_excused
        and not is_variant(one.total.impl, names)
    ]
    fit.sort(key=lambda pair: (not is_exact(pair[0]), pair[1].median if pair[1] else math.inf))
    options: dict[str, dict[Precision, Option]] = {}
    by_precision = group_by(fit, lambda pair: pair[0].total.precision)
    for one, timing in fit:
        times = [rival.median for _, rival in by_precision[one.total.precision] if rival]
        is_fastest = bool(timing and len(times) > 1 and timing.median == min(times))
        is_fastest &= not (timing and timing.is_unsteady)
        own = options.setdefault(one.total.impl, {})
        own[one.total.precision] = option(one, timing, is_fastest=is_fastest)
    every = [choice for own in options.values() for choice in own.values()]
    if len(options) < 2 or not any(o.timing or o.measured or o.promised for o in every):
        return None
    scenes = (one.widest.scene for one, _ in fit if one.widest and not is_exact(one))
    return Advice(
        precisions=[precision for precision in PRECISIONS if precision in by_precision],
        options=options,
        scenes=[*dict.fromkeys(str(s) for s in scenes if s and not s.is_for_lattices_only)],
    )
