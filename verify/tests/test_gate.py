"""The quick gate of this build, and `compare`."""

import json
import xml.etree.ElementTree as ET

import pytest
from program import assert_refused, document, verify


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("gate")
    done = verify("--level quick --out", made, "--junit", made / "junit.xml")
    assert done.returncode == 0, done.stdout
    return made


@pytest.fixture
def result(folder):
    return json.loads((folder / "verify.json").read_text())


@pytest.mark.parametrize("suffix", ["", "_f64"])
def test_everything_that_can_run_is_checked_and_exercised(result, suffix):
    totals = result["gate"][f"implementations{suffix}"]
    assert result["passed"]
    assert [(t["kernel"], t["impl"], t["status"] != "skip") for t in totals] == [
        (i["kernel"], i["impl"], i["runs_here"] and bool(i[f"promise{suffix}"]))
        for i in document("list")["implementations"]
        if not (suffix and i["kernel"] == "swept")  # it takes no doubles at all
    ]
    for total in totals:
        if total["status"] == "skip":
            assert total["reason"]
        else:
            assert (total["wrong"] == 0) == (total["kind"] == "exact"), total
            assert not total.get("unexercised"), total


@pytest.mark.parametrize("precision", ["f32", "f64"])
def test_every_kind_of_check_and_layout_is_there(result, precision):
    checks = [check for check in result["checks"] if check["input"] == precision]
    assert {c["domain"]["kind"] for c in checks} == {
        "contract",
        "margins",
        "battery",
        "grid",
        "ulps",
    }
    calls = {None, "single", "alone", "list", "flushed", *(["pairs"] * (precision == "f32"))}
    assert {c["call"] for c in checks} == calls
    coords = {c["layout"].get("coords") for c in checks}
    assert coords >= {"axial", "doubled", "odd-r", "even-r", "odd-q", "even-q"}


def test_junit_has_a_case_for_each_check(folder, result):
    suite = ET.parse(folder / "junit.xml").find("testsuite")
    assert len(suite.findall("testcase")) == int(suite.get("tests")) == len(result["checks"])
    skipped = sum(check["status"] == "skip" for check in result["checks"])
    assert len(suite.findall("testcase/skipped")) == skipped > 0
    assert suite.get("failures") == "0"


def compare_with_changed(folder, result, tmp_path, name, change):
    check = next(c for c in result["checks"] if c["impl"] == name and "sweep" in c)
    if change == "digest":
        check["digest"] = "0" * 16
    else:
        result["checks"].remove(check)
    (tmp_path / "verify.json").write_text(json.dumps(result))
    return verify("compare", folder, tmp_path)


@pytest.mark.parametrize(
    ("name", "change", "status"),
    [
        ("exact", "digest", 1),
        ("exact", "absence", 1),
        ("fixed", "digest", 1),
        ("fixed", "absence", 1),
        ("exact-scalar", "digest", 1),
        ("exact-scalar", "absence", 0),
        ("simd", "digest", 0),
        ("triangle", "absence", 0),
    ],
)
def test_compare_fails_only_on_what_must_be_equal(folder, result, tmp_path, name, change, status):
    done = compare_with_changed(folder, result, tmp_path, name, change)
    assert done.returncode == status
    assert f"hex {name} {'differs' if change == 'digest' else 'is missing'}" in done.stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "No such file"),
        ('{"format": 1, "checks": [', "cut short"),
        ('{"format": 2, "checks": []}', "upgrade"),
        ('{"format": 1, "checks": [{}]}', "damaged"),
        ("[" * 100_000, "depth"),
        ("{}", "not a hexhit result"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_result_file_is_named(folder, tmp_path, text, cause):
    if text:
        (tmp_path / "verify.json").write_text(text)
    assert_refused(verify("compare", folder, tmp_path), tmp_path / "verify.json", cause)
