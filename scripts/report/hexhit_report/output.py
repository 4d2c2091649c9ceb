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
from .inputs.timings import in_families
from .report import Report
from .verdict import comparison_words, signed_percent

MOST_WORKERS = 8


@dataclass(frozen=True)
class Picture:
    address: str
    width: int
    height: int
    is_wide: bool


def picture(png: bytes) -> Picture:
    width, height = Image.open(io.BytesIO(png)).size
    address = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return Picture(address, width, height, is_wide=width > NARROW * DPI)


def draw_all(figures: Sequence[Drawing]) -> dict[str, bytes]:
    workers = min(len(figures) // 2, os.cpu_count() or 1, MOST_WORKERS)
    names = [figure.name for figure in figures]
    if workers < 2:
        return dict(zip(names, map(Drawing.png, figures), strict=True))
    with ProcessPoolExecutor(workers) as pool:
        return dict(zip(names, pool.map(Drawing.png, figures), strict=True))


def render_page(report: Report, pngs: dict[str, bytes], *, has_explorer: bool) -> str:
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
        wrong_words=words.wrong_words,
        comparison_words=comparison_words,
        signed_percent=signed_percent,
        in_families=in_families,
        shell_words=shlex.join,
    )
    environment.globals["pictures"] = {name: picture(png) for name, png in pngs.items()}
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
        pngs = draw_all(report.figures)
        text = render_page(report, pngs, has_explorer=(folder / "explorer.html").is_file())
        # Those of an earlier report would pass for this one's.
        for stale in set(owned.ours_in(folder, "figures/*.png")).difference(paths.values()):
            stale.unlink()
        owned.write({paths[name]: png for name, png in pngs.items()} | {page: text.encode()})
    return page
