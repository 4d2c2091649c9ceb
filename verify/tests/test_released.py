"""What release 0.1.0 wrote still works, and so does a program that was built against it.

released/record says how its archive was made.
"""

import json
import re
import shutil

import pytest
from program import (
    BENCH,
    BUILD,
    CC,
    REPORT,
    ROOT,
    bench,
    document,
    output,
    record,
    verify,
    without_program,
)
from user_code import environment

DATA = ROOT / "verify/tests/released"
# Each has whole/, and its shards 1/ and 2/. Here with the exit status.
RUNS = {"gate": 0, "grid": 0, "hostile": 0, "fails": 1, "crashes": 3}
COMMANDS = {
    "gate": "--level quick",
    "grid": "hex --size 32 --coords odd-r --grid 121x83 --from -60,-40",
    "hostile": "circle --hostile --points 10000 --battery 1",
    "fails": "circle --grid 50x50 --from -98,-98 --step 4 --impl fails.py",
    "crashes": "circle --grid 10x90 --from 500,0 --impl crashes.c --impl sqrt",
}
TALLY = re.compile("status|points|skipped|wrong|beyond|ties.*|.*hits|false_misses|max_.*|digest")


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """Tests copy what they change."""
    folder = tmp_path_factory.mktemp("released")
    output("tar", "--extract", "--no-same-owner", "--file", DATA / "0.1.0.tar.xz", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def fresh(old, tmp_path_factory):
    """The same runs, made today."""
    folder = tmp_path_factory.mktemp("fresh")
    for name, command in COMMANDS.items():
        record(folder / name, command, cwd=old, env=environment(), status=RUNS[name])
    return folder


def read(folder, name="verify.json"):
    return json.loads((folder / name).read_text())


def assert_holds(new, released, where):
    """Equal, but that objects may have new keys. Of a cause, only the id must be the same."""
    if isinstance(released, dict):
        assert released.keys() <= new.keys(), where
        for key in ["id"] if re.search(r"\.causes\[\d+]$", where) else released:
            assert_holds(new[key], released[key], f"{where}.{key}")
    elif isinstance(released, list):
        assert len(new) == len(released), where
        for index, pair in enumerate(zip(new, released, strict=True)):
            assert_holds(*pair, f"{where}[{index}]")
    else:
        assert (new, type(new)) == (released, type(released)), where


def keys_in(value, where=""):
    """Every key's path. Which caches there are depends on the CPU."""
    if isinstance(value, list):
        return {path for item in value for path in keys_in(item, where)}
    if isinstance(value, dict) and not where.endswith("caches"):
        return {where}.union(*(keys_in(item, f"{where}.{key}") for key, item in value.items()))
    return {where}


def merge(old, name, folder):
    file = "verify.json" if name == "gate" else ""  # whose plot data is too large to keep
    return record(
        folder, "merge", old / name / "2" / file, old / name / "1" / file, status=RUNS[name]
    )


@pytest.mark.parametrize("name", RUNS)
def test_shards_merge_into_the_released_whole(old, name, tmp_path):
    whole, merged = old / name / "whole", merge(old, name, tmp_path)
    files = [path.relative_to(whole) for path in whole.rglob("*.json")]
    assert len(files) == (1 if name == "gate" else 2)
    for file in files:
        assert_holds(read(merged, file), read(whole, file), str(file))


@pytest.mark.parametrize("name", RUNS)
def test_results_compare(old, fresh, name, tmp_path):
    whole = old / name / "whole"
    status, said = (1, "crashes.c gave no answers") if name == "crashes" else (0, "PASSED")
    for other in (whole, merge(old, name, tmp_path), fresh / name):
        assert said in verify("compare", whole, other, status=status).stdout
    assert said in verify("compare", old / name / "2", old / name / "2", status=status).stdout


def test_compare_lists_what_the_release_lacked(old, fresh):
    gates = [old / "gate/whole", fresh / "gate"]
    for pair in (gates, gates[::-1]):
        printed = verify("compare", *pair, status=0).stdout
        for kernel in ("hex", "circle"):
            assert f"{kernel} exact is on battery 2, which the older version lacked" in printed
        assert "swept is a kernel which the older version lacked" in printed


def test_compare_still_fails_on_a_released_digest(old, fresh, tmp_path):
    changed = read(old / "gate/whole")
    next(c for c in changed["checks"] if c["impl"] == "exact" and "sweep" in c)["digest"] = "1" * 16
    (tmp_path / "verify.json").write_text(json.dumps(changed))
    assert "hex exact differs" in verify("compare", tmp_path, fresh / "gate", status=1).stdout


def by_question(result):
    def question(check):
        domain = {"battery": 1} | check["domain"]  # the release had no other, and no such key
        return [*(check[key] for key in ("kernel", "impl", "input", "call", "layout")), domain]

    return {json.dumps(question(check), sort_keys=True): check for check in result["checks"]}


@pytest.mark.parametrize("name", RUNS)
def test_fresh_runs_give_the_released_digests_and_counts(old, fresh, name):
    then, now = read(old / name / "whole"), read(fresh / name)
    is_same_cpu = then["machine"]["features"] == now["machine"]["features"]
    checks = by_question(now)
    for question, released in by_question(then).items():
        check = checks[question]
        both_ran = "skip" not in (released["status"], check["status"])
        if is_same_cpu or not released["isa"] or (released["same_bits"] and both_ran):
            pinned = {key: value for key, value in released.items() if TALLY.fullmatch(key)}
            pinned["causes"] = released["causes"]
            pinned["examples"] = [
                {key: example[key] for key in ("index", "input", "got", "want", "depth")}
                for example in released["examples"]
            ]
            assert_holds(check, pinned, question)
    if is_same_cpu and name != "gate":
        plots = (read(folder, "plots/0.json") for folder in (fresh / name, old / name / "whole"))
        assert_holds(*plots, "plots/0.json")


@pytest.mark.parametrize("name", RUNS)
def test_fresh_results_have_every_released_key(old, fresh, name):
    assert keys_in(read(old / name / "whole")) - keys_in(read(fresh / name)) == set()


def test_released_replays_run(old):
    (check,) = read(old / "fails/whole")["checks"]
    for example in (check["breach"], check["causes"][0]["example"]):
        replay = without_program(example["replay"])
        (again,) = document(replay, cwd=old, env=environment(), status=1)["checks"]
        assert again["answer"] == {key: example[key] for key in ("input", "got", "want")}


@pytest.mark.skipif(not REPORT.exists(), reason="this build has no hexhit-report")
@pytest.mark.parametrize(
    ("folder", "said", "figure"),
    [
        ("gate/merged", "Passed. 30 implementations in 285 checks", None),
        ("grid/whole", "Passed. 17 implementations", "hex-rough-heatmap"),
        ("hostile/whole", "Passed. 13 implementations", "circle-sqrt-distance"),
        ("fails/whole", "Failed: circle fails.py", "circle-fails-py-heatmap"),
        ("crashes/whole", "Failed: circle crashes.c", None),
        ("bench", "12 cases timed", "hex-speed"),
    ],
)
def test_the_report_draws_them_over_a_released_page(old, folder, said, figure, tmp_path):
    shutil.copy(old / "index.html", tmp_path)
    assert said in output(REPORT, old / folder, "--out", tmp_path)
    assert (tmp_path / "index.html").read_text().rstrip().endswith("</html>")
    assert not figure or (tmp_path / f"figures/{figure}.png").read_bytes().startswith(b"\x89PNG")


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("folder", ["gate/whole", "grid/whole", "hostile/1", "crashes/whole"])
def test_a_run_moves_released_files_aside(old, folder, tmp_path):
    run = shutil.copytree(old / folder, tmp_path / "run")
    (run / "figures").mkdir()
    shutil.copy(old / "figure.png", run / "figures")
    shutil.copy(old / "index.html", run)
    earlier = contents(run)
    shutil.copy(old / "junit.xml", tmp_path)
    record(run, "hex --size 32 --at 0,0 --junit", tmp_path / "junit.xml")
    assert contents(run / ".previous") == earlier
    assert (tmp_path / "junit.xml.previous").read_bytes() == (old / "junit.xml").read_bytes()


def test_a_benchmark_moves_the_released_one_aside_and_has_its_keys(old, fresh, tmp_path):
    if not BENCH.exists() or read(fresh / "gate")["machine"]["emulated"]:
        pytest.skip("it needs hexhit-bench, and a real CPU")
    run = shutil.copytree(old / "bench", tmp_path / "run")
    bench("--impl exact --out", run, status=0)
    assert contents(run / ".previous") == contents(old / "bench")
    then, now = (read(folder, "bench.json") for folder in (old / "bench", run))
    assert keys_in(then) - keys_in(now) == set()
    assert {row["name"] for row in then["benchmarks"]} <= {row["name"] for row in now["benchmarks"]}


def test_a_program_of_the_release_runs_on_the_shared_library(old, tmp_path):
    header, source = old / "include/hexhit/hexhit.h", DATA / "caller.c"
    library, program = BUILD / "lib/libhexhit.so.0", tmp_path / "caller"
    output(
        CC, "-I", old / "include", source, library, f"-Wl,-rpath,{library.parent}", "-o", program
    )
    today = (ROOT / "core/include/hexhit/hexhit.h").read_text()
    assert f'#define HEXHIT_VERSION "{output(program).strip()}"' in today
    declared = re.findall(r"^HEXHIT_API [^(]*?(\w+)\(", header.read_text(), re.MULTILINE)
    assert set(re.findall(r"U (hexhit_\w+)", output("nm", "--dynamic", program))) == set(declared)


def test_structs_keep_their_sizes_and_fields(old, tmp_path):
    """A struct that is returned by value could outgrow the caller's unnoticed."""
    header = (old / "include/hexhit/hexhit.h").read_text()
    numbers = re.findall(r"(HEXHIT_\w+) = ", header)
    for body, name in re.findall(r"typedef struct \w+ {(.*?)} (\w+);", header, re.DOTALL):
        fields = re.findall(r"(\w+)(?:\[\d+])?[,;]", re.sub(r"/\*.*?\*/", "", body))
        numbers += [f"sizeof({name})", f"_Alignof({name})"]
        numbers += [f"offsetof({name}, {field})" for field in fields]
    prints = "".join(f'printf("{number} %zu\\n", (size_t){number});' for number in numbers)
    code = f"#include <hexhit/hexhit.h>\n#include <stdio.h>\nint main(void) {{ {prints} }}"
    printed = []
    for include in (old / "include", ROOT / "core/include"):
        output(CC, "-I", include, "-xc", "-", "-o", tmp_path / "sizes", input=code)
        printed.append(output(tmp_path / "sizes").splitlines())
    assert printed[1] == printed[0]
    assert "sizeof(hexhit_layout) 384" in printed[0]
