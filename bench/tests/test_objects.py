"""What the compiler made of the peers, read from the object code."""

import re
import shutil

import pytest
from program import BENCH, BUILD, output

# A multiplication over whole vectors of the instruction set's widest kind.
WIDEST_MULTIPLY = {
    "sse2": r"mul{x86} .*%xmm",
    "avx2": r"(vmul|vfmadd\d+){x86} .*%ymm",
    "avx512": r"(vmul|vfmadd\d+){x86} .*%zmm",
    "neon": r"(fmul|fmla)\s+v\d+\.{arm}",
}
LANES = {"f32": {"x86": "ps", "arm": "4s"}, "f64": {"x86": "pd", "arm": "2d"}}

pytestmark = pytest.mark.skipif(not shutil.which("objdump"), reason="objdump is not installed")


@pytest.mark.parametrize(
    ("kernel", "function", "precision"),
    [
        *(("hex", "autovec_pick", precision) for precision in LANES),
        *(("circle", f"autovec_{call}", kind) for call in ("hit", "list") for kind in LANES),
        ("swept", "autovec_swept", "f32"),
        ("hex", "autovec_pick", "widened"),
        ("circle", "autovec_hit", "widened"),
        ("swept", "autovec_swept", "widened"),
    ],
)
def test_autovec_is_vectorised_at_full_width(kernel, function, precision):
    is_widened = precision == "widened"  # autovec-double, on floats
    folder = "double_{}_f32" if is_widened else f"{{}}_{precision}"
    lanes = LANES["f64" if is_widened else precision]
    objects = {
        isa: path
        for isa in WIDEST_MULTIPLY
        for path in BUILD.glob(
            f"bench/CMakeFiles/*_{kernel}_autovec_{folder.format(isa)}.dir/**/*.o"
        )
    }
    if not objects:
        pytest.skip("the peers have no vector build for this instruction set")
    for isa, path in objects.items():
        code = output("objdump", "-d", path).partition(f"<{function}>:\n")[2].partition("\n\n")[0]
        assert re.search(WIDEST_MULTIPLY[isa].format(**lanes), code), isa


def test_fast_math_does_not_reach_the_linker():
    symbols = output("objdump", "-t", BENCH)
    assert "autovec_pick" in symbols
    assert "set_fast_math" not in symbols


def test_the_library_counts_nothing():
    assert "fallbacks_seen" in output("objdump", "-t", BENCH)
    assert "fallbacks_seen" not in output("objdump", "-t", *BUILD.glob("lib/libhexhit.*"))
