"""`vectors`: true answers, in the form that --answers reads."""

import csv
import signal
import struct
import subprocess
from pathlib import Path

import pytest
from program import VERIFY, assert_refused, checks, execute, started, verify

ENDLESS = ["vectors", "hex", "--size", "32", "--grid", "10000000x10000000"]


def vectors(*parts):
    done = verify("vectors", *parts)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_known_answers():
    assert vectors("hex --size 32 --coords odd-r --at -2,-31") == "x,y,col,row\n-2,-31,-1,-1\n"
    assert vectors("hex --size 32 --at nan,inf").endswith("nan,inf,-2147483648,-2147483648\n")
    assert vectors("circle --grid 2x1 --from 54,72").splitlines() == [
        "ax,ay,ar,bx,by,br,hit",
        "0,0,60,54,72,30,1",
        "0,0,60,55,72,30,0",
    ]


def test_known_count():
    rows = csv.DictReader(vectors("circle --grid 256x256 --from -128,-128").splitlines())
    assert sum(int(row["hit"]) for row in rows) == 25_445


def test_read_as_doubles_the_inputs_are_still_the_floats():
    rows = list(csv.reader(vectors("hex --size 0.3 --points 4096").splitlines()))[1:]
    numbers = [float(field) for row in rows for field in row[:2]]
    assert len(numbers) == 8192
    assert list(struct.unpack("8192f", struct.pack("8192f", *numbers))) == numbers


@pytest.mark.parametrize(
    ("scene", "domain"),
    [
        ("hex --size 32", "--points 20000 --hostile"),
        ("hex --size 7.1 --flat --coords doubled --flip-y", "--ulps 70x70 --around 7.1,0"),
        ("hex --tile 32x32 --coords even-r --corner 3,4 --map 5x4 --swap", "--points 9000"),
        ("hex --tile 75x65 --side 40 --coords odd-q --pixel-centres", "--grid 99x99 --from -9,-9"),
        ("hex --tile 14x12 --quantum 0.5", "--points 9000"),
        ("circle", "--points 20000 --hostile"),
        ("circle --a 1,2,3 --radius 4", "--grid 80x80 --step 0.1"),
    ],
)
def test_fed_back_they_pass(scene, domain):
    direct = checks(scene, domain, "--impl exact")["exact"]
    text = vectors(scene, domain)
    fed = checks(scene, "--answers - --tolerance 0 --strict-ties", input=text)["-"]
    assert fed["status"] == "pass"
    for key in ("points", "skipped", "ties", "digest"):
        assert fed[key] == direct[key]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "hex, circle or swept"),
        ("hex circle", "unexpected 'circle'"),
        ("hex", "needs a layout"),
        ("circle --size 3", "--size is an option of `hexhit-verify vectors hex`"),
        ("hex --size 3 --radius 3", "--radius is an option of `hexhit-verify vectors circle`"),
        ("circle --impl exact", "--impl is not an option"),
    ],
)
def test_refusals(command, cause):
    assert_refused(verify("vectors", command), cause)


@pytest.mark.parametrize("command", [ENDLESS, ["vectors", "circle", "--at", "0,0"]])
def test_a_full_disk_is_an_error(command):
    with Path("/dev/full").open("w") as full:
        done = execute(VERIFY, *command, stdout=full, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "No space left" in done.stderr


@pytest.mark.parametrize(("signal_is_ignored", "status"), [(False, -signal.SIGPIPE), (True, 2)])
def test_it_streams_and_stops_when_the_pipe_closes(signal_is_ignored, status):
    # Python ignores SIGPIPE, and a child inherits that unless signals are restored.
    with started(
        VERIFY, *ENDLESS, stdout=subprocess.PIPE, restore_signals=not signal_is_ignored
    ) as child:
        assert child.stdout.readline() == b"x,y,col,row\n"
        child.stdout.close()
        assert child.wait(timeout=60) == status
