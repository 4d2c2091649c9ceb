"""A run of a project file: each named check stands alone."""

import pytest
from hexhit_report.inputs.folders import read_results
from hexhit_report.report import make_report
from program import record
from samples import report

GRID = "kernel = circle\na = 0,0,10\nradius = 1\ngrid = 20x1\n"
ALWAYS = f"{GRID}exec = sed s/.*/1/\n"  # 8 of its 20 answers are wrong


def recorded(folder, text, status):
    (folder / "hexhit.ini").write_text(text)
    return record(folder / "run", "run", folder / "hexhit.ini", status=status)


def test_sections_of_one_implementation_are_not_summed(tmp_path):
    run = recorded(tmp_path, f"[a]\n{ALWAYS}known-failures = 9\n[b]\n{ALWAYS}", 1)
    made = make_report(read_results([run]))
    (chapter,) = made.chapters
    rows = [(row.name, row.checked.total.status, row.checked.total.wrong) for row in chapter.rows]
    assert rows == [("[a] sed s/.*/1/", "pass", 8), ("[b] sed s/.*/1/", "fail", 8)]
    assert [one.figures[0].heading.title[:3] for one in chapter.sets] == ["[b]", "[a]"]
    assert made.verdict.word == "Failed"
    assert "Failed: circle [b] sed s/.*/1/. Passed with known failures: circle [a]" in (
        made.verdict.summary
    )
    assert any(note.startswith("[a]") and "lower it to 8" in note for note in made.verdict.notes)


def test_a_refused_section_leaves_the_others_their_figures(tmp_path):
    run = recorded(tmp_path, f"[a]\n{GRID}input = f64\nimpl = fixed\n[b]\n{ALWAYS}", 2)
    made = make_report(read_results([run]))
    assert "[a]: nothing was checked" in made.verdict.problems[0]
    assert made.figures


@pytest.mark.slow
def test_a_name_stays_text(tmp_path):
    run = recorded(tmp_path, f"[../<b>$\\x$ & {{{{7*7}}}}]\n{ALWAYS}known-failures = 8", 0)
    assert report(run).returncode == 0
    page = (run / "index.html").read_text()
    assert "<h1>Passed on 20 points, with known failures</h1>" in page
    assert "[../&lt;b&gt;$\\x$ &amp; {{7*7}}]" in page
    assert "<b>" not in page
    assert list((run / "figures").glob("circle-*.png"))
