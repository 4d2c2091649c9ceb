"""Numbers, answers and checks, as the page and the figures say them."""

import math
import re
from collections.abc import Sequence

from .inputs.checks import Check, Example, Total
from .inputs.precisions import Precision
from .inputs.timings import Case
from .kernels.interface import Answer, Kernel, Scene

MOST_NAMED = 8


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more


def amount(value: float) -> str:
    """Three digits, with a short exponent if any."""
    digits, _, exponent = f"{value:.3g}".partition("e")
    return f"{digits}e{int(exponent)}" if exponent else digits


def percent(share: float) -> str:
    """With no exponent. Ten times the whole and more are given as a factor."""
    if 0 < share < 1e-6:
        return "<0.0001%"
    if share >= 9.995:
        return ">1,000,000×" if share > 1e6 else f"{float(f'{share:.3g}'):,.0f}×"
    return f"{100 * share:.3g}%"


def round_length(length: float) -> str:
    """Two digits, rounded down, as one would say them: 65,000 or 8.5 billion."""
    step = 10.0 ** (math.floor(math.log10(length)) - 1)
    length = math.floor(length / step * (1 + 1e-12)) * step
    for power, word in ((12, "trillion"), (9, "billion"), (6, "million")):
        if 10**power <= length < 10 ** (power + 3):
            return f"{length / 10**power:.3g} {word}"
    return f"{length:,.0f}" if 10 <= length < 1e6 else amount(length)


def promise_words(check: Check) -> str:
    meanings = [
        f"{letter} is {meaning}"
        for letter, meaning in check.kernel.bound_letters.items()
        if re.search(rf"(?<![A-Za-z]){letter}\b", check.promise.text)
    ]
    return (
        f"Its promise is “{check.promise.text}”{', where ' * bool(meanings)}{'; '.join(meanings)}."
    )


def point_words(numbers: tuple[float, ...], precision: Precision) -> str:
    return f"({', '.join(map(precision.words, numbers))})"


def answer_words(answer: Answer, kernel: Kernel) -> str:
    return "nonsense" if answer is None else kernel.answer_words(answer)


def due_words(want: Answer, kernel: Kernel, scene: Scene | None) -> str:
    return (scene.due_instead(want) if scene else "") or answer_words(want, kernel)


def example_words(example: Example, check: Check) -> str:
    place = check.kernel.input_words(example.input, check.precision)
    if example.message:
        return example.message + (f"\nThe input was {place}." if example.input else "")
    text = f"At {place} it answers {answer_words(example.got, check.kernel)}, "
    text += f"and {due_words(example.want, check.kernel, check.scene)} is due"
    if example.depth == 0:
        return f"{text} at this tie."
    if example.depth:
        text += f": {amount(example.depth)} deep"
        text += f", where {amount(example.allowed)} is allowed" if example.allowed else ""
    return f"{text}."


def domain_words(check: Check) -> str:
    lattice = check.lattice
    if not lattice or check.domain == "at":
        names = {
            "battery": f"battery {check.battery}",
            "at": "one point",
            "listed": "recorded answers",
        }
        text = names.get(check.domain, f"the {check.domain} check")
    elif lattice.step:
        text = f"a grid of {lattice.width}×{lattice.height}"
    else:
        middle = point_words(lattice.anchor, check.precision)
        text = f"{lattice.width}×{lattice.height} {check.precision.noun}s around {middle}"
    text = f"just one shard of {text}" if check.sweep and check.sweep.is_shard else text
    has_scene = lattice or (check.scene and not check.scene.is_for_lattices_only)
    text = f"{text}, {check.scene}" if has_scene else text
    return f"{text}, with subnormals flushed to zero" if check.is_flushed else text


def count_words(total: Total) -> str:
    counts = ((total.wrong, "wrong"), (total.within_rounding, "within rounding"))
    return ", ".join(f"{count:,} {words}" for count, words in counts if count) or "0 wrong"


def wrong_words(check: Check) -> str:
    total = check.total
    share = f" ({percent(total.wrong / total.points)})" if total.wrong and total.points else ""
    rounded = f", and {total.within_rounding:,} within rounding" if total.within_rounding else ""
    return f"{total.wrong:,} of {plural(total.points, 'point')} wrong{share}{rounded}"


def case_words(case: Case) -> str:
    """Leaves out the name, the precision, and any setting that is blank."""
    parts = [
        f"workload {case.workload}" if case.workload else "",
        plural(case.points, "point") if case.points else "",
        f"{'scene' if case.workload == 'pairs' else 'layout'} {case.layout}" if case.layout else "",
        plural(case.threads, "OpenMP thread") if case.threads else "",
    ]
    text = ", ".join(filter(None, parts))
    return text[:1].upper() + text[1:]
