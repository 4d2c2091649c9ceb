"""Sorts checks and timings by machine and by implementation, and picks those to draw."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from .inputs.checks import STATUSES, Check, Run, Total
from .inputs.folders import Results
from .inputs.machine import Machine
from .inputs.precisions import PRECISIONS, Precision
from .inputs.timings import Bench, Case, Timing
from .kernels import KERNELS, kernel_named
from .words import domain_words

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

SCREEN_POINTS = 1 << 22  # hexhit-verify keeps the detail of a grid up to this size
RANKED_POINTS = 65536  # hexhit-bench ranks on these: a branch predictor can learn fewer


def group_by(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def has_everyday_layout(check: Check) -> bool:
    return bool(check.scene and check.scene.is_everyday)


def is_screen(check: Check) -> bool:
    grid = check.lattice
    return bool(grid and grid.step and grid.width * grid.height <= SCREEN_POINTS)


def badness(check: Check) -> tuple[int, ...]:
    """A failure is worst. Among the rest, one that makes a plain picture beats a higher count."""
    total = check.total
    return (
        total.failed,
        total.status == "error",
        total.is_excused,
        total.errors > 0,
        check.has_plot,
        not check.is_flushed,
        has_everyday_layout(check),
        is_screen(check),
        total.wrong if total.failed else 0,
        total.errors,
        total.points,
    )


def width(check: Check) -> tuple[float, ...]:
    """How well it shows the depth of errors at every distance."""
    is_battery = check.domain == "battery"
    return has_everyday_layout(check), is_battery, check.battery_range, check.total.points


def add_up(totals: list[Total]) -> Total:
    gravest = max(totals, key=lambda total: STATUSES.index(total.status))
    return Total(
        kernel=gravest.kernel,
        impl=gravest.impl,
        given=gravest.given,
        precision=gravest.precision,
        status=gravest.status,
        reason=gravest.reason,
        checks=sum(total.checks for total in totals),
        points=sum(total.points for total in totals),
        errors=sum(total.errors for total in totals),
        wrong=sum(total.wrong for total in totals),
        max_depth=max(total.max_depth for total in totals),
        max_share=max(total.max_share for total in totals),
        is_excused=gravest.status == "pass" and any(total.is_excused for total in totals),
    )


@dataclass(frozen=True)
class Implementation:
    """In one precision."""

    total: Total
    checks: list[Check]  # those that ran, the worst first

    @property
    def worst(self) -> Check | None:
        return self.checks[0] if self.checks else None

    @property
    def widest(self) -> Check | None:
        """Of the batteries that have plot data."""
        fit = [c for c in self.checks if c.has_plot and not c.call and c.domain == "battery"]
        return max(fit, key=width, default=None)

    @property
    def notes(self) -> list[str]:
        """One that does not hold for every check names its domains."""
        owners = group_by(((n, c) for c in self.checks for n in c.notes), lambda pair: pair[0])
        return [
            note
            if len(pairs) >= len(self.checks)
            else f"Over {'; '.join(domain_words(check) for _, check in pairs)}: {note}"
            for note, pairs in owners.items()
        ]

    @property
    def answers(self) -> Hashable:
        """Equal for two that were held to the same promise, and answered alike throughout."""
        if not self.worst or self.worst.total.status == "error" or not self.worst.sweep:
            return self.total.subject
        digests = frozenset((check.sweep, check.digest) for check in self.checks if check.sweep)
        return digests, self.total.status, self.total.errors, self.worst.promise.text


@dataclass(frozen=True)
class Survey:
    """What one machine and build found out about one kernel."""

    machine: Machine
    kernel: str
    implementations: list[Implementation]
    timings: dict[Case, Timing]

    @property
    def title(self) -> str:
        return kernel_named(self.kernel).title

    @property
    def precisions(self) -> list[Precision]:
        """Those in which something was checked or timed."""
        found = {one.total.precision for one in self.implementations if one.total.checks}
        found |= {case.precision for case in self.timings}
        return [precision for precision in PRECISIONS if precision in found]

    def only(self, precision: Precision) -> "Survey":
        return replace(
            self,
            implementations=[i for i in self.implementations if i.total.precision == precision],
            timings={c: timing for c, timing in self.timings.items() if c.precision == precision},
        )

    @property
    def sweeps(self) -> list[list[Check]]:
        """The checks that can be drawn side by side: those of one domain, by the batch call."""
        checks = [check for one in self.implementations for check in one.checks]
        fit = [c for c in checks if c.has_plot and not c.call and c.total.status != "error"]
        return list(group_by(fit, lambda check: check.sweep).values())


def plain_case(cases: Iterable[Case]) -> Case | None:
    """The case, with no name in it, in which the most implementations can be compared."""
    counts = Counter(replace(case, impl="") for case in cases)

    def plainness(case: Case) -> tuple[int, ...]:
        usual = (case.workload == "random", not case.threads, not case.layout)
        alike = sum(counts[replace(case, precision=precision)] for precision in PRECISIONS)
        return *usual, alike, case.points == RANKED_POINTS, -case.points, -case.threads

    return max(counts, key=plainness, default=None)


def survey(machine: Machine, kernel: str, runs: list[Run], benches: list[Bench]) -> Survey:
    totals = [total for run in runs for total in run.totals if total.kernel == kernel]
    checks = [c for run in runs for c in run.checks if c.total.kernel == kernel and c.total.checks]
    totals = [one for own in group_by(totals, lambda total: total.given).values() for one in own]
    ranked = group_by(sorted(checks, key=badness, reverse=True), lambda check: check.total.subject)
    implementations = [
        Implementation(add_up(own), ranked.get(subject, []))
        for subject, own in group_by(totals, lambda total: total.subject).items()
    ]
    timings: dict[Case, Timing] = {}
    for bench in benches:
        timings = {c: timing for c, timing in bench.timings.items() if c.kernel == kernel} | timings
    return Survey(machine, kernel, implementations, timings)


def surveys(results: Results) -> list[Survey]:
    runs = group_by(results.runs, lambda run: run.machine)
    benches = group_by(results.benches, lambda bench: bench.machine)
    every = [
        survey(machine, kernel, runs.get(machine, []), benches.get(machine, []))
        for machine in dict.fromkeys([*runs, *benches])
        for kernel in KERNELS
    ]
    return [one for one in every if one.implementations or one.timings]


def timed_name(impl: str) -> str:
    """Files of one base name go by their paths, but a slash would divide the name of a case."""
    return impl.replace("/", "_")
