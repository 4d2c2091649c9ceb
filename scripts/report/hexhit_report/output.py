"""Draws the figures, and writes them and the page."""

import base64
import io
import os
import shlex
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import jinja2
from PIL import Image

from . import owned, words
from .figures.sheet import DPI, NARROW, Drawing
from .inputs.files import InputError, printable
from .kernels import kernel_named
from .report import Report
from .verdict import comparison_words, signed_percent

MOST_WORKERS = 8


@dataclass(frozen=True)
class Picture:
    png: bytes
    width: int
    height: int
    for_phone: "Picture | None"  # if it is wide

    @property
    def address(self) -> str:
        return f"data:image/png;base64,{base64.b64encode(self.png).decode()}"


def draw(figure: Drawing) -> Picture:
    png = figure.png()
    width, height = Image.open(io.BytesIO(png)).size
    is_wide = width > NARROW * DPI and not figure.heading.is_for_phone
    return Picture(png, width, height, draw(figure.for_phone) if is_wide else None)


def draw_all(figures: Sequence[Drawing]) -> dict[str, Picture]:
    workers = min(len(figures) // 2, os.cpu_count() or 1, MOST_WORKERS)
    names = [figure.name for figure in figures]
    if workers < 2:
        return dict(zip(names, map(draw, figures), strict=True))
    with ProcessPoolExecutor(workers) as pool:
        return dict(zip(names, pool.map(draw, figures), strict=True))


def redrawing(figure: Drawing) -> str:
    """Lines for a shell. Each runs even if the one before it finds a failure."""
    heading, folder = figure.heading, f"redrawn/{figure.name}"
    if heading.files:
        return shlex.join(["hexhit-report", *heading.files, "--out", folder])
    runs = [f"{line} --out {folder}/{n}" for n, line in enumerate(heading.commands, 1)]
    return "\n".join([*runs, f"hexhit-report {folder}"]) if runs else ""


def render_page(report: Report, pictures: dict[str, Picture], *, has_explorer: bool) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        amount=words.amount,
        percent=words.percent,
        plural=words.plural,
        grouped="{:,}".format,
        case_words=words.case_words,
        domain_words=words.domain_words,
        example_words=words.example_words,
        promise_words=words.promise_words,
        redrawing=redrawing,
        wrong_words=words.wrong_words,
        comparison_words=comparison_words,
        signed_percent=signed_percent,
        shell_words=shlex.join,
    )
    lead = draw(report.lead[0].bare) if report.lead else None
    environment.globals.update(pictures=pictures, lead_picture=lead, kernel_named=kernel_named)
    page = environment.get_template("index.html").render(report=report, has_explorer=has_explorer)
    return printable(page, keep="\n\t")  # a path need not be UTF-8


def write_report(report: Report, folder: Path) -> Path:
    """Returns the page's path."""
    page = folder / "index.html"
    paths = {figure.name: folder / "figures" / f"{figure.name}.png" for figure in report.figures}
    owned.check_replaceable([page, *paths.values()])
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {error.filename}: {error.strerror}") from error
    with owned.locked(folder):
        pictures = draw_all(report.figures)
        text = render_page(report, pictures, has_explorer=(folder / "explorer.html").is_file())
        # Those of an earlier report would pass for this one's.
        for stale in set(owned.ours_in(folder, "figures/*.png")).difference(paths.values()):
            stale.unlink()
        pngs = {paths[name]: picture.png for name, picture in pictures.items()}
        owned.write(pngs | {page: text.encode()})
    return page
