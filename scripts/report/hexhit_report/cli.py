"""The command line."""

import argparse
import math
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NoReturn

from . import owned
from .baseline import compare
from .inputs.files import InputError, printable
from .inputs.folders import read_results
from .output import write_report
from .report import Report, make_report

PROGRAM = "hexhit-report"
EXIT_SLOWER, EXIT_BAD_INPUT, EXIT_INTERRUPTED = 1, 2, 130

DESCRIPTION = """\
Turns the folders that hexhit-verify and hexhit-bench write with --out into one
page that works offline, OUT/index.html, and its figures, OUT/figures/*.png."""

EPILOG = """\
examples:
  hexhit-verify hex --size 32 --grid 1920x1080 --impl rough --out screen
  hexhit-report screen                    writes screen/index.html
  hexhit-report results/* --out machines  sets machines side by side
  hexhit-report new --baseline old --max-slowdown 10

exit status: 0 the report is written, whatever its verdict; 1 slower than the
baseline; 2 bad arguments or input, or a file in the way that is not hexhit's."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {PROGRAM} --help)")


def percentage(text: str) -> float:
    value = float(text.removesuffix("%"))
    if not 0 <= value < math.inf:
        raise ValueError(text)
    return value


def folder(text: str) -> Path:
    """An unset shell variable must not stand for the current folder."""
    if not text:
        raise ValueError(text)
    return Path(text)


def parse_arguments(words: Sequence[str] | None) -> argparse.Namespace:
    parser = Parser(
        prog=PROGRAM,
        description=DESCRIPTION,
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("places", metavar="DIR", type=folder, nargs="+", help="results, or a folder of them")
    add("--out", metavar="DIR", type=folder, help="default: DIR if there is one, else ./report")
    add("--baseline", metavar="DIR", type=folder, help="the timings to compare with")
    add("--max-slowdown", metavar="PCT", type=percentage, help="exit 1 beyond this and the noise")
    arguments = parser.parse_intermixed_args(words)
    if (arguments.baseline is None) != (arguments.max_slowdown is None):
        parser.error("--baseline and --max-slowdown go together")
    return arguments


def say(text: str, *, is_notice: bool = False) -> None:
    stream = sys.stderr if is_notice else sys.stdout
    line = printable(f"{PROGRAM}: {text}" if is_notice else text, keep="" if is_notice else "\n")
    print(line.encode(stream.encoding, "backslashreplace").decode(stream.encoding), file=stream)


def without_strays(places: list[Path]) -> list[Path]:
    """`results/*` may take in a README beside the folders."""
    return [place for place in places if not place.is_file() or place.suffix == ".json"] or places


def default_folder(places: list[Path]) -> Path:
    is_one_folder = len(places) == 1 and places[0].is_dir()
    return places[0] if is_one_folder else Path("report")


def intended_folder(words: Sequence[str] | None) -> Path | None:
    """Where the report would go, as far as even arguments that are refused tell."""
    parser = Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("places", nargs="*")
    for flag in ("--out", "--baseline", "--max-slowdown"):
        parser.add_argument(flag, nargs="?", const="")
    given, rest = parser.parse_known_args(words)
    if given.out is not None:
        return Path(given.out) if given.out else None
    # A word that names no result may be the value of an unknown flag, or a misspelt folder.
    paths = [Path(word) for word in (*given.places, *rest) if word and word[0] != "-"]
    is_plain = len(paths) > 1 and not any(word.startswith("-") for word in rest)
    places = [path for path in paths if is_plain or os.path.lexists(path) or path.suffix == ".json"]
    return default_folder(without_strays(places)) if places else None


@contextmanager
def claimed(out: Path) -> Iterator[None]:
    """Unless a new report is written, the earlier one is moved aside."""
    with owned.locked(out):
        try:
            yield
        except (Exception, KeyboardInterrupt) as cause:
            try:
                owned.set_aside(out, owned.report_files(out))
            except OSError as error:
                raise InputError(f"{cause}; and the earlier report stays: {error}") from cause
            raise


def make(arguments: argparse.Namespace) -> tuple[Report, Path]:
    """Writes the report, and returns it with the path of its page."""
    places = without_strays(arguments.places)
    for stray in (place for place in arguments.places if place not in places):
        say(f"{stray} is passed over: it is neither a folder nor a .json file", is_notice=True)
    results = read_results(places)
    baseline = read_results([arguments.baseline]).benches if arguments.baseline else []
    comparison = None
    if arguments.baseline:
        comparison = compare(baseline, results.benches, arguments.max_slowdown)
    report = make_report(results, baseline, comparison)
    return report, write_report(report, arguments.out or default_folder(places))


def run(words: Sequence[str] | None) -> int:
    out = intended_folder(words)
    with claimed(out) if out else nullcontext():
        report, page = make(parse_arguments(words))
    verdict = report.verdict
    for warning in verdict.warnings:
        say(f"warning: {warning}", is_notice=True)
    say(f"{verdict.word}. {verdict.summary}")
    for line in (*verdict.answers, *verdict.problems, *verdict.notes):
        say(line)
    say(f"The report is {page}")
    comparison = report.comparison
    return EXIT_SLOWER if comparison and (comparison.slowdowns or comparison.lost) else 0


def main(words: Sequence[str] | None = None) -> int:
    try:
        return run(words)
    except (InputError, OSError) as error:
        say(str(error), is_notice=True)
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
