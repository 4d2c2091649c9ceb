"""What the compiler made of the peers, read from the object code."""

import re
import shutil

import pytest
from program import BENCH, BUILD, output

# A multiplication over whole vectors of the instruction set's widest kind.
WIDEST_MULTIPLY = {
    "sse2": r"mulps .*%xmm",
    "avx2": r"(vmul|vfmadd\d+)ps .*%ymm",
    "avx512": r"(vmul|vfmadd\d+)ps .*%zmm",
    "neon": r"(fmul|fmla)\s+v\d+\.4s",
}

pytestmark = pytest.mark.skipif(not shutil.which("objdump"), reason="objdump is not installed")


@pytest.mark.parametrize("function", ["autovec_pick", "autovec_hit", "autovec_list"])
def test_autovec_is_vectorised_at_full_width(function):
    objects = {
        isa: path
        for isa in WIDEST_MULTIPLY
        for path in BUILD.glob(f"bench/CMakeFiles/hexhit_peer_autovec_{isa}.dir/**/*.o")
    }
    if not objects:
        pytest.skip("the peers have no vector build for this architecture")
    for isa, path in objects.items():
        code = output("objdump", "-d", path).partition(f"<{function}>:\n")[2].partition("\n\n")[0]
        assert re.search(WIDEST_MULTIPLY[isa], code), isa


def test_fast_math_does_not_reach_the_linker():
    symbols = output("objdump", "-t", BENCH)
    assert "autovec_pick" in symbols
    assert "set_fast_math" not in symbols


def test_the_library_counts_nothing():
    assert "fallbacks_seen" in output("objdump", "-t", BENCH)
    assert "fallbacks_seen" not in output("objdump", "-t", *BUILD.glob("lib/libhexhit.*"))
