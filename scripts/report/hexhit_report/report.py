"""Everything that the page shows, with its figures still to be drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .baseline import Comparison
from .error_gallery import comparisons, figures_of
from .figures.sheet import Drawing
from .inputs.checks import Run
from .inputs.folders import Results
from .inputs.machine import Machine
from .inputs.timings import Bench, Case, Timing, in_families
from .names import Names
from .speed_gallery import across_machines, speed_figures, timings_of
from .survey import Implementation, Survey, group_by, plain_case, surveys, timed_name
from .verdict import Verdict, reach_verdict


@dataclass(frozen=True)
class FigureSet:
    anchor: str
    members: list[Implementation]  # they answered alike, and the first is drawn
    figures: list[Drawing]


@dataclass(frozen=True)
class Row:
    name: str
    checked: Implementation | None  # None for one that was only timed
    timing: Timing | None
    anchor: str


@dataclass(frozen=True)
class Chapter:
    anchor: str
    survey: Survey
    rows: list[Row]
    skipped: dict[str, list[str]]  # names, by reason
    timed_case: Case | None
    comparisons: list[Drawing]
    speeds: list[Drawing]
    sets: list[FigureSet]


@dataclass(frozen=True)
class MachineTimings:
    figure: Drawing
    series: dict[str, dict[str, Timing]]


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    sources: dict[Machine, list[Run | Bench]]
    chapters: list[Chapter]
    across: list[MachineTimings]
    comparison: Comparison | None

    @property
    def figures(self) -> list[Drawing]:
        figures = [timings.figure for timings in self.across]
        for chapter in self.chapters:
            figures += chapter.comparisons + chapter.speeds
            figures += [figure for one in chapter.sets for figure in one.figures]
        return figures


def named(figures: Sequence[Drawing], names: Names) -> list[Drawing]:
    return [replace(figure, name=names.claim(figure.name)) for figure in figures]


def figure_sets(survey: Survey, names: Names) -> list[FigureSet]:
    """Failures come first, then the specimens, and those that were never wrong last."""
    checked = [one for one in survey.implementations if one.total.status != "skip"]
    checked.sort(
        key=lambda one: (not one.total.failed, one.total.status != "specimen", not one.total.errors)
    )
    return [
        FigureSet(
            anchor=names.claim(f"{survey.kernel}-{members[0].total.impl}"),
            members=members,
            figures=named(figures_of(members[0]), names),
        )
        for members in group_by(checked, lambda one: one.answers).values()
    ]


def chapter(survey: Survey, names: Names) -> Chapter:
    anchor = names.claim(survey.kernel)
    sets = figure_sets(survey, names)
    anchors = {member.total.impl: one.anchor for one in sets for member in one.members}
    plain = plain_case(survey.timings)
    timings = timings_of(survey.timings, plain) if plain else {}
    rows = [
        Row(name, one, timings.get(timed_name(name)), anchors[name])
        for one in survey.implementations
        if (name := one.total.impl) in anchors
    ]
    listed = {timed_name(row.name) for row in rows}
    rows += [Row(name, None, timings[name], "") for name in in_families(set(timings) - listed)]
    skipped = [one.total for one in survey.implementations if one.total.status == "skip"]
    reasons = group_by(skipped, lambda total: total.reason)
    return Chapter(
        anchor=anchor,
        survey=survey,
        rows=rows,
        skipped={reason: [total.impl for total in own] for reason, own in reasons.items()},
        timed_case=plain,
        comparisons=named(comparisons(survey), names),
        speeds=named(speed_figures(survey), names),
        sets=sets,
    )


def make_report(
    results: Results, baseline: Sequence[Bench] = (), comparison: Comparison | None = None
) -> Report:
    """Reads all the plot data that is needed, so that bad input is met before any output."""
    found = surveys(results)
    names = Names()
    sources: list[Run | Bench] = [*results.runs, *results.benches]
    return Report(
        verdict=reach_verdict(results, found, baseline, comparison),
        sources=group_by(sources, lambda source: source.machine),
        chapters=[chapter(survey, names) for survey in found],
        across=[
            MachineTimings(named([figure], names)[0], series)
            for figure, series in across_machines(results.benches)
        ],
        comparison=comparison,
    )
