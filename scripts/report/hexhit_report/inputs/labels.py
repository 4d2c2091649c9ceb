"""Gives different code different names, so that its counts are never added up."""

import os
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from .checks import Check, Run, Total
from .files import printable

Owner = tuple[Hashable, ...]  # a machine, a kernel and a name
Code = tuple[str, Path | None]  # a fingerprint, and the run where that is not enough


def owner(run: Run, total: Total) -> Owner:
    return run.machine, total.kernel, total.impl


def unsettled(runs: Sequence[Run]) -> set[Owner]:
    """Those that may have changed between runs under one fingerprint, which covers neither the
    files that code imports nor the program that a command starts."""
    digests = defaultdict(set)
    found = set()
    for run in runs:
        for check in (check for check in run.checks if check.sweep and check.total.checks):
            question = check.fingerprint, check.command, check.call, run.shard
            digests[owner(run, check.total), question].add(check.digest)
            if " --exec " in check.command and not run.shard:
                found.add(owner(run, check.total))
    return found | {name for (name, _), own in digests.items() if len(own) > 1}


def spelling(check: Check) -> str:
    """The name, with the function or expression that was asked for."""
    name = check.total.impl
    if " --expr " in check.command:
        return f"{name} {check.expression}"
    function = re.search(r" --impl '?[^ ']*[.]\w+(:[\w.:$]+)", check.command)
    return name + function[1] if function and not name.endswith(function[1]) else name


def places(runs: Sequence[Run]) -> list[str]:
    """What differs in their paths."""
    paths = [run.path.resolve() for run in runs]
    common = os.path.commonpath([path.parent for path in paths])
    return [printable(str(p.relative_to(common)).removesuffix("/verify.json")) for p in paths]


def labels(firsts: Sequence[tuple[Run, Check]]) -> Iterator[str]:
    """For each, the shortest name that no other has."""
    choices = [
        (name, f"{name} ({place})", f"{name} ({place}, {check.fingerprint[:8]})")
        for (_, check), place in zip(firsts, places([run for run, _ in firsts]), strict=True)
        for name in [spelling(check)]
    ]
    for own in choices:
        others = {name for other in choices if other is not own for name in other}
        yield next((name for name in own if name not in others), own[-1])


def told_apart(runs: Sequence[Run]) -> list[Run]:
    by_run = unsettled(runs)

    def code(run: Run, total: Total, fingerprint: str) -> Code:
        return fingerprint, run.path if owner(run, total) in by_run else None

    firsts: dict[Owner, dict[Code, tuple[Run, Check]]] = defaultdict(dict)
    for run in runs:
        for check in run.checks:
            own = firsts[owner(run, check.total)]
            own.setdefault(code(run, check.total, check.fingerprint), (run, check))
    names = {
        (name, key): label
        for name, own in firsts.items()
        if len(own) > 1
        for key, label in zip(own, labels([*own.values()]), strict=True)
    }

    def renamed(run: Run, total: Total, fingerprint: str = "") -> Total:
        key = owner(run, total), code(run, total, fingerprint)
        return replace(total, impl=names.get(key, total.impl))

    def with_names(run: Run) -> Run:
        checks = tuple(replace(c, total=renamed(run, c.total, c.fingerprint)) for c in run.checks)
        totals = [renamed(run, t) for t in run.totals] if run.level else [c.total for c in checks]
        return replace(run, checks=checks, totals=tuple(totals))

    return [with_names(run) for run in runs]
