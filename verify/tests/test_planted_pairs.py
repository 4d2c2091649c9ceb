"""The gate fails on each of these faults in the search for all pairs."""

import pytest
from planting import Fault, plant
from program import document, verify, without_program

pytestmark = pytest.mark.slow

# Each with the words that the failure must have.
FAULTS = {
    "cells with no room for rounding": (
        "lattice, with a capacity of 781: it missed circles",
        Fault("pairs/cells.c", "(2 * (1 + 0x1p-20))", "2"),
    ),
    "cells a millionth too small": (
        "straddling, with a capacity of",
        Fault("pairs/cells.c", "(1 + 0x1p-20))", "(1 - 0x1p-20))"),
    ),
    "boxes that must overlap": (
        "with a stray, with a capacity of",
        Fault("pairs/split_tree.c", "(1 + 32 *", "(1 - 32 *"),
    ),
    "the last runs dropped": ("it missed", Fault("pairs/pairs.c", "test_runs(&search);", "")),
    "doubts not settled": (
        "it ",
        Fault("pairs/vector_runs.h", "RARELY(doubts)", "false", "isa/scalar.c"),
    ),
    "write past the capacity": ("outside its", Fault("pairs/pairs.c", "i < room", "i <= room")),
    "another order when flushing": (
        "under flush-to-zero: its pairs are not in the order",
        Fault("pairs/cells.c", "f32_to_double(value)", "value"),
    ),
}


def failures(result):
    return [check for check in result["checks"] if check["status"] == "fail"]


@pytest.mark.parametrize("name", FAULTS)
def test_its_part_of_the_gate_fails(name, tmp_path):
    words, fault = FAULTS[name]
    result = document("contract --impl exact-scalar", program=plant(fault, tmp_path), status=1)
    (failed,) = failures(result)
    assert failed["call"] == "pairs"
    assert words in failed["breach"]["message"]


def test_the_quick_gate_fails_on_cells_that_are_too_small(tmp_path):
    faulty = plant(Fault("pairs/cells.c", "(2 * (1 + 0x1p-20))", "1.99"), tmp_path)
    failed = failures(document("--level quick --shard 1/8", program=faulty, status=1))
    assert {(check["kernel"], check["call"]) for check in failed} == {("circle", "pairs")}
    assert verify(without_program(failed[0]["breach"]["replay"]), program=faulty).returncode == 1
