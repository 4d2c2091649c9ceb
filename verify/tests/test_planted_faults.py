"""The gate fails on each of these faults, and its failure can be replayed."""

import xml.etree.ElementTree as ET

import pytest
from planting import Fault, plant
from program import ROOT, document, verify, without_program

pytestmark = pytest.mark.slow

WIDEST = f"isa/{document('hex --size 1 --at 0,0')['machine']['isa']}.c"

WIDEST_HEADER = (ROOT / "core/src" / WIDEST).with_suffix(".h")


def in_vectors(file, old, new):
    return Fault(file, old, new, WIDEST)


def hex_margin(name):
    """Cuts one precision's margin, after it was derived."""
    place = "    grid->f64.u_scale = u_scale;"
    return Fault("hex/filter_setup.c", place, f"{name}.slope /= 4, {name}.constant /= 4;{place}")


PICKS = "hex/vector_pick.h"
HITS = "circle/vector_hit.h"
SWEPT_MARGIN = "swept/swept_margin.h"

# Each with the kernel, and the words, that the failure must have.
FAULTS = {
    "hex float margin": ("hex", "never wrong", hex_margin("narrow")),
    "hex double margin": ("hex", "never wrong", hex_margin("wide")),
    "single pick margin": (
        "hex",
        "--call single",
        Fault("hex/single_filter.h", ".margin = 6}", ".margin = 6 / 4}", "hex/pick.c"),
    ),
    "circle float margin": (
        "circle",
        "never wrong",
        in_vectors("circle/margin.h", "(7.01 * FLOAT", "(7.01 / 4 * FLOAT"),
    ),
    "circle double margin": (
        "circle",
        "never wrong",
        in_vectors("circle/margin.h", "(7.01 * DOUBLE", "(7.01 / 4 * DOUBLE"),
    ),
    "single hit margin": (
        "circle",
        "--call single",
        Fault("circle/hit.c", "* DOUBLE_HIT_MARGIN", "* DOUBLE_HIT_MARGIN / 4"),
    ),
    "hex fallback skipped": ("hex", "is due", in_vectors(PICKS, "if (count > 0)", "if (false)")),
    "hex last tier skipped": (
        "hex",
        "is due",
        in_vectors("hex/second_tier.h", "RARELY(left); left", "false; left"),
    ),
    "circle fallback skipped": (
        "circle",
        "is due",
        in_vectors(HITS, "if (exact && RARELY(!sure)) {", "if (false) {"),
    ),
    "hex tail dropped": (
        "hex",
        "element",
        in_vectors(PICKS, "rows, (n - i) * sizeof", "rows, (n - i - 1) * sizeof"),
    ),
    "long batch begun late": (
        "hex",
        "element",
        in_vectors(PICKS, "few)(exact, grid, done, all)", "few)(exact, grid, 1, all)"),
    ),
    "circle tail dropped": (
        "circle",
        "element",
        in_vectors(HITS, "i, n - i), n - i);", "i, n - i), n - i - 1);"),
    ),
    "write past the end": (
        "hex",
        "outside its",
        in_vectors(PICKS, "cols, (n - i) * sizeof", "cols, (n - i + 1) * sizeof"),
    ),
    "read past the end": (
        "circle",
        "outside its",
        in_vectors(HITS, "from.ys, n * sizeof", "from.ys, (n + 1) * sizeof"),
    ),
    "wrong tie owner": (
        "hex",
        "is due",
        Fault("hex/last_tier.c", "side.dr : side.dn) > 0", "side.dr : side.dn) < 0"),
    ),
    "wrong tie owner when flat": (
        "hex",
        "is due",
        Fault("hex/filter_setup.c", "gap / 8, gap / 2}", "gap / 4, 0}"),
    ),
    "single pick margin for doubles": (
        "hex",
        "--input f64",
        Fault("hex/single_filter.h", ".margin = 1926", ".margin = 1926 / 64", "hex/pick.c"),
    ),
    "single hit margin for doubles": (
        "circle",
        "--input f64",
        Fault("circle/hit.c", "(DOUBLE_HIT_MARGIN / 2)", "(DOUBLE_HIT_MARGIN / 8)"),
    ),
    "last tier trusts doubles too far": (
        "hex",
        "--input f64",
        Fault("hex/last_tier.c", "= 0x1p-18", "= 0x1p-26"),
    ),
    "tiny doubles squared": (
        "circle",
        "--input f64",
        Fault("circle/last_tier.c", "reach > 0x1p-480", "reach > 0"),
    ),
    "huge doubles squared": (
        "circle",
        "--input f64",
        Fault("circle/last_tier.c", "reach < 0x1p480", "reach < 0x1p900"),
    ),
    "flushed hex inputs": (
        "hex",
        "--call flushed",
        in_vectors("hex/second_tier.h", "RARELY(flushes_inputs())", "false"),
    ),
    "flushed radii": ("circle", "--call flushed", in_vectors("circle/margin.h", "0x1p-183", "0")),
    "flushed float squares": (
        "circle",
        "--call flushed",
        Fault("circle/margin.h", "(8 * FLT_MIN)", "FLT_MIN", "isa/scalar.c"),
    ),
    "flushed double squares": (
        "circle",
        "--call flushed",
        Fault("circle/margin.h", "(8 * DBL_MIN)", "DBL_MIN", "isa/scalar.c"),
    ),
    "swept float margin": (
        "swept",
        "never wrong",
        in_vectors(SWEPT_MARGIN, "(8.01 * FLOAT", "(8.01 / 4 * FLOAT"),
    ),
    "swept double margin": (
        "swept",
        "never wrong",
        in_vectors(SWEPT_MARGIN, "(8.01 * DOUBLE", "(8.01 / 4 * DOUBLE"),
    ),
    "single swept margin": (
        "swept",
        "--call single",
        Fault("swept/swept.c", "* DOUBLE_SWEPT_MARGIN", "* DOUBLE_SWEPT_MARGIN / 4"),
    ),
    "swept speed overflows": (
        "swept",
        "is due",
        in_vectors("swept/swept_judge.h", "P(fma)(squared_speed, zero, least)", "least"),
    ),
    "swept tail dropped": (
        "swept",
        "element",
        in_vectors("swept/vector_swept.h", "i, n - i), n - i);", "i, n - i), n - i - 1);"),
    ),
    "swept ties miss": (
        "swept",
        "is due",
        Fault("swept/swept_last_tier.c", "(&discriminant) >= 0", "(&discriminant) > 0"),
    ),
    "flushed movers": ("swept", "--call flushed", in_vectors(SWEPT_MARGIN, "0x1p-180", "0")),
    "parity of negative rows": (
        "hex",
        "depth <=",
        Fault("hex/two_step.h", "(int)(row & 1)", "(int)(row & 1) ^ (row < 0)", "hex/triangle.c"),
    ),
}


def failures(result):
    return [check for check in result["checks"] if check["status"] == "fail"]


@pytest.mark.parametrize("name", FAULTS)
def test_the_quick_gate_fails(name, tmp_path):
    kernel, words, fault = FAULTS[name]
    if name.startswith("long batch") and "ISA_STREAMS" not in WIDEST_HEADER.read_text():
        pytest.skip("this instruction set has no path for long batches")
    faulty = plant(fault, tmp_path, only_kernel=kernel)
    junit = tmp_path / "junit.xml"
    failed = failures(document("--level quick --junit", junit, program=faulty, status=1))
    assert {check["kernel"] for check in failed} == {kernel}
    accounts = [failure.get("message") for failure in ET.parse(junit).iter("failure")]
    assert len(accounts) >= len(failed)
    assert any(words in account for account in accounts), accounts[0]

    replay = without_program(failed[0]["breach"]["replay"])
    assert verify(replay, program=faulty).returncode == 1, replay
    assert verify(replay).returncode == 0, replay


def test_the_quick_gate_finds_fractions_that_are_nudged_as_pixels(tmp_path):
    """It takes whole points before them, so one point alone does not replay it."""
    fault = in_vectors(PICKS, "if (is_nudged && !P(stride_is_whole)(at))", "if (false)")
    faulty = plant(fault, tmp_path, only_kernel="hex")
    failed = failures(document("--level quick", program=faulty, status=1))
    verify(without_program(failed[0]["command"]), program=faulty, status=1)


def test_the_full_gate_finds_one_wrong_pixel_in_the_8k_screen(tmp_path):
    call = "        P(pick_oriented)(calls, grid, n, xs, ys, cols, rows);"
    wrong = """
        for (size_t i = 0; impl->grade == HEXHIT_EXACT && !impl->isa && i < n; i++)
            cols[i] += xs[i] == 3801 && ys[i] == 2150 && !grid->regular;"""
    faulty = plant(Fault("hex/dispatch.h", call, call + wrong, "hex/pick.c"), tmp_path)
    # The last of 200 shards holds that row, and spares this test the others.
    failed = failures(document("--level full --shard 200/200", program=faulty, status=1))
    assert {(c["impl"], c["domain"]["width"], c["wrong"]) for c in failed} == {("exact", 7680, 1)}
    assert failed[0]["examples"][0]["input"] == [3801, 2150]


ALWAYS_RIGHT = '#include "last_tier.h"\nDEFINE_PICK_BATCH(f32, hexhit_pick_last_tier)'
BETTER_THAN_ITS_VARIANT = "impl->vectorised && !impl->isa ? &hexhit_widest_isa()->exact : calls"


@pytest.mark.parametrize(
    ("finding", "fault"),
    [
        (
            "specimen-right",
            Fault("hex/rough.c", "DEFINE_PICK_BATCH(f32, pick)", ALWAYS_RIGHT),
        ),
        ("never-checked", Fault("hex/triangle.c", "two_step_reach(grid)", "-1")),
        (
            "same-bits",
            Fault("hex/dispatch.h", "(calls, ", f"({BETTER_THAN_ITS_VARIANT}, ", "hex/pick.c"),
        ),
    ],
)
def test_the_gate_fails_on_what_no_single_check_shows(finding, fault, tmp_path):
    result = document("--level quick", program=plant(fault, tmp_path), status=1)
    assert [found["id"] for found in result["gate"]["findings"]][:1] == [finding]
    assert not failures(result)
