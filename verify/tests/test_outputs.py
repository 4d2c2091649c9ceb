"""A result file is whole or absent, and a failed write is an error."""

import json
import resource
import signal
import time
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from program import VERIFY, assert_refused, started, verify, words

SMALL = "hex --size 32 --grid 99x99"
ENDLESS = "hex --size 32 --grid 10000000x10000000"


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_json_is_the_document_that_is_stored(tmp_path):
    done = verify(SMALL, "--json --out", tmp_path / "new/folder")
    assert json.loads(done.stdout) == json.loads((tmp_path / "new/folder/verify.json").read_text())
    assert files_in(tmp_path) == ["new/folder/plots/0.json", "new/folder/verify.json"]


@pytest.mark.parametrize("flag", ["--out", "--junit"])
def test_a_place_that_cannot_be_written_is_refused_before_the_sweep(flag, tmp_path):
    (tmp_path / "file").touch()
    assert_refused(verify(ENDLESS, flag, tmp_path / "file/within", timeout=60), tmp_path / "file")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_run_that_is_cut_short_leaves_no_verdict(how, tmp_path):
    outputs = ["--out", tmp_path, "--junit", tmp_path / "junit.xml"]
    assert verify(SMALL, *outputs).returncode == 0
    with started(VERIFY, *words([ENDLESS, *outputs])) as process:
        while (tmp_path / "junit.xml").exists() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(how)
    assert process.returncode == -how
    assert files_in(tmp_path) == [
        ".previous/plots/0.json",
        ".previous/verify.json",
        "junit.xml.previous",
    ]
    assert_refused(verify("compare", tmp_path, tmp_path), "verify.json")


def test_the_earlier_verdict_is_gone_before_the_users_code_loads(tmp_path):
    assert verify(SMALL, "--out", tmp_path).returncode == 0
    (tmp_path / "mine.py").write_text(
        "import os\nassert not os.path.exists('verify.json')\nhit = lambda *inputs: True\n"
    )
    assert verify("circle --at 0,0 --impl mine.py --out .", cwd=tmp_path).returncode == 0


def limit_files(size, on_excess):
    def limit():
        signal.signal(signal.SIGXFSZ, on_excess)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    return limit


@pytest.mark.parametrize("command", [SMALL, "hex --size 32 --at 0,0"])
def test_a_full_disk_is_an_error(command, tmp_path):
    done = verify(command, "--out", tmp_path, preexec_fn=limit_files(8000, signal.SIG_IGN))
    assert_refused(done, "cannot write", tmp_path)
    assert set(files_in(tmp_path)) <= {"plots/0.json"}


def test_death_in_the_middle_of_a_write_leaves_no_part(tmp_path):
    done = verify(SMALL, "--out", tmp_path, preexec_fn=limit_files(8000, signal.SIG_DFL))
    assert done.returncode == -signal.SIGXFSZ
    assert not [name for name in files_in(tmp_path) if name.endswith(".json")]


def test_a_full_standard_output_is_an_error():
    with Path("/dev/full").open("w") as full:
        assert_refused(verify(SMALL, "--json", stdout=full), "output")


def test_a_linked_result_is_emptied_first_and_stays_a_link(tmp_path):
    target = tmp_path / "elsewhere.json"
    target.touch()
    (tmp_path / "verify.json").symlink_to(target)
    assert verify(SMALL, "--out", tmp_path).returncode == 0
    assert json.loads(target.read_text())["passed"]
    verify(SMALL, "--out", tmp_path, preexec_fn=limit_files(8000, signal.SIG_DFL))
    assert target.read_text() == ""
    assert json.loads((tmp_path / ".previous/verify.json").read_text())["passed"]


def test_threads_that_cannot_start_are_no_failed_check():
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    if b"libgomp" not in VERIFY.read_bytes():
        pytest.skip("other OpenMP libraries abort instead")
    done = verify("hex --size 32 --grid 4000x4000 --threads 1024", preexec_fn=limit)
    assert done.returncode == 2, done.stderr


def junit_errors(path):
    return [error.text for error in ET.parse(path).iter("error")]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"{SMALL} --impl renamed.py", "renamed.py"),
        (f"{SMALL} --sise 3", "--sise"),
        (f"{SMALL} --step", "--step"),
        ("hexx --size 32", "hexx"),
        ("merge nowhere", "nowhere"),
    ],
)
def test_a_run_that_fails_to_start_moves_the_last_one_aside(command, cause, tmp_path):
    outputs = "--out run --junit run/junit.xml"
    assert verify(SMALL, outputs, cwd=tmp_path).returncode == 0
    run = tmp_path / "run"
    (run / "index.html").write_text("<!doctype html>\n<title>hexhit report: Passed</title>")
    earlier = {name: (run / name).read_text() for name in files_in(run)}
    for _ in range(2):
        assert_refused(verify(command, outputs, cwd=tmp_path), cause)
        assert cause in junit_errors(run / "junit.xml")[0]
        aside = {
            name.removeprefix(".previous/").removesuffix(".previous"): (run / name).read_text()
            for name in files_in(run)
            if name != "junit.xml"
        }
        assert aside == earlier
        assert all("previous" in name for name in files_in(run) if name != "junit.xml")


@pytest.mark.parametrize(
    "name", ["mine.c", "verify.json", "plots/0.json", "mine.c.previous", ".previous/verify.json"]
)
def test_a_file_that_is_not_ours_is_kept_and_named(name, tmp_path):
    command = f"{SMALL} --out . --junit mine.c"
    assert verify(command, cwd=tmp_path).returncode == 0
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text('{"format": 1, "mine": true}')
    assert_refused(verify(command, cwd=tmp_path), name)
    assert (tmp_path / name).read_text() == '{"format": 1, "mine": true}'


def test_other_pages_pictures_and_devices_are_left_alone(tmp_path):
    (tmp_path / "figures").mkdir()
    for name in ("index.html", "figures/a.png", "log"):
        (tmp_path / name).write_text("mine")
    with (tmp_path / "log").open("a") as log:
        verify(SMALL, "--junit /dev/stdout --out", tmp_path, stdout=log, status=0)
    assert (
        (tmp_path / "index.html").read_text() == (tmp_path / "figures/a.png").read_text() == "mine"
    )
    assert (tmp_path / "log").read_text().startswith("mine<?xml")


def test_passed_is_true_only_with_exit_status_0(tmp_path):
    def stored():
        return json.loads((tmp_path / "verify.json").read_text())

    done = verify(SMALL, "--json --junit /dev/full --out", tmp_path)
    assert (done.returncode, json.loads(done.stdout)["passed"], stored()["passed"]) == (
        2,
        False,
        False,
    )

    outputs = ["--out", tmp_path, "--junit", tmp_path / "junit.xml"]
    with Path("/dev/full").open("w") as full:
        assert verify(SMALL, *outputs, stdout=full).returncode == 2
    assert not stored()["passed"]
    assert "standard output" in junit_errors(tmp_path / "junit.xml")[0]

    assert verify("hex --size 32 --map 2x2 --at -500,0", *outputs).returncode == 2
    assert not stored()["passed"]
    assert "nothing was checked" in junit_errors(tmp_path / "junit.xml")[0]


def test_a_second_run_into_one_folder_is_refused(tmp_path):
    with started(VERIFY, *words([ENDLESS, "--out", tmp_path])) as first:
        while not (tmp_path / "plots").exists() and first.poll() is None:
            time.sleep(0.01)
        second = verify(SMALL, "--out", tmp_path)
        first.kill()
    assert_refused(second, "another run", tmp_path)
    assert verify(SMALL, "--out", tmp_path).returncode == 0


def test_junit_reads_well_in_ci_systems(tmp_path):
    (tmp_path / "my.picker.py").write_text("def pick(x, y):\n    return x // 55, y // 48\n")
    verify(SMALL, "--impl my.picker.py --impl exact --impl exact --junit j.xml", cwd=tmp_path)
    cases = list(ET.parse(tmp_path / "j.xml").iter("testcase"))
    assert [case.get("classname") for case in cases] == ["hex.my_picker_py", *["hex.exact"] * 2]
    assert len({case.get("name") for case in cases}) == 3
    assert float(cases[0].get("time")) > 0
    for part in ("cause (", "fix: ", "replay: hexhit-verify"):
        assert part in cases[0].find("failure").text


def test_junit_cannot_take_the_place_of_the_result(tmp_path):
    assert_refused(
        verify(SMALL, "--out a --junit ./a/verify.json", cwd=tmp_path), "where --out puts"
    )
    assert verify(SMALL, "--out a", cwd=tmp_path).returncode == 0


def test_a_status_that_contradicts_the_counts_is_refused(tmp_path):
    verify("hex --size 32 --answers - --shard 1/1 --out", tmp_path, input="0,0,5,5", status=1)
    result = tmp_path / "verify.json"
    result.write_text(result.read_text().replace('"status": "fail"', '"status": "pass"'))
    assert_refused(verify("merge", tmp_path), "damaged", "status")


def test_help_does_not_hide_an_earlier_error():
    assert_refused(verify("circle --bad --help"), "--bad")
