"""Whether a run is slower than its baseline by more than a limit, and by more than the noise.

Noise only adds time, so the fastest repetitions are compared. Two runs of one build still differ
in four ways, and each is allowed for.
- Other programs take the core. That shows as real time that is not CPU time.
- The whole machine drifts. The peers, whose code does not change, measure that.
- A case changes for a whole run, as when its arrays land on other pages. The greatest change of a
  peer, and the scatter of all the changes, measure that.
- A case varies between its repetitions.
"""

import math
from dataclasses import dataclass, replace
from statistics import median

from .inputs.files import InputError
from .inputs.timings import Bench, Case, Timing

# Clock speed and a busy sibling thread explain this much drift. No more is believed, or a flag that
# slows the peers too would hide.
MOST_DRIFT = 1.35

DEVIATIONS_PER_MAD = 1.4826  # of a normal distribution
LEAST_SCATTERED = 8  # cases, for their scatter to mean something
LEAST_REPETITIONS = 3  # for their spread to mean something
UNKNOWN_NOISE = 1.25  # what stands in for either


@dataclass(frozen=True)
class Change:
    case: Case
    before: Timing
    after: Timing
    ratio: float  # of the best times, less the machine's drift
    noise: float  # the greatest ratio that chance explains


@dataclass(frozen=True)
class Comparison:
    limit: float  # in percent
    peers: float  # their median ratio
    drift: float  # as much of that as is believed
    changes: list[Change]  # the greatest first
    lost: list[Case]  # timed in the baseline, and refused now
    absent: list[Case]  # timed in the baseline, and not run now
    added: list[Case]  # timed now, and not in the baseline

    @property
    def slowdowns(self) -> list[Change]:
        return [c for c in self.changes if c.ratio > max(1 + self.limit / 100, c.noise)]

    @property
    def undecided(self) -> list[Change]:
        """Not shown to be slower, though the noise leaves room for more than the limit."""
        slow = {change.case for change in self.slowdowns}
        return [
            change
            for change in self.changes
            if change.case not in slow
            and (
                change.ratio * change.noise > 1 + self.limit / 100
                or change.before.is_unsteady
                or change.after.is_unsteady
            )
        ]

    @property
    def usual_noise(self) -> float:
        return median(change.noise for change in self.changes)


def all_timings(benches: list[Bench], role: str) -> dict[Case, Timing]:
    """The runs of one machine are pooled, and the first to have a case speaks for it."""
    if not benches:
        raise InputError(f"--baseline compares timings, and {role} has no bench.json")
    for bench in benches:
        if bench.machine.emulated:
            raise InputError(f"{bench.path} is from an emulator: its timings mean nothing")
        if bench.machine != benches[0].machine:
            raise InputError(
                f"--baseline compares two builds, but {benches[0].path} and {bench.path} are of "
                "different machines or builds: name one of them"
            )
    runs = [less_waiting(bench.timings) for bench in reversed(benches)]
    return {case: timing for timings in runs for case, timing in timings.items()}


def less_waiting(timings: dict[Case, Timing]) -> dict[Case, Timing]:
    """A wait is forgiven as far as the peers waited too: a longer one is the code's own doing."""
    peers = [timing for case, timing in timings.items() if case.is_peer and not case.threads]
    most = max((wait for timing in peers for wait in timing.waiting), default=1)
    usual = median([min(timing.waiting) for timing in peers] or [1])

    def forgiven(case: Case, timing: Timing) -> Timing:
        # A user's code always seems to wait, as its CPU time is that of another process.
        limit = usual if case.is_users else most
        pairs = zip(timing.times, timing.waiting, strict=True)
        return replace(timing, times=tuple(time / min(wait, limit) for time, wait in pairs))

    return {case: forgiven(case, timing) for case, timing in timings.items()}


def scatter(ratios: list[float]) -> float:
    if len(ratios) < LEAST_SCATTERED:
        return UNKNOWN_NOISE
    logs = [math.log(ratio) for ratio in ratios]
    middle = median(logs)
    deviation = DEVIATIONS_PER_MAD * median(abs(log - middle) for log in logs)
    # Four deviations, and more where few cases leave the deviation itself in doubt.
    return math.exp((4 + 50 / len(logs)) * deviation)


def noise_between_runs(ratios: dict[Case, float], *, threaded: bool) -> float:
    """Threaded cases are far less steady than the rest, so each kind has a noise of its own."""
    alike = {case: ratio for case, ratio in ratios.items() if (case.threads > 1) == threaded}
    peers = [ratio for case, ratio in alike.items() if case.is_peer]
    middle = median(peers or [1])
    strays = [max(ratio / middle, middle / ratio) for ratio in peers]
    return max([scatter(list(alike.values())), *strays])


def spread(timing: Timing) -> float:
    is_known = len(timing.times) >= LEAST_REPETITIONS
    return timing.median / timing.best if is_known else math.sqrt(UNKNOWN_NOISE)


def compare(baseline: list[Bench], current: list[Bench], limit: float) -> Comparison:
    old, new = (
        all_timings(baseline, "the baseline"),
        all_timings(current, "what it is compared with"),
    )
    pairs = {case: (old[case], new[case]) for case in new if case in old}
    if all(case.is_peer for case in pairs):
        raise InputError(
            f"{baseline[0].path} and {current[0].path} time no implementation in common"
        )
    ratios = {case: after.best / before.best for case, (before, after) in pairs.items()}
    peers = median([ratio for case, ratio in ratios.items() if case.is_peer] or [1])
    # A machine that seems faster is no evidence against code that took the same time.
    drift = min(max(peers, 1), MOST_DRIFT)
    noises = {kind: noise_between_runs(ratios, threaded=kind) for kind in (False, True)}
    changes = [
        Change(
            case,
            *pair,
            ratios[case] / drift,
            noises[case.threads > 1] * math.prod(map(spread, pair)),
        )
        for case, pair in pairs.items()
        if not case.is_peer
    ]
    changes.sort(key=lambda change: change.ratio, reverse=True)
    lost = [case for bench in current for case in bench.refused if case in old]
    absent = [case for case in old if case not in new and case not in lost and not case.is_peer]
    added = [case for case in new if case not in old and not case.is_peer]
    return Comparison(limit, peers, drift, changes, lost, absent, added)
