"""Depth against distance, and the advice that rests on it."""

import logging
import shutil

import numpy as np
import pytest
from hexhit_report.figures import sheet
from program import checks, record
from samples import editing, figures, plan, write_bench


@pytest.fixture(scope="module")
def made(gate):
    return plan(gate)


def lines_in(figure):
    """By their names in the legend: the sizes, and the depths with NaN in each gap."""
    drawn = figure.draw(figure.heading).figure
    names = [text.get_text() for text in drawn.legends[0].texts]
    lines = [line for line in drawn.axes[0].lines if line.get_linestyle() == "-"]
    return dict(zip(names, lines, strict=False))


def depth_at(line, size):
    sizes, depths = np.log(line.get_xydata()).T
    return np.exp(np.interp(np.log(size), sizes, depths))


def gate_lines(made, name):
    return lines_in(next(figure for figure in made.figures if figure.name == name))


@pytest.mark.parametrize(
    ("name", "size", "dense"),
    [
        ("hex-distance", 1e6, "hex --size 32 --grid 1000x1000 --step 0.125 --from 1000000,1000000"),
        (
            "circle-distance",
            9e7,
            "circle --range 1e8 --points 2000000",
        ),
    ],
)
def test_the_gates_line_agrees_with_a_dense_sweep(made, name, size, dense):
    (line,) = (line for key, line in gate_lines(made, name).items() if key.startswith("simd:"))
    check = checks(f"{dense} --impl simd")["simd"]
    assert 0.5 < depth_at(line, size) / check["max_depth"] < 2


def test_each_line_has_its_own_colour_and_says_why_it_ends(made):
    lines = gate_lines(made, "hex-distance")
    assert len({line.get_color() for line in lines.values()}) == len(lines) > 6
    assert {"simd: its stated reach ends", "fixed: no more errors found"} <= lines.keys()
    assert "simd: the points end" in gate_lines(made, "circle-distance")


@pytest.mark.parametrize("is_released", [False, True])
def test_no_line_crosses_a_gap(tmp_path, is_released):
    """Between this battery's range and its hostile points there is next to nothing."""
    record(tmp_path, "hex --size 32 --battery 1 --points 65536 --hostile --impl simd --impl sqrt")
    if is_released:
        with editing(tmp_path / "plots/0.json") as document:
            del document["sizes"]
    drawn = figures(tmp_path)
    for name in ("hex-distance", "hex-simd-distance"):
        lines = lines_in(drawn[name])
        assert lines
        for line in lines.values():
            assert depth_at(line, 1e4) > 0
            assert np.isnan([depth_at(line, size) for size in (2e5, 1e6)]).all()


def test_rounding_leads_with_its_depths_and_a_mistake_with_its_shape(results):
    (chapter,) = plan(results / "tile").chapters
    leads = {one.total.impl: one.figures[0].name for one in chapter.sets if one.figures}
    assert (leads["simd"], leads["rough"]) == ("hex-simd-distance", "hex-rough-folded")


def test_the_advice_names_the_exact_the_fastest_and_how_far_each_goes(gate, made, tmp_path):
    times = {"exact": 2, "simd": 1, "simd-sse2": 0.5, "rough": 0.1, "copy": 0.1, "fixed": 4}
    timed = {f"hex/{name}/random/8": [time] for name, time in times.items()}
    (machine,) = made.sources
    advice = plan(gate, write_bench(tmp_path, timed, **vars(machine))).chapters[0].advice
    floats = {name: own[advice.precisions[0]] for name, own in advice.options.items()}
    assert [*floats][:3] == ["exact", "simd", "fixed"]
    assert [name for name, option in floats.items() if option.is_exact] == ["exact"]
    assert [name for name, option in floats.items() if option.is_fastest] == ["simd"]
    assert (floats["simd"].measured, floats["simd"].promised) == ("65,000", "5,300")
    assert floats["fixed"].measured == "at least 16 million"
    doubles = advice.options["simd"][advice.precisions[1]]
    assert (doubles.measured, doubles.promised) == ("at least 370 million", "6.4 billion")
    depths = [
        checks(f"hex --size 32 --points 500000 --range {limit} --impl simd")["simd"]["max_depth"]
        for limit in (65000, 130000)
    ]
    assert depths[0] < 0.01 < depths[1]


def test_the_advice_claims_no_distance_that_was_not_checked(tmp_path):
    record(tmp_path / "near", "hex --size 32 --points 20000 --range 1000 --impl simd --impl exact")
    shutil.copytree(tmp_path / "near", tmp_path / "saved")
    with editing(tmp_path / "saved/verify.json") as document:
        document["plots"] = False
    for name, words in (("near", "at least 1,000"), ("saved", "")):
        (option,) = plan(tmp_path / name).chapters[0].advice.options["simd"].values()
        assert option.measured == words


def test_a_font_without_a_bold_face_is_no_cause_for_a_warning(caplog):
    """These are the words of Matplotlib 3.11."""
    sheet.use_style()
    logger = logging.getLogger("matplotlib.font_manager")
    logger.warning(
        "findfont: Failed to find font weight %s for %s, now using %s.", "bold", "A", 400
    )
    logger.warning("findfont: Font family %r not found.", "B")
    assert caplog.messages == ["findfont: Font family 'B' not found."]
