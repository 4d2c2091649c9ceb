"""verify.json."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..kernels import KERNELS, kernel_named
from ..kernels.interface import Answer, Kernel, Scene
from .files import Node, check_format
from .lattices import Lattice, read_lattice
from .machine import Machine, read_machine
from .precisions import PRECISIONS, Precision, read_precision

# From the least grave to the gravest.
STATUSES = ("skip", "pass", "specimen", "fail", "error")


@dataclass(frozen=True)
class Example:
    """A wrong answer, or with a message some other fault."""

    input: tuple[float, ...]
    got: Answer
    want: Answer
    depth: float | None
    allowed: float | None
    message: str
    replay: str


@dataclass(frozen=True)
class Cause:
    id: str
    message: str
    fix: str
    flags: tuple[str, ...]  # of a convention: those to add,
    without: tuple[str, ...]  # those to leave out,
    command: str  # and the command that passes
    example: Example | None


@dataclass(frozen=True)
class Promise:
    """A depth of `relative` times the inputs' size, plus `absolute`, for inputs up to `reach`."""

    kind: str
    text: str
    relative: float
    absolute: float
    reach: float


@dataclass(frozen=True)
class Total:
    """Sums over some checks of one implementation, in one precision."""

    kernel: str
    impl: str  # after "[name]" for a check of a project file, which keeps the sections apart
    given: str  # that name as it was read: `impl` gains more where different code shares it
    precision: Precision
    status: str
    reason: str  # for being skipped
    checks: int
    points: int  # less those that were skipped
    errors: int  # answers that differ from the exact ones: "wrong" in the file
    wrong: int  # those that rounding does not excuse: "beyond" in the file
    max_depth: float
    max_share: float  # of the depth allowed
    is_excused: bool  # it passes only because its failures are known

    @property
    def subject(self) -> tuple[str, str, Precision]:
        """Equal for totals that may be added up."""
        return self.kernel, self.impl, self.precision

    @property
    def name(self) -> str:
        return self.impl + self.precision.aside

    @property
    def within_rounding(self) -> int:
        return max(self.errors - self.wrong, 0)

    @property
    def failed(self) -> bool:
        return self.status in ("fail", "error")

    @property
    def has_failures(self) -> bool:
        """Whether they are known or not."""
        return self.failed or self.is_excused


@dataclass(frozen=True)
class Sweep:
    """One domain of one run, which all its checks share."""

    folder: Path
    number: int
    has_plot: bool
    is_shard: bool

    @property
    def plot_path(self) -> Path:
        return self.folder / "plots" / f"{self.number}.json"


@dataclass(frozen=True, eq=False)
class Check:
    kernel: Kernel
    total: Total
    sweep: Sweep | None
    position: int  # among the checks of its sweep
    scene: Scene | None
    domain: str  # its kind
    battery: int  # its edition, if that is the kind
    battery_range: float  # likewise; 0 for a hostile one, whose few far points leave gaps
    lattice: Lattice | None
    command: str
    built_in: bool
    in_gate: bool
    call: str  # empty for the batch call
    fingerprint: str  # of the user's code
    expression: str  # how that code was called
    promise: Promise
    digest: str
    ties_other: int
    deepest: Example | None
    fault: Example | None  # the error, or the deepest breach of its promise
    causes: tuple[Cause, ...]
    notes: tuple[str, ...]

    @property
    def precision(self) -> Precision:
        return self.total.precision

    @property
    def is_flushed(self) -> bool:
        """Whether it ran while subnormal numbers were flushed to zero."""
        return self.call == "flushed"

    @property
    def has_plot(self) -> bool:
        return bool(self.sweep and self.sweep.has_plot and self.scene)


@dataclass(frozen=True)
class Run:
    path: Path
    machine: Machine
    date: str  # empty in a result of release 0.1
    passed: bool
    error: str  # why the run ended with exit status 2, if it did
    shard: tuple[int, int] | None
    level: str  # of the gate; empty for other runs
    findings: tuple[str, ...]
    checks: tuple[Check, ...]
    totals: tuple[Total, ...]  # the gate's own, which also cover checks that were not kept

    @property
    def activity(self) -> str:
        return f"{self.level} gate" if self.level else "checked"


def optional_text(node: Node) -> str:
    return node.otherwise("").text(keep="\n\t")


def read_scene(kernel: Kernel, layout: Node) -> Scene | None:
    """None for a check that has no one layout."""
    return kernel.read_scene(layout) if layout.value else None


def read_example(node: Node, kernel: Kernel) -> Example | None:
    if not node:
        return None
    return Example(
        input=tuple(part.any_number() for part in node["input"].otherwise([])),
        got=kernel.read_answer(node["got"]) if node["got"] else None,
        want=kernel.read_answer(node["want"]) if node["want"] else None,
        depth=node["depth"].number(0) if node["depth"] else None,
        allowed=node["allowed"].number(0) if node["allowed"] else None,
        message=optional_text(node["message"]),
        replay=optional_text(node["replay"]),
    )


def read_cause(node: Node, kernel: Kernel) -> Cause:
    return Cause(
        id=node["id"].text(),
        message=optional_text(node["message"]),
        fix=optional_text(node["fix"]),
        flags=tuple(flag.text() for flag in node["flags"].otherwise([])),
        without=tuple(flag.text() for flag in node["without"].otherwise([])),
        command=optional_text(node["command"]),
        example=read_example(node["example"], kernel),
    )


def read_total(node: Node, max_depth: Node, precision: Precision) -> Total:
    status = node["status"].choice(STATUSES)

    def count(key: str, most: int = 1 << 63) -> int:
        return node[key].count(most=most) if node[key] or status != "skip" else 0

    section = f"[{node['name'].text()}] " if node["name"] else ""
    points = count("points") - count("skipped", most=count("points"))
    return Total(
        kernel=node["kernel"].choice(KERNELS),
        impl=section + node["impl"].text(),
        given=section + node["impl"].text(),
        precision=precision,
        status=status,
        reason=optional_text(node["reason"]),
        checks=node["checks"].otherwise(int(status != "skip")).count(),
        points=points,
        errors=count("wrong"),
        wrong=count("wrong" if status == "specimen" else "beyond"),
        max_depth=max_depth.number(0),
        max_share=node["max_share"].otherwise(0).number(0),
        is_excused=status == "pass" and bool(node["known_failures"] and node["breach"]),
    )


def read_promise(node: Node) -> Promise:
    return Promise(
        kind=optional_text(node["kind"]),
        text=optional_text(node["text"]),
        relative=node["relative"].otherwise(0).number(0),
        absolute=node["absolute"].otherwise(0).any_number(),
        reach=node["reach"].number(0) if node["reach"] else math.inf,
    )


def read_check(node: Node, sweep: Sweep | None, position: int, *, in_gate: bool) -> Check:
    total = read_total(node, node["max_depth"], read_precision(node["input"]))
    kernel = kernel_named(total.kernel)
    domain = node["domain"]
    return Check(
        kernel=kernel,
        total=total,
        sweep=sweep,
        position=position,
        scene=read_scene(kernel, node["layout"]),
        domain=domain["kind"].text(),
        battery=domain["battery"].otherwise(1).count(least=1),
        battery_range=0 if domain["hostile"].flag() else domain["range"].otherwise(0).number(0),
        lattice=read_lattice(domain, total.precision),
        command=optional_text(node["command"]),
        built_in=node["built_in"].flag(),
        in_gate=in_gate,
        call=optional_text(node["call"]),
        fingerprint=optional_text(node["fingerprint"]),
        expression=node["expression"].otherwise("").text(),
        promise=read_promise(node["promise"]),
        digest=node["digest"].text(),
        ties_other=node["ties_other"].count(),
        deepest=next((read_example(one, kernel) for one in node["examples"]), None),
        fault=read_example(node["error"] or node["breach"], kernel),
        causes=tuple(read_cause(cause, kernel) for cause in node["causes"].otherwise([])),
        notes=tuple(note.text() for note in node["notes"].otherwise([])),
    )


def read_checks(root: Node) -> tuple[Check, ...]:
    has_plots = root["plots"].otherwise(True).flag()
    checks = []
    sizes: dict[Sweep | None, int] = {}
    for node in root["checks"]:
        sweep = (
            Sweep(root.path.parent, node["sweep"].count(), has_plots, bool(root["shard"]))
            if node["sweep"]
            else None
        )
        # The error may have been that they could not be written, or be one section's alone.
        if sweep and root["error"] and not (node["name"] and sweep.plot_path.is_file()):
            sweep = replace(sweep, has_plot=False)
        checks.append(read_check(node, sweep, sizes.get(sweep, 0), in_gate=bool(root["gate"])))
        sizes[sweep] = sizes.get(sweep, 0) + 1
    return tuple(checks)


def read_gate_total(node: Node, precision: Precision, checks: Sequence[Check]) -> Total:
    """A gate's totals have a depth only once it is saved, and has lost most of its checks."""
    total = read_total(node, node["max_depth"].otherwise(0), precision)
    own = [c.total for c in checks if c.total.subject == total.subject]
    return replace(total, max_depth=max(one.max_depth for one in (total, *own)))


def read_run(root: Node) -> Run:
    check_format(root["format"])
    checks = read_checks(root)
    gate = root["gate"]
    findings = [optional_text(finding["message"]) for finding in gate["findings"].otherwise([])]
    findings += [gate["stopped"].text()] if gate["stopped"] else []
    shard = [part.count(least=1) for part in root["shard"].items(2)] if root["shard"] else None
    totals = tuple(
        read_gate_total(one, precision, checks)
        for precision in PRECISIONS
        for one in gate[f"implementations{precision.key_suffix}"].otherwise([])
    )
    return Run(
        path=root.path,
        machine=read_machine(root["machine"]),
        date=root["date"].day(),
        passed=root["passed"].expect(bool, "true or false") and not root["error"],
        error=optional_text(root["error"]),
        shard=(shard[0], shard[1]) if shard else None,
        level=optional_text(gate["level"]),
        findings=tuple(findings),
        checks=checks,
        totals=totals or tuple(check.total for check in checks),
    )
