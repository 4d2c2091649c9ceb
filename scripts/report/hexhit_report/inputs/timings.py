"""bench.json, which is in Google Benchmark's format."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from ..kernels import KERNELS
from .files import InputError, Node, check_format, parse_json
from .machine import Machine, read_machine
from .precisions import F32, PRECISIONS, Precision

ISAS = ("scalar", "sse2", "avx2", "avx512", "neon")
PEERS = (
    "textbook",
    "autovec",
    "autovec-double",
    "cglm",
    "box2d",
    "chipmunk",
    "copy",
    "grid",
    "nanoflann",
)
NANOSECONDS = {"ns": 1, "us": 1e3, "ms": 1e6, "s": 1e9}
SUFFIXES = {precision.suffix: precision for precision in PRECISIONS}

NAME = re.compile(
    rf"(?P<kernel>{'|'.join(KERNELS)})(?P<suffix>{'|'.join(SUFFIXES)})"
    r"/(?P<impl>[^/]+)/(?P<workload>[^/]+)/(?P<points>[1-9][0-9]{0,17})"
    r"(?:/(?!real_time)(?P<layout>[^/:]+))?(?P<settings>/.*)?"
)


def split_isa(impl: str) -> tuple[str, str]:
    """For "exact-avx2", "exact" and "avx2". The second is empty unless the name ends in one."""
    family, _, isa = impl.rpartition("-")
    return (family, isa) if family and isa in ISAS else (impl, "")


def is_variant(impl: str, among: Container[str]) -> bool:
    """Where there is "exact", "exact-sse2" and the others would only crowd a figure or a table."""
    family, isa = split_isa(impl)
    return bool(isa) and family in among


def in_families(names: Iterable[str]) -> list[str]:
    """The same order everywhere, with "exact" first, and each variant after its family."""

    def key(name: str) -> tuple[bool, str, int]:
        family, isa = split_isa(name)
        return family != "exact", family, ("", *ISAS).index(isa)

    return sorted(set(names), key=key)


@dataclass(frozen=True)
class Case:
    kernel: str
    impl: str
    workload: str
    points: int
    layout: str = ""  # or the scene of a search for all pairs; empty for the default
    threads: int = 0  # 0 where OpenMP is not used at all
    precision: Precision = F32

    @property
    def is_peer(self) -> bool:
        """Code that is not hexhit's, and so does not change from one commit to the next."""
        return split_isa(self.impl)[0] in PEERS

    @property
    def is_users(self) -> bool:
        """Only a file's name has a dot. Such code is timed in another process."""
        return "." in self.impl

    def __str__(self) -> str:
        threads = f"threads:{self.threads}" if self.threads else ""
        kernel = self.kernel + self.precision.suffix
        parts = (kernel, self.impl, self.workload, str(self.points), self.layout, threads)
        return "/".join(filter(None, parts))


@dataclass(frozen=True)
class Timing:
    times: tuple[float, ...]  # ns per point, of each repetition
    waiting: tuple[float, ...]  # real time over CPU time: above 1 when other programs took the core
    bytes: float  # of the working set; 0 if it is not stated
    wrong_share: float | None  # of the points that were timed
    boundary_wrong_share: float | None  # of as many that are nearest to a boundary
    command: str  # of its run; empty if it is not stated
    pairs: float | None = None  # that a search for all pairs found
    boundary_max_depth: float | None = None  # of the errors that boundary_wrong_share counts
    is_unsteady: bool = False  # even when it was timed again, so that it belongs in no ratio

    @property
    def median(self) -> float:
        return median(self.times)

    @property
    def best(self) -> float:
        return min(self.times)


@dataclass(frozen=True)
class Bench:
    path: Path
    machine: Machine
    date: str  # empty if it is not stated
    timings: dict[Case, Timing]  # empty if the run was emulated
    refused: dict[Case, str]  # the cases that were not timed, and why
    load: float | None = None  # the cores that other programs kept busy, if that was too many
    governor: str = ""  # of the frequency, if it scales that

    activity = "timed"


def read_case(node: Node) -> Case:
    name = node["run_name"] or node["name"]
    match = NAME.fullmatch(name.text())
    if not match:
        name.refuse("of the form KERNEL/IMPL/WORKLOAD/N")
    threads = re.search(r"/threads:([1-9][0-9]{0,5})", match["settings"] or "")
    return Case(
        kernel=match["kernel"],
        impl=match["impl"],
        workload=match["workload"],
        points=int(match["points"]),
        layout=match["layout"] or "",
        threads=int(threads[1]) if threads else 0,
        precision=SUFFIXES[match["suffix"]],
    )


def time_per_point(row: Node, points: int) -> float:
    if row["items_per_second"]:
        return 1e9 / row["items_per_second"].number(1e-9)
    unit = NANOSECONDS[row["time_unit"].choice(tuple(NANOSECONDS))]
    return row["real_time"].number(1e-12) * unit / points


def read_timing(rows: list[Node], points: int, command: str) -> Timing:
    """With --benchmark_report_aggregates_only, the median stands in for the repetitions."""
    repetitions = [row for row in rows if not row["aggregate_name"]]
    rows = repetitions or [row for row in rows if row["aggregate_name"].text() == "median"] or rows

    def waiting(row: Node) -> float:
        cpu_time = row["cpu_time"].number(0)
        return max(row["real_time"].number(0) / cpu_time, 1) if cpu_time else 1

    def counter(key: str) -> float | None:
        return rows[0][key].number(0) if rows[0][key] else None

    return Timing(
        times=tuple(time_per_point(row, points) for row in rows),
        waiting=tuple(map(waiting, rows)),
        bytes=counter("bytes") or 0,
        wrong_share=counter("wrong_share"),
        boundary_wrong_share=counter("boundary_wrong_share"),
        command=command,
        pairs=counter("pairs"),
        boundary_max_depth=counter("boundary_max_depth"),
        is_unsteady=bool(counter("unsteady")),
    )


def read_bench(root: Node) -> Bench:
    context = root["context"]
    for version in (root["format"], context["hexhit_format"]):
        check_format(version.otherwise(1))
    if not context["hexhit_machine"]:
        raise InputError(f"{root.path} is not from hexhit-bench: it does not describe its machine")
    command = context["hexhit_command"].otherwise("").text()
    machine = read_machine(parse_json(context["hexhit_machine"].text(keep="\n"), root.path))
    conditions = parse_json(context["hexhit_conditions"].otherwise("{}").text(), root.path)
    rows: dict[Case, list[Node]] = {}
    refused = {}
    for row in root["benchmarks"]:
        if row["error_occurred"].flag() or row["skipped"].flag():
            message = row["error_message"] or row["skip_message"]
            refused[read_case(row)] = message.otherwise("no reason is given").text(keep="\n\t")
        else:
            rows.setdefault(read_case(row), []).append(row)
    timed = [case for case in rows if case not in refused and not machine.emulated]
    return Bench(
        path=root.path,
        machine=machine,
        date=context["date"].day(),
        timings={case: read_timing(rows[case], case.points, command) for case in timed},
        refused=refused,
        load=conditions["load"].number(0) if conditions["loaded"].flag() else None,
        governor=conditions["governor"].text() if conditions["frequency_scaling"].flag() else "",
    )
