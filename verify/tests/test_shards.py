"""Shards and MPI ranks, joined, equal the whole run."""

import functools
import json
import os
import shutil

import pytest
from program import VERIFY, assert_refused, document, execute, verify, words

SMALL = "hex --size 32 --coords odd-r --grid 301x203 --from -150,-100"
COMMANDS = [
    SMALL,
    "hex --tile 32x32 --hostile --points 50000",
    "hex --tile 14x12 --side 6 --coords odd-r --corner 0,0 --map 5x2 --grid 90x90",
    "hex --size 32 --at 0,24",
    "circle --ulps 256x256 --around 54,72",
    "circle --hostile --points 50000",
    "circle --input f64 --hostile --points 50000",
    "hex --input f64 --size 32 --ulps 64x64 --around 0,32",
    pytest.param("--level quick", marks=pytest.mark.slow),
]


def contents(folder):
    """Causes are left out: each shard finds its own, from the errors that it saw."""
    found = {str(p.relative_to(folder)): json.loads(p.read_text()) for p in folder.rglob("*.json")}
    del found["verify.json"]["date"]  # midnight may pass between two runs
    for check in found["verify.json"]["checks"]:
        check["causes"] = [cause["id"] for cause in check["causes"]]
    return found


def make_shards(command, count, folder):
    folders = [folder / f"shard-{number}" for number in range(1, count + 1)]
    for number, out in enumerate(folders, 1):
        verify(command, f"--shard {number}/{count} --out", out)
    return folders


@pytest.fixture(scope="module")
def unsharded(tmp_path_factory):
    """A command's exit status, table and files. Each command runs once."""

    @functools.cache
    def run(command):
        folder = tmp_path_factory.mktemp("whole")
        done = verify(command, "--out", folder)
        return done.returncode, done.stdout, contents(folder)

    return run


def merged(command, folder):
    first, second, third = make_shards(command, 3, folder)
    done = verify("merge", third, first, second, "--out", folder / "merged")
    assert done.returncode != 2, done.stderr
    return done.returncode, done.stdout, contents(folder / "merged")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_merged_run_equals_the_whole(command, unsharded, tmp_path):
    assert merged(command, tmp_path) == unsharded(command)
    assert unsharded(command)[0] == 0


@pytest.mark.parametrize(
    ("body", "status"), [("return y > 80", 1), ("return 1 // (y != 9) < 0", 3)]
)
def test_a_failure_in_one_shard_is_that_of_the_whole(body, status, unsharded, tmp_path):
    code = tmp_path / "mine.py"
    code.write_text(f"def hit(ax, ay, ar, x, y, r):\n    {body}\n")
    command = f"circle --grid 10x90 --from 500,0 --impl {code} --impl sqrt"
    for found, _, files in (merged(command, tmp_path), unsharded(command)):
        assert (found, files) == (status, unsharded(command)[2])


def test_results_without_their_plots_merge_too(tmp_path):
    files = [folder / "verify.json" for folder in make_shards(SMALL, 2, tmp_path)]
    joined = document("merge", *files)
    assert joined["checks"] == document(SMALL)["checks"]
    assert joined["plots"] is False


def test_merge_names_what_is_missing_repeated_or_mismatched(tmp_path):
    a, b, c, d = make_shards(SMALL, 4, tmp_path)
    out = ["--out", tmp_path / "out"]
    assert_refused(verify("merge", a, c, *out), "missing", "2/4, 4/4")
    assert_refused(verify("merge", a, b, c, d, b, *out), "repeated", "2/4", b)
    assert_refused(verify("merge", a, b, c, d, "--out", d), "overwrite", d)
    other = tmp_path / "other"
    for command, cause in [
        (f"{SMALL} --shard 4/5", "4/5"),
        (f"{SMALL} --shard 4/4 --origin 1,0", "layout"),
        (f"{SMALL} --shard 4/4 --step 2", "domain"),
        (f"{SMALL} --shard 4/4 --impl exact", "checks"),
        (SMALL, "not a shard"),
    ]:
        verify(command, "--out", other)
        assert_refused(verify("merge", a, b, c, other, *out), other, cause)
    assert not (tmp_path / "out").exists()

    shutil.copy(c / "plots/0.json", d / "plots/0.json")
    assert_refused(verify("merge", a, b, c, d, *out), "plots/0.json")
    (d / "plots/0.json").unlink()
    assert_refused(verify("merge", a, b, c, d, *out), d / "plots/0.json")
    assert not (tmp_path / "out/verify.json").exists()


@pytest.mark.parametrize("key", ["commit", "isa"])
def test_shards_of_another_build_are_refused(key, tmp_path):
    first, second = make_shards(SMALL, 2, tmp_path)
    result = json.loads((second / "verify.json").read_text())
    result["machine"][key] = "another"
    (second / "verify.json").write_text(json.dumps(result))
    assert_refused(verify("merge", first, second), second, key)


@pytest.mark.parametrize(
    ("flag", "name", "text"),
    [
        ("--grid 2x1 --impl", "mine.py", "def hit(*inputs):\n    return bool({})\n"),
        ("--answers", "mine.csv", "0,0,60,0,0,30,1\n0,0,60,1,0,30,{}\n"),
    ],
)
def test_a_users_file_may_move_between_shards_but_not_change(flag, name, text, tmp_path):
    for folder, answer, more in [("a", 1, "1/2"), ("b", 1, "2/2 --timeout 99"), ("c", 0, "2/2")]:
        (tmp_path / folder).mkdir()
        file = tmp_path / folder / name
        file.write_text(text.format(answer))
        verify("circle", flag, file, "--shard", more, "--out", tmp_path / folder)
    assert document("merge", tmp_path / "a", tmp_path / "b")["passed"]
    assert_refused(verify("merge", tmp_path / "a", tmp_path / "c"), tmp_path / "c", "fingerprint")


def mpirun(ranks, *parts, script='exec "$@"'):
    if not shutil.which("mpirun") or b"libmpi" not in VERIFY.read_bytes():
        pytest.skip("this build has no MPI")
    command = f"mpirun --host localhost:{ranks} -n {ranks} --bind-to none --mca pml ob1"
    command += " --mca btl self,vader --mca oob_tcp_if_include lo"
    command += " --allow-run-as-root" * (os.geteuid() == 0)
    # mpirun listens on every interface. Where it is allowed, give it a network with none but lo.
    confined = ["unshare", "-n", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    if execute(*confined, "true").returncode != 0:
        confined = []
    return execute(*confined, *command.split(), "sh", "-c", script, "sh", VERIFY, *words(parts))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ranks", "command"),
    [(2, "--level quick"), (3, SMALL), (2, f"{SMALL} --input f64"), (2, f"{SMALL} --shard 2/3")],
)
def test_ranks_equal_one_process(ranks, command, unsharded, tmp_path):
    spread = mpirun(ranks, command, "--out", tmp_path / "ranks")
    _, printed, files = unsharded(command)
    assert (spread.returncode, spread.stdout) == (0, printed), spread.stderr
    assert contents(tmp_path / "ranks") == files


@pytest.mark.slow
def test_a_failure_on_the_last_rank_is_the_exit_status(tmp_path):
    code = tmp_path / "mine.py"
    code.write_text("def hit(ax, ay, ar, x, y, r):\n    return y == 89\n")
    done = mpirun(2, "circle --grid 10x90 --from 500,0 --json --impl", code)
    assert done.returncode == 1
    assert json.loads(done.stdout)["checks"][0]["wrong"] == 10


@pytest.mark.slow
def test_what_has_no_shards_is_done_once():
    assert mpirun(2, "list").stdout == verify("list").stdout


@pytest.mark.slow
@pytest.mark.parametrize("ranks", [2, 4])
def test_ranks_with_shards_of_their_own_are_independent(ranks, tmp_path):
    script = f'k=$((PMIX_RANK % 2 + 1)); exec "$@" --shard $k/2 --out {tmp_path}/$k'
    assert mpirun(ranks, SMALL, script=script).returncode == 0
    assert document("merge", tmp_path / "1", tmp_path / "2") == document(SMALL)


@pytest.mark.slow
def test_a_launch_that_sets_only_pmix_variables_is_detected():
    spread = mpirun(2, SMALL, script='exec env -u OMPI_COMM_WORLD_SIZE "$@"')
    assert (spread.returncode, spread.stdout) == (0, verify(SMALL).stdout), spread.stderr


@pytest.mark.parametrize(("labels", "cause"), [((1, 3), "indices begin at"), ((1, 2), "cover")])
def test_merge_goes_by_the_recorded_ranges_and_not_by_labels(labels, cause, tmp_path):
    made = make_shards(SMALL, 3, tmp_path)
    shards = [made[label - 1] / "verify.json" for label in labels]
    for number, path in enumerate(shards, 1):
        path.write_text(json.dumps({**json.loads(path.read_text()), "shard": [number, 2]}))
    assert_refused(verify("merge", *shards), cause)
