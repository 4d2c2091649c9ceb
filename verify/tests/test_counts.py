"""Counts that are known from exact arithmetic elsewhere, and what must not change them."""

import os
import random
import subprocess

import pytest
from program import VERIFY, checks, document, started, verify, without_program, words

SCREEN = "hex --size 32 --coords odd-r --grid 1920x1080"
CIRCLES = "circle --a 0,0,60 --radius 30"


def test_rough_is_wrong_on_a_twelfth_of_a_screen():
    found = checks(SCREEN)
    assert (found["rough"]["wrong"], found["rough"]["status"]) == (172_653, "specimen")
    assert [found[name]["wrong"] for name in ("triangle", "triangle-rem", "exact")] == [0, 0, 0]
    assert found["exact"]["points"] == 1920 * 1080


def test_hits_and_ties_of_whole_pixels():
    exact = checks(CIRCLES, "--grid 256x256 --from -128,-128")["exact"]
    assert (exact["hits"], exact["ties"], exact["wrong"]) == (25_445, 12, 0)


def test_false_hits_at_the_scale_of_floats():
    found = checks(CIRCLES, "--ulps 256x256 --around 54,72")
    assert [found[name]["false_hits"] for name in ("squared", "sqrt", "exact")] == [79, 143, 0]


def test_the_first_false_hit_on_whole_numbers():
    found = checks("circle --a 0,0,4096 --radius 0 --at 1,4096")
    assert found["squared"]["answer"] == {
        "input": [0, 0, 4096, 1, 4096, 0],
        "got": True,
        "want": False,
    }
    assert found["squared"]["max_depth"] == pytest.approx(1 / 8192, rel=1e-5)


@pytest.mark.parametrize(
    "command", [SCREEN, "hex --tile 32x32 --hostile --points 99999", "circle --hostile"]
)
def test_threads_change_nothing(command):
    one, *others = (document(command, f"--threads {n}")["checks"] for n in (1, 2, 5))
    assert others == [one, one]


def test_digests_are_equal_just_when_the_answers_are():
    found = checks("hex --size 32 --coords odd-r --grid 300x300 --from -150.5,-150.5")
    assert found["triangle"]["digest"] == found["exact"]["digest"]
    assert len({found[name]["digest"] for name in ("exact", "rough", "triangle-rem")}) == 3


def test_examples_are_the_deepest_and_replay():
    rough = checks(SCREEN, "--impl rough")["rough"]
    ranks = [(-example["depth"], example["index"]) for example in rough["examples"]]
    assert ranks == sorted(ranks)
    assert rough["examples"][0]["depth"] == rough["max_depth"]
    for example in rough["examples"]:
        again = checks(without_program(example["replay"]))["rough"]["examples"][0]
        assert again == {**example, "index": 0}


def test_a_check_names_the_command_that_repeats_it():
    first = checks("hex --tile 75x65 --side 40 --coords odd-q --origin .1,-7 --points 9000")["simd"]
    assert checks(without_program(first["command"])) == {"simd": first}


def test_what_cannot_run_is_skipped_with_a_reason():
    found = checks("hex --tile 64x32 --side 10 --grid 10x10")
    assert found["sqrt"]["status"] == found["cube-round"]["status"] == "skip"
    assert "regular" in found["sqrt"]["reason"]
    done = verify("hex --tile 64x32 --side 10 --grid 10x10 --impl sqrt")
    assert done.returncode == 2
    assert "nothing was checked" in done.stderr


def test_points_beyond_a_promise_are_skipped_singly():
    found = checks("hex --size 1 --grid 1000x1 --step 1e4")
    assert 0 < found["triangle"]["skipped"] < 1000
    assert found["exact"]["skipped"] == 0


def test_indices_pass_32_bits():
    result = document("hex --size 32 --grid 1000000x1000000 --impl rough --shard 999999/1000000")
    example = result["checks"][0]["examples"][0]
    assert example["index"] == 999_998 * 10**6 + example["input"][0]
    assert example["input"][1] == 999_998


def peak_memory(command):
    with started(VERIFY, *words([command]), stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
    assert status == 0
    return usage.ru_maxrss


def test_memory_does_not_grow_with_the_domain(tmp_path):
    command = f"hex --size 32 --impl exact --impl simd --threads 2 --out {tmp_path} --grid"
    assert peak_memory(f"{command} 10000x10000") < 1.2 * peak_memory(f"{command} 1000x1000")


def test_counts_pass_32_bits():
    exact = checks("circle --a 0,0,1e6 --grid 65537x65537 --impl exact")["exact"]
    assert exact["points"] == exact["hits"] == 65537**2


@pytest.mark.parametrize("tile", ["1.1x32768", "3.3x1000", "32768x1.1 --flat"])
def test_bounds_hold_on_steep_tiles(tile):
    assert document("hex --points 200000 --tile", tile)["passed"]


def test_every_promise_holds_on_seeded_layouts():
    """The gate's layouts are chosen ones. These have lengths that nobody would choose."""
    dice = random.Random(1)
    for _ in range(60):
        across, along = (2 ** dice.uniform(-2, 17) for _ in range(2))
        side = along * dice.choice([0.5, 0.01, 0.999, dice.uniform(0.01, 0.99)])
        origin = [dice.choice([0, dice.uniform(-1, 1) * 2 ** dice.uniform(0, 16)]) for _ in "xy"]
        shape = dice.choice(
            [
                f"--size {across}",
                f"--tile {across}x{along} --side {side}",
                f"--tile {along}x{across} --side {side} --flat",
            ]
        )
        done = verify(f"hex {shape} --origin {origin[0]},{origin[1]} --points 16384 --hostile")
        assert done.returncode == 0, done.stdout + done.stderr
