"""The frame of every figure: a title, a note, the plots, and the command that reproduces it.

Lengths are in inches, and are set outright: automatic layout would draw each figure twice.
"""

import io
import logging
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

import matplotlib as mpl
from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font
from PIL import Image, PngImagePlugin

from ..owned import SOFTWARE
from .palette import GRID, INK, QUIET

DPI = 160
NARROW, WIDE = 6.0, 12.0
MARGIN = 0.18
LEGEND_ROW = 0.22
MOST_COMMAND_LINES = 6

# Used for the letters that Matplotlib's own font lacks, where they are installed.
SPARE_FONTS = ("Noto Sans CJK JP", "Noto Sans", "WenQuanYi Zen Hei", "Droid Sans Fallback")


@dataclass(frozen=True)
class Heading:
    title: str
    note: str
    commands: tuple[str, ...]  # of the runs that it is drawn from
    files: tuple[str, ...] = ()  # their results, if no one machine can repeat those runs
    is_for_phone: bool = False  # then it is never wide

    @property
    def command(self) -> str:
        return "; ".join(self.commands)


@cache
def spare_fonts() -> list[str]:
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return [name for name in SPARE_FONTS if name in installed]


@cache
def letters(family: str) -> frozenset[int]:
    fonts = (FT2Font(font_manager.findfont(name)) for name in (family, *spare_fonts()))
    return frozenset(code for font in fonts for code in font.get_charmap())


def drawable(text: str, family: str = "DejaVu Sans") -> str:
    """A letter that no font has is spelled by its code, rather than drawn as an empty box."""
    known = letters(family)
    return "".join(c if ord(c) in known else c.encode("unicode_escape").decode() for c in text)


def label(name: str, most: int = 26) -> str:
    """A name that fits an axis or a legend. The end of a path says the most."""
    name = drawable(name)
    name = name if len(name) <= most else f"…{name[1 - most :]}"
    return f" {name}" if name.startswith("_") else name  # legends drop a leading underscore


def is_worth_logging(record: logging.LogRecord) -> bool:
    """Matplotlib 3.11 warns when a font lacks a weight, and most of the spare fonts have one."""
    return "Failed to find font weight" not in str(record.msg)


def use_style() -> None:
    """Also undoes the user's matplotlibrc. No text is ever read as TeX."""
    logging.getLogger(font_manager.__name__).addFilter(is_worth_logging)
    mpl.rcdefaults()
    mpl.rc("text", parse_math=False, color=INK)
    mpl.rc("font", family=["DejaVu Sans", *spare_fonts()], size=10)
    mpl.rc("axes", edgecolor=QUIET, labelcolor=INK, linewidth=0.7, axisbelow=True, titlesize=10)
    mpl.rc("xtick", color=QUIET, labelsize=9)
    mpl.rc("ytick", color=QUIET, labelsize=9)
    mpl.rc("grid", color=GRID)
    mpl.rc("legend", frameon=False, fontsize=9)


def wrap(text: str, width: float, letter_width: float, most_lines: int) -> list[str]:
    """No line ends within a pair of numbers, or between a flag and its value."""
    columns = int((width - 2 * MARGIN) / letter_width)
    glued = re.sub(r"(\([^ ()]+,|--[a-z]+) (?!--)", "\\1\u00a0", text)
    lines = textwrap.wrap(glued, columns, break_on_hyphens=False, max_lines=most_lines)
    return [line.replace("\u00a0", " ") for line in lines]


class Sheet:
    """Places are measured from the top left corner of the body, which lies below the note."""

    def __init__(self, heading: Heading, width: float, body: float, legend_rows: int = 0) -> None:
        title = wrap(drawable(heading.title), width, 0.108, 3)
        # Digits are wider than the average letter, and a double has many.
        is_numeric = re.search(r"[0-9.]{15}", heading.note)
        note = wrap(
            drawable(heading.note), width, 0.082 if is_numeric else 0.074, 6 + 2 * bool(is_numeric)
        )
        mono = "DejaVu Sans Mono"
        command = wrap(drawable(heading.command, mono), width, 0.0635, MOST_COMMAND_LINES)
        note_top = MARGIN + 0.22 * len(title) + 0.04
        self.top = note_top + 0.18 * len(note) + 0.14
        self.legend_top = self.top + body
        command_top = self.legend_top + LEGEND_ROW * legend_rows + 0.1
        self.width, self.height = width, command_top + 0.14 * len(command) + MARGIN * 0.7
        self.figure = Figure(figsize=(self.width, self.height), dpi=DPI)
        self.write(title, MARGIN, 12, INK, weight="bold")
        self.write(note, note_top, 9.5, QUIET)
        self.write(command, command_top, 7.5, QUIET, family=mono)

    def write(
        self,
        lines: list[str],
        top: float,
        size: float,
        colour: str,
        weight: str = "normal",
        family: str = "DejaVu Sans",
    ) -> None:
        self.figure.text(
            MARGIN / self.width,
            1 - top / self.height,
            "\n".join(lines),
            size=size,
            color=colour,
            weight=weight,
            family=[family, *spare_fonts()],
            verticalalignment="top",
            linespacing=1.3,
        )

    def axes(
        self, left: float, top: float, width: float, height: float, *, polar: bool = False
    ) -> Axes:
        bottom = self.height - self.top - top - height
        box = (left / self.width, bottom / self.height, width / self.width, height / self.height)
        return self.figure.add_axes(box, polar=polar)

    def legend(self, entries: Sequence[tuple[Artist, str]], columns: int) -> None:
        self.figure.legend(
            [handle for handle, _ in entries],
            [text for _, text in entries],
            loc="upper center",
            bbox_to_anchor=(0.5, 1 - self.legend_top / self.height),
            ncol=columns,
            borderaxespad=0,
            borderpad=0.1,
            columnspacing=1.4,
            handlelength=1.4,
            handletextpad=0.5,
        )


def rows_for(entries: int, columns: int) -> int:
    return -(-entries // columns)


@dataclass(frozen=True)
class Drawing:
    """A figure that is yet to be drawn. It can be sent to another process."""

    name: str
    heading: Heading
    draw: Callable[[Heading], Sheet]

    @property
    def for_phone(self) -> "Drawing":
        return replace(self, heading=replace(self.heading, is_for_phone=True))

    @property
    def bare(self) -> "Drawing":
        """As small as it can be, for a page that sets its words beside it."""
        return replace(self, heading=Heading("", "", (), is_for_phone=True))

    def png(self) -> bytes:
        use_style()
        canvas = FigureCanvasAgg(self.draw(self.heading).figure)
        pixels, size = canvas.print_to_buffer()  # type: ignore[no-untyped-call]
        # A palette takes a third of the bytes. This method keeps rare colours, such as one pixel's.
        image = Image.frombytes("RGBA", size, pixels).convert("RGB")
        image = image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        notes = PngImagePlugin.PngInfo()
        notes.add_text("Software", SOFTWARE)
        notes.add_itxt("Title", self.heading.title)
        notes.add_itxt("Source", self.heading.command)
        file = io.BytesIO()
        image.save(file, "PNG", pnginfo=notes)
        return file.getvalue()
