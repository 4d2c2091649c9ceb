"""The convention flags, against a picker that works as a game draws: it places each cell's polygon
by its name, and looks for the one that holds the point."""

import itertools
import math
from dataclasses import dataclass, replace

import pytest
from program import assert_refused, checks, document, verify

NAMINGS = [
    ("axial", False),
    ("axial", True),
    ("doubled", False),
    ("doubled", True),
    ("odd-r", False),
    ("even-r", False),
    ("odd-q", True),
    ("even-q", True),
]
OFFSET = ["odd-r", "even-r", "odd-q", "even-q"]

# Tiles are 12 by 10 with a side of 4, so all the arithmetic below is exact in floats.
SHAPE = "--tile 12x10 --side 4"
POINTY = [(0, -5), (6, -2), (6, 2), (0, 5), (-6, 2), (-6, -2)]
FLAT = [(-2, -5), (2, -5), (6, 0), (2, 5), (-2, 5), (-6, 0)]
PIXELS = list(itertools.product(range(-14, 26), repeat=2))


@dataclass(frozen=True)
class Game:
    coords: str = "axial"
    flat: bool = False
    flip_y: bool = False
    swap: bool = False
    origin: tuple = (3, -2)

    def flags(self, placement=None):
        switches = {"--flat": self.flat, "--flip-y": self.flip_y, "--swap": self.swap}
        chosen = " ".join(flag for flag, wanted in switches.items() if wanted)
        placement = placement or "--origin {},{}".format(*self.origin)
        return f"hex {SHAPE} --coords {self.coords} {chosen} {placement}"

    def centre(self, col, row):
        x, y = {
            ("axial", False): (12 * col + 6 * row, 7 * row),
            ("axial", True): (8 * col, 10 * row + 5 * col),
            ("doubled", False): (6 * col, 7 * row),
            ("doubled", True): (8 * col, 5 * row),
            ("odd-r", False): (12 * col + 6 * (row % 2), 7 * row),
            ("even-r", False): (12 * col - 6 * (row % 2), 7 * row),
            ("odd-q", True): (8 * col, 10 * row + 5 * (col % 2)),
            ("even-q", True): (8 * col, 10 * row - 5 * (col % 2)),
        }[self.coords, self.flat]
        return self.origin[0] + x, self.origin[1] + (-y if self.flip_y else y)

    def polygon(self, col, row):
        x, y = self.centre(col, row)
        return [(x + dx, y + dy) for dx, dy in (FLAT if self.flat else POINTY)]

    def picks(self, nudge=(2**-8, 2**-16)):
        """The cell over each pixel once it is nudged. The default nudge finds a tie's owner."""
        found = {}
        for col, row in itertools.product(range(-9, 10), repeat=2):
            if self.coords == "doubled" and (col + row) % 2:
                continue
            corners = self.polygon(col, row)
            x, y = self.centre(col, row)
            near = (range(max(at - 7, -14), min(at + 8, 26)) for at in (x, y))
            for i, j in itertools.product(*near):
                if holds(corners, i + nudge[0], j + nudge[1]):
                    found[i, j] = (row, col) if self.swap else (col, row)
        return {pixel: found[pixel] for pixel in PIXELS}


def holds(corners, x, y):
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    return all((bx - ax) * (y - ay) > (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges)


def judge(flags, picks, status):
    text = "".join(f"{x},{y},{col},{row}\n" for (x, y), (col, row) in picks.items())
    return checks(flags, "--answers -", input=text, status=status)["-"]


@pytest.mark.parametrize(("coords", "flat"), NAMINGS)
@pytest.mark.parametrize("flip_y", [False, True])
@pytest.mark.parametrize("swap", [False, True])
def test_each_naming_passes_under_its_own_flags_alone(coords, flat, flip_y, swap):
    game = Game(coords, flat, flip_y, swap)
    picks = game.picks()
    check = judge(game.flags() + " --tolerance 0 --strict-ties", picks, 0)
    assert check["points"] == len(PIXELS)
    assert check["ties"] > 0
    built_in = checks(game.flags(), "--impl exact --points 20000")["exact"]
    assert (built_in["wrong"], built_in["ties_other"]) == (0, 0)

    others = [replace(game, flip_y=not flip_y), replace(game, swap=not swap)]
    others += [
        replace(game, coords=name) for name, its in NAMINGS if its == flat and name != coords
    ]
    for other in others:
        assert judge(other.flags(), picks, 1)["wrong"] > 100


@pytest.mark.parametrize("flat", [False, True])
def test_regular_hexagons_are_those_of_the_nearest_centre(flat):
    def centre(cell):
        q, r = reversed(cell) if flat else cell
        along, across = 5 * math.sqrt(3) * (q + r / 2), 7.5 * r
        return (across, -along) if flat else (along, -across)

    centres = {cell: centre(cell) for cell in itertools.product(range(-6, 7), repeat=2)}
    picks = {p: min(centres, key=lambda cell: math.dist(p, centres[cell])) for p in PIXELS[::3]}
    flags = "hex --size 5" + " --flat" * flat
    judge(flags + " --flip-y", picks, 0)
    judge(flags, picks, 1)


@pytest.mark.parametrize("coords", OFFSET)
@pytest.mark.parametrize("flip_y", [False, True])
@pytest.mark.parametrize("swap", [False, True])
def test_corner_and_map(coords, flip_y, swap):
    game = Game(coords, coords.endswith("q"), flip_y, swap, origin=(0, 16 if flip_y else -2))
    cells = list(itertools.product(range(2), range(3)))
    xs, ys = zip(*(corner for cell in cells for corner in game.polygon(*cell)), strict=True)
    corner = f"{min(xs)},{max(ys) if flip_y else min(ys)}"
    picks = game.picks()
    judge(game.flags(f"--corner {corner}"), picks, 0)
    judge(game.flags(f"--origin {corner}"), picks, 1)

    # Off the map the game answers what it likes.
    names = {cell[::-1] if swap else cell for cell in cells}
    bounded = {pixel: cell if cell in names else (-1, -1) for pixel, cell in picks.items()}
    check = judge(game.flags(f"--corner {corner} --map 2x3"), bounded, 0)
    assert check["skipped"] == sum(cell not in names for cell in picks.values())
    judge(game.flags(f"--corner {corner} --map 3x2"), bounded, 1)
    judge(game.flags(f"--corner {corner}"), bounded, 1)

    battery = battery_inputs(game.flags(f"--corner {corner} --map 2x3 --quantum 1"))
    for sent, drawn in zip(zip(*battery, strict=True), (xs, ys), strict=True):
        assert (min(sent), max(sent)) == (min(drawn), max(drawn))


@pytest.mark.parametrize(("coords", "flat"), NAMINGS)
def test_pixel_centres(coords, flat):
    game = Game(coords, flat, flip_y=flat)
    picks = game.picks(nudge=(0.5 + 2**-8, 0.5 + 2**-16))
    judge(game.flags() + " --pixel-centres --strict-ties", picks, 0)
    judge(game.flags(), picks, 1)
    judge(game.flags() + " --pixel-centres", game.picks(), 1)


@pytest.mark.parametrize(("coords", "flat"), NAMINGS)
def test_another_tie_rule_fails_only_when_strict(coords, flat):
    game = Game(coords, flat)
    picks = game.picks(nudge=(-(2**-8), -(2**-16)))
    check = judge(game.flags() + " --tolerance 0", picks, 0)
    assert check["wrong"] == 0
    assert check["ties_other"] == check["ties"] > 0
    judge(game.flags() + " --strict-ties", picks, 1)


def test_circles_that_miss_at_a_tie_fail_only_when_strict():
    row = "0,0,60,54,72,30,0"
    assert checks("circle --answers -", input=row)["-"]["ties_other"] == 1
    checks("circle --answers - --strict-ties", input=row, status=1)


@pytest.mark.parametrize(
    ("x", "tolerance", "status"),
    [
        (6.25, "--tolerance 0.25", 0),
        (6.25, "--tolerance 0.249", 1),
        (6 + 2**-21, "--tolerance 0", 1),
        (6 + 2**-17, "", 0),  # 6 * 2^-19 is allowed
        (6 + 2**-16, "", 1),
    ],
)
def test_tolerance(x, tolerance, status):
    check = judge(f"hex {SHAPE} {tolerance}", {(x, 0): (0, 0)}, status)
    assert check["wrong"] == 1
    assert check["max_depth"] == pytest.approx(x - 6)


def battery_inputs(flags):
    done = verify("vectors", flags, "--points 8192")
    assert done.returncode == 0, done.stderr
    width = 2 if flags.startswith("hex") else 6
    return [[float(n) for n in line.split(",")[:width]] for line in done.stdout.splitlines()[1:]]


@pytest.mark.parametrize("scene", ["hex --size 3.3 --origin 0.1,0.2", "circle --a 0.1,0.2,6.3"])
@pytest.mark.parametrize("quantum", [0.25, 1, 3])
def test_quantum(scene, quantum):
    multiples = [n / quantum for row in battery_inputs(f"{scene} --quantum {quantum}") for n in row]
    assert all(n.is_integer() for n in multiples)
    assert any(n % 2 for n in multiples)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--corner 0,0", "--corner needs --coords odd-r"),
        ("--coords doubled --map 2x0", "--map 2x0"),
        ("--coords odd-r --corner 0,0 --origin 0,0", "cannot go together"),
        ("--coords odd-r --map 2x2 --range 9", "cannot go together"),
        ("--coords odd-r --flat", "pointy-top"),
        ("--coords odd-r --map 0x2", "--map"),
        ("--pixel-centres --grid 2x2 --step 0.5", "whole numbers"),
        ("--pixel-centres --quantum 0.5", "whole numbers"),
        ("--pixel-centres --at 8388608,0", "below 2^23"),
        ("--pixel-centres --hostile", "whole numbers"),
        ("--quantum 0", "--quantum"),
        ("--quantum 2 --grid 2x2", "--quantum 2 cannot go with"),
        ("--quantum 1 --at 0.5,0", "--quantum 1 cannot go with"),
        ("--tolerance -1 --answers -", "--tolerance"),
    ],
)
def test_refusals(flags, cause):
    assert_refused(verify("hex --size 32", flags, input="0,0,0,0"), cause)


@pytest.fixture(scope="module")
def integer_hit(tmp_path_factory):
    path = tmp_path_factory.mktemp("integers") / "whole.c"
    path.write_text(
        "int hit(int ax, int ay, int ar, int bx, int by, int br) {\n"
        "    long long dx = ax - bx, dy = ay - by, reach = ar + br;\n"
        "    return dx * dx + dy * dy <= reach * reach;\n"
        "}\n"
    )
    return path


def test_integer_code_gets_a_battery_of_its_own(integer_hit):
    found = checks("circle --points 20000 --tolerance 0 --impl exact --impl", integer_hit)
    assert {name: check["domain"]["quantum"] for name, check in found.items()} == {
        "exact": 0,
        "whole.c": 1,
    }


@pytest.mark.parametrize(
    "domain",
    ["--points 999 --quantum 2", "--grid 9x9 --step 20", "--at 1,2", "--grid 9x9 --quantum 1"],
)
def test_integer_code_shares_a_domain_of_whole_numbers(integer_hit, domain):
    found = document("circle --impl exact --impl", integer_hit, domain)["checks"]
    assert [(check["sweep"], check["status"]) for check in found] == [(0, "pass")] * 2


@pytest.mark.parametrize(
    "domain",
    [
        "--at 0.5,0",
        "--at 2147483648,0",
        "--grid 3x3 --step 0.5",
        "--grid 2x2 --radius 0.5",
        "--ulps 2x2 --around 1,1",
        "--quantum 0.5",
        "--hostile",
        "--range 3e9",
        "--a 3e9,0,1",
        "--answers -",
    ],
)
def test_integer_code_is_never_sent_what_it_would_truncate(integer_hit, domain):
    done = verify("circle --impl", integer_hit, domain, input="0,0,1,0,0,1,1\n0,0,1,0.5,0,1,1")
    assert_refused(done, "whole.c takes integers")
