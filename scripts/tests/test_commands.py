"""The scripts, in a copy of the checkout whose build and programs are stand-ins."""

import os
import shutil
import sys
from pathlib import Path
from subprocess import CompletedProcess

import pytest
from chromium import find_tool
from program import ROOT, VERIFY, assert_refused, output, verify
from samples import contents, report, write_bench

LOCAL = Path("results/local")


def stand_in(path: str, code: str) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(f"#!/bin/sh\n{code}\n")
    Path(path).chmod(0o755)


@pytest.fixture(autouse=True)
def checkout(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    ignored = shutil.ignore_patterns("node_modules", "tests", "__pycache__")
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts", ignore=ignored)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HEXHIT_NO_INSTALL", "1")
    monkeypatch.setenv("PATH", str(tmp_path / "tools"), prepend=os.pathsep)
    monkeypatch.delenv("CI", raising=False)
    stand_in("tools/cmake", "")
    # The last two words are --out DIR.
    small = f'shift $(($# - 2)); exec "{VERIFY}" circle --ulps 8x8 --around 54,72 "$@"'
    stand_in("build/bin/hexhit-verify", small)
    stand_in("build/bin/hexhit-report", f'exec "{VERIFY.with_name("hexhit-report")}" "$@"')


def script(name: str, *words: object) -> CompletedProcess[str]:
    return verify(*words, program=f"scripts/{name}")


@pytest.fixture
def earlier() -> dict[str, bytes]:
    """What an earlier scripts/run left."""
    verify("circle --at 0,0 --impl exact --out", LOCAL / "hex-floats")
    report(write_bench(LOCAL / "bench", {"hex/exact/random/8": [1]}), "--out", LOCAL)
    return contents(LOCAL)


@pytest.mark.parametrize("broken", ["tools/cmake", "build/bin/hexhit-verify", "flag"])
def test_a_run_that_stops_leaves_nothing_current(earlier: dict[str, bytes], broken: str) -> None:
    stand_in(broken, "exit 2")
    assert script("run", "--bad" * (broken == "flag")).returncode == 2
    left = contents(LOCAL)
    assert all(".previous/" in name for name in left)
    assert {name.replace(".previous/", ""): left[name] for name in left} == earlier


@pytest.mark.usefixtures("earlier")
def test_a_skipped_benchmark_is_not_reported(monkeypatch: pytest.MonkeyPatch) -> None:
    (LOCAL / "bench/notes.txt").write_text("mine")
    monkeypatch.setenv("HEXHIT_EMULATED", "1")
    done = script("run")
    assert done.returncode == 0, done.stderr
    assert "bench.json" not in (LOCAL / "index.html").read_text()
    assert contents(LOCAL / "bench").keys() == {"notes.txt", ".previous/bench.json"}


def test_against_builds_that_revision_and_leaves_the_results(earlier: dict[str, bytes]) -> None:
    output("git", "init", "-q")
    Path("version").write_text("old")
    output("git", "add", "version")
    output("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "old")
    Path("version").write_text("new")
    Path("build/CMakeCache.txt").write_text("CMAKE_C_FLAGS:STRING=-g -O1\n")
    stand_in("tools/cmake", 'printf "%s\\n" "$@" >>configured')
    stand_in("build/bin/hexhit-bench", 'echo "$@"; exit 4')
    done = script("run", "--against HEAD --max-slowdown=7")
    (other,) = Path("build/against").iterdir()
    assert done.returncode == 4
    assert done.stdout.endswith(f"--against {other}/lib/libhexhit.so --max-slowdown 7\n")
    assert (other / "source/version").read_text() == "old"
    assert "-DCMAKE_C_FLAGS:STRING=-g -O1" in Path("configured").read_text().splitlines()
    assert_refused(script("run", "--against nowhere"), "'nowhere' is no revision")
    assert_refused(script("run", "--against"), "needs a value")
    assert_refused(script("run", "--against HEAD --save"), "--save")
    assert contents(LOCAL) == earlier


def test_a_second_run_is_refused() -> None:
    second = "scripts/run 2>second; exit 2"
    stand_in("build/bin/hexhit-verify", f"[ -e second ] && exit 2; {second}")
    script("run")
    assert "results/local is in use" in Path("second").read_text()


@pytest.mark.parametrize(
    ("command", "path"),
    [
        ("run", "results/local/index.html"),
        ("run --explorer", "results/local/explorer.html"),
        ("explorer/build out", "out/explorer.html"),
        ("readme-figures", "docs/images/circle-floats.png"),
    ],
)
def test_a_file_of_the_users_is_refused(command: str, path: str) -> None:
    stand_in(path, "mine")
    drawn = "hex-rough-heatmap circle-float-maps swept-ends-only-heatmap hex-distance"
    draw = f'mkdir "$1/figures"; for name in {drawn}; do echo >"$1/figures/$name.png"; done'
    stand_in("build/bin/hexhit-report", draw)
    before = contents(Path(path).parent)
    assert_refused(script(*command.split()), path)
    assert contents(Path(path).parent) == before


def test_the_layouts_replace_only_their_own_picture() -> None:
    picture = Path(shutil.copy(ROOT / "docs/images/layouts.png", "."))
    draw = ("scripts/draw_layouts.py", VERIFY, picture)
    assert verify(*draw, program=sys.executable).returncode == 0
    picture.write_text("mine")
    assert_refused(verify(*draw, program=sys.executable), picture)
    assert picture.read_text() == "mine"


def test_a_stub_for_a_snap_is_no_browser(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", "tools")
    stand_in("tools/chromium-browser", 'exec /snap/bin/chromium "$@"')
    stand_in("snap", "")
    Path("tools/chromium").symlink_to("../snap")
    names = ("chromium", "chromium-browser", "google-chrome")
    with pytest.raises(pytest.skip.Exception, match="only starts a snap"):
        find_tool(*names)
    stand_in("tools/google-chrome", "")
    assert find_tool(*names) == "tools/google-chrome"


def tried(*words: str) -> str:
    """What scripts/test prints on a bare system, with the arguments of CTest."""
    stand_in("tools/ctest", 'echo ctest "$@"')
    stand_in("build/Testing/Temporary/LastTest.log", "SKIPPED for a reason")
    with Path("scripts/helpers/setup.sh").open("a") as setup:
        setup.write('install_packages() { echo "$@"; }\n')
    Path("verify/examples/node_modules").mkdir(parents=True, exist_ok=True)
    return script("test", *words).stdout


def test_the_slow_tests_are_left_out_unless_they_are_asked_for() -> None:
    quick, whole, named = tried(), tried("--all"), tried("-R explorer")
    for text in ("--label-exclude ^slow$", "left out"):
        assert (text in quick, text in whole, text in named) == (True, False, False)
    for package in ("selenium", "wasi-libc", "openmpi", "npm"):
        assert (package in quick, package in whole) == (False, True)
    assert "-R explorer\nSKIPPED for a reason" in named


@pytest.mark.parametrize("system", ["ID=debian", "ID=ubuntu", 'ID=pop\nID_LIKE="ubuntu debian"'])
def test_ubuntu_gets_no_stub(system: str, monkeypatch: pytest.MonkeyPatch) -> None:
    Path("os-release").write_text(system)
    monkeypatch.setenv("OS_RELEASE", "os-release")
    assert ("chromium" in tried("--all")) == (system == "ID=debian")
