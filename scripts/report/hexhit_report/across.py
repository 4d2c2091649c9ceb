"""Timings of several machines, side by side."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from .figures import speed
from .figures.sheet import Drawing, Heading
from .inputs.precisions import PRECISIONS
from .inputs.timings import Bench, Case, Timing, in_families, is_variant
from .kernels import KERNELS
from .speed_gallery import SPREAD, commands, drawing_name, timings_in, timings_of
from .survey import group_by, plain_case
from .words import amount, case_words, some_of

ALIKE = 1.1  # two runs of one build can differ by this much
LIBRARY = "exact"  # what the library's own calls use


@dataclass(frozen=True)
class Race:
    """One case, and its timing in each run that has one."""

    name: str
    timings: dict[str, Timing]
    is_variant: bool = False

    def ratio(self, run: str) -> float:
        """Its time over the least."""
        return self.timings[run].median / min(timing.median for timing in self.timings.values())

    @property
    def lead(self) -> float:
        """Of the fastest run over the next."""
        return sorted(map(self.ratio, self.timings))[1] if len(self.timings) > 1 else 1

    @property
    def winner(self) -> str:
        """Empty if there is no clear one."""
        return min(self.timings, key=self.ratio) if self.lead >= ALIKE else ""


@dataclass(frozen=True)
class Across:
    """One kernel in one precision."""

    title: str
    figure: Drawing
    series: dict[str, dict[str, Timing]]  # of the plain case, by run and implementation
    races: list[Race]

    @property
    def contests(self) -> list[Race]:
        return [race for race in self.races if len(race.timings) > 1 and not race.is_variant]

    @property
    def headline(self) -> str:
        if not self.contests:
            return f"{self.title}: the runs share no steady timing."
        race = self.contests[0]
        if not race.winner:
            return f"{self.title} {race.name}: no CPU leads by {ALIKE - 1:.0%}."
        second = sorted(race.timings, key=race.ratio)[1]
        return f"{self.title} {race.name}: {race.winner} is {race.lead:.2f}× as fast as {second}."

    @property
    def findings(self) -> Iterator[str]:
        ranked = sorted(self.contests, key=lambda race: race.lead, reverse=True)
        for winner, races in group_by(ranked, lambda race: race.winner).items():
            if winner:
                wins = some_of([f"{race.name} ({race.lead:.2f}×)" for race in races])
                yield f"{winner} is fastest at {wins}."
            else:
                names = some_of([race.name for race in races])
                yield f"No CPU leads by {ALIKE - 1:.0%} at {names}."


@dataclass(frozen=True)
class Scaling:
    run: str
    case: Case  # with no threads
    speedups: dict[int, float]  # by threads, over one thread

    def __str__(self) -> str:
        return ", ".join(f"{amount(gain)}× on {count}" for count, gain in self.speedups.items())


def run_names(benches: Sequence[Bench]) -> list[str]:
    """The shortest that tell the runs apart: the brand, the CPU, or that and the folder."""
    brands = [bench.machine.brand for bench in benches]
    cpus = [bench.machine.name for bench in benches]
    paths = [bench.path.resolve() for bench in benches]
    common = os.path.commonpath(paths) if paths else ""
    places = [str(path.relative_to(common)).removesuffix("/bench.json") for path in paths]
    return [
        brand
        if brand and brands.count(brand) == 1
        else cpu
        if cpus.count(cpu) == 1
        else f"{cpu}, {place}"
        for brand, cpu, place in zip(brands, cpus, places, strict=True)
    ]


def steady(bench: Bench) -> dict[Case, Timing]:
    """The others belong in no ratio."""
    return {case: timing for case, timing in bench.timings.items() if not timing.is_unsteady}


def races(runs: dict[str, Bench], plain: Case) -> list[Race]:
    """Each implementation in the plain case, and then the library in the other shared ones."""
    steadies = {name: steady(bench) for name, bench in runs.items()}

    def timed(case: Case) -> dict[str, Timing]:
        return {name: own[case] for name, own in steadies.items() if case in own}

    names = in_families(n for bench in runs.values() for n in timings_of(bench.timings, plain))
    found = [Race(n, timed(replace(plain, impl=n)), is_variant(n, names)) for n in names]
    others = {
        case
        for bench in runs.values()
        for case in bench.timings
        if (case.kernel, case.precision, case.impl) == (plain.kernel, plain.precision, LIBRARY)
        and replace(case, impl="") != plain
        and len(timed(case)) > 1
    }
    for case in sorted(others, key=lambda c: (c.workload, c.layout, c.points, c.threads)):
        differing = replace(
            case,
            workload="" if case.workload == plain.workload else case.workload,
            points=0 if case.points == plain.points else case.points,
        )
        words = (case_words(differing) or case_words(case)).replace(", ", " and ")
        found.append(Race(f"{LIBRARY} with {words[0].lower()}{words[1:]}", timed(case)))
    return found


def across_machines(benches: Sequence[Bench]) -> Iterator[Across]:
    """For each kernel and precision that several runs timed."""
    cases = [case for bench in benches for case in bench.timings]
    for kernel, precision in product(KERNELS, PRECISIONS):
        plain = plain_case(c for c in cases if c.kernel == kernel and c.precision == precision)
        named = zip(run_names(benches), benches, strict=True)
        runs = {name: bench for name, bench in named if plain and timings_of(bench.timings, plain)}
        if not plain or len(runs) < 2:
            continue
        series = {name: timings_of(bench.timings, plain) for name, bench in runs.items()}
        own = races(runs, plain)
        variants = {race.name for race in own if race.is_variant}
        drawn = {
            run: {name: timing for name, timing in timings.items() if name not in variants}
            for run, timings in series.items()
        }
        title = kernel + precision.aside
        heading = Heading(
            f"Across CPUs: {title}",
            f"{case_words(plain)}. {SPREAD}",
            commands(timings_in(series)),
            files=tuple(str(bench.path) for bench in runs.values()),
        )
        draw = partial(speed.draw_side_by_side, {run: own for run, own in drawn.items() if own})
        yield Across(title, Drawing(drawing_name(plain, "speed-cpus"), heading, draw), series, own)


def scalings(benches: Sequence[Bench]) -> Iterator[Scaling]:
    """Of the cases that a run timed on one thread and on more."""
    for run, bench in zip(run_names(benches), benches, strict=True):
        names = {case.impl for case in bench.timings}
        threaded = [c for c in steady(bench) if c.threads and not is_variant(c.impl, names)]
        for like, cases in group_by(threaded, lambda case: replace(case, threads=0)).items():
            times = {case.threads: bench.timings[case].median for case in cases}
            if 1 in times and len(times) > 1:
                yield Scaling(run, like, {n: times[1] / times[n] for n in sorted(times) if n > 1})
