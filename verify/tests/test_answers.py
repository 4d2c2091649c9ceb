"""--answers: files as people save them, what is refused, and replay."""

import shlex

import pytest
from program import assert_refused, checks, document, verify, without_program

HEX = "hex --size 32 --coords odd-r"

# The last answer is wrong: (653, -25) is in cell (12, 0).
PLAIN = "x,y,col,row\n0,0,0,0\n1.5,32.25,0,1\n-2,-31,-1,-1\n653,-25,13,0\n"
ROWS = PLAIN.partition("\n")[2]
LINES = PLAIN.splitlines()
EUROPEAN = PLAIN.replace(",", ";").replace(".", ",")

CIRCLES = "ax,ay,ar,bx,by,br,hit\n0,0,60,54,72,30,{hit}\n5,0,2.5,70,70,3,{miss}\n"


def each_line(change, text=PLAIN):
    return "".join(change(line) + "\n" for line in text.splitlines())


def each_field(change, text=PLAIN, delimiter=","):
    return each_line(lambda line: ",".join(map(change, line.split(delimiter))), text)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="answers.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def judged(path, command=HEX, status=1):
    (check,) = document(command, "--answers", path, status=status)["checks"]
    return check


def test_rows_are_the_domain(saved):
    check = judged(saved(PLAIN))
    assert (check["impl"], check["status"]) == ("answers.csv", "fail")
    assert check["domain"] == {"kind": "listed", "source": "answers.csv", "points": 4}
    assert (check["points"], check["wrong"]) == (4, 1)
    (example,) = check["examples"]
    assert (example["input"], example["got"], example["want"]) == ([653, -25], [13, 0], [12, 0])


FORMS = {
    "bom": "\ufeff" + PLAIN,
    "utf-16-le": ("\ufeff" + PLAIN).encode("utf-16-le"),
    "utf-16-be": ("\ufeff" + PLAIN).encode("utf-16-be"),
    "utf-16 without a mark": PLAIN.encode("utf-16-le"),
    "unicode text from excel": PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": ("Größe 32\n" + each_line(lambda s: s + "\xa0,café")).encode("cp1252"),
    "crlf": PLAIN.replace("\n", "\r\n"),
    "cr": PLAIN.replace("\n", "\r"),
    "cr cr lf": PLAIN.replace("\n", "\r\r\n"),
    "no last line end": PLAIN.rstrip(),
    "semicolons": PLAIN.replace(",", ";"),
    "decimal commas": EUROPEAN,
    "decimal commas, no header": EUROPEAN.partition("\n")[2],
    "decimal commas in quotes": each_field('"{}"'.format, EUROPEAN, ";"),
    "decimal commas and tabs": EUROPEAN.replace(";", "\t"),
    "sep line": "sep=;\r\n" + EUROPEAN,
    "sep line of its own": '"sep=:"\n' + PLAIN.replace(",", ":"),
    "tabs": PLAIN.replace(",", "\t"),
    "bars": PLAIN.replace(",", " | "),
    "aligned with spaces": "Picks of level 3\n" + each_field("{:>8}".format).replace(",", ""),
    "quotes": each_field('"{}"'.format),
    "padding": each_field("  {}\t".format),
    "tabs after commas, no header": ROWS.replace(",", ",\t"),
    "padded quotes": each_field(' " {} " '.format),
    "no-break spaces": each_field("\xa0{}\xa0".format),
    "blank rows": "\n,,,\n" + PLAIN.replace("\n", "\n\n  \n,,,\n"),
    "title": 'Picks on a 24" screen, 25 Dec\nsize,32\n\n' + PLAIN,
    "title, no header": "Picks of level 3,,,\n" + ROWS,
    "no header": ROWS,
    "numpy": "# x y col row\n" + ROWS.replace(",", " ") + "# the end\n",
    "column order": each_line(lambda line: ",".join(reversed(line.split(",")))),
    "letter case": PLAIN.upper(),
    "column": "x,y,Column,Row\n" + ROWS,
    "q and r": "x,y,q,r\n" + ROWS,
    "col and row before q and r": "q,r,x,y,col,row\n" + each_line("9,9,{}".format, ROWS),
    "extra columns": "id,x,y,col,row,note\n" + each_line('7,{},"a, ""b""\nc"'.format, ROWS),
    "unnamed index": "," + LINES[0] + "\n" + each_line("0,{}".format, ROWS),
    "empty fields left out": "x,y,col,row,note\n" + ROWS,
    "trailing commas": each_line("{},,".format, ROWS),
    "indented by a column": each_line(",{}".format, ROWS),
    "cells as reals": "x,y,col,row\n" + each_field(lambda s: f"{float(s):.18e}", ROWS),
    "3.0": each_field(lambda s: str(float(s)), ROWS),
    "minus signs": PLAIN.replace("-", "\u2212"),
    "two files joined": "\n".join([*LINES[:3], "\ufeff" + LINES[0], *LINES[3:], "\x1a"]),
}


@pytest.mark.parametrize("form", FORMS)
def test_saved_forms_read_alike(saved, form):
    assert judged(saved(FORMS[form])) == judged(saved(PLAIN))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_blocks_may_cut_characters_and_line_ends(saved, encoding):
    row = "0,0,0,0,\U0001f600\r\n"
    for shift in range(len(row) + 3):
        head = "x,y,col,row,note" + " " * shift + "\r\n"
        path = saved((head + row * 9000 + "oops").encode(encoding))
        assert_refused(verify(HEX, "--answers", path), "line 9002:")


@pytest.mark.parametrize(
    ("hit", "miss"), [("1", "0"), ("true", "FALSE"), ("1.0", "0.0"), ("WAHR", "FALSCH")]
)
def test_words_for_a_hit(saved, hit, miss):
    check = judged(saved(CIRCLES.format(hit=hit, miss=miss)), "circle --strict-ties", status=0)
    assert (check["points"], check["hits"], check["ties"]) == (2, 1, 1)


@pytest.mark.parametrize("nothing", [",", "null,null", "NaN,NaN", "-2147483648,-2147483648"])
def test_no_cell(saved, nothing):
    check = judged(saved(f"x,y,col,row\nnan,0,{nothing}\n1e30,0,{nothing}\n3,4,{nothing}\n"))
    assert (check["points"], check["wrong"]) == (3, 1)
    assert check["examples"][0]["input"] == [3, 4]


@pytest.mark.parametrize("text", ["1,250;0;9;9", '"1,250","0,5",9,9', "1.250;0.125;9;9"])
def test_three_decimals_are_a_fraction_when_the_file_shows_it(saved, text):
    assert judged(saved(text))["examples"][0]["input"][0] == 1.25


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (PLAIN, None),
        (ROWS, None),
        (FORMS["numpy"], "1 comment"),
        (FORMS["blank rows"], "17 blank rows"),
        (FORMS["title, no header"], "1 title line"),
        ("# 500,500,7,7\n# (500, 500) (7, 7)\n# 1,of,many\n" + ROWS, "3 comments"),
        (
            f"sep=,\nPicks\n# of\n,,\nlevel 3\n{PLAIN}\n# again\n{LINES[0]}\n# end\n",
            "1 sep= line, 2 title lines, 3 comments, 1 repeated header, 2 blank rows",
        ),
    ],
)
def test_lines_passed_over_are_counted(saved, text, counts):
    done = verify(HEX, "--answers", saved(text))
    assert (done.returncode, done.stdout[:13]) == (1, "hex: 4 points")
    notice = f"hexhit-verify: --answers answers.csv: passed over {counts}\n"
    assert done.stderr == (notice if counts else "")


@pytest.mark.parametrize("more", ["--at 9,9", "--answers absent.csv", "--impl absent"])
def test_no_notice_comes_before_a_refusal(saved, more):
    assert_refused(verify(HEX, "--answers", saved(FORMS["title"]), more), more.split()[1])


TABLES = [
    (HEX, "0 0 0 0\n"),
    (HEX, "x,y,col,row\n0,0,0,0\n"),
    ("circle", "0,0,1,0,0,1,1\n"),
    ("circle", CIRCLES.format(hit=1, miss=0)),
]


@pytest.mark.parametrize(
    "line",
    [
        "(500.0, 500.0) (7, 7)",
        "[500,500,7,7]",
        "x=500 y=500 -> 7,7",
        "x 500 y 500 col 7 row 7",
        "ax,0,ay,0,ar,6,bx,7,by,7,br,3,hit,1",
        '{"x": 500, "y": 500, "col": 7, "row": 7}',
        "2024-05-01 12:00:01 INFO the picker took 500 and 500 to column 7 and row 7",
        "May  1 12:00:01 host game: picked 500 500 None",
        "[debug] mouse down at (\u2212500, \u2212500) \u2192 no cell",
        "[debug] mouse down at x=5e2 y=-.5 is off the map",
        "A(0, 0) r60 against B(70, 70) r30: hit",
        "(nan, nan) (null, null)",
        "500:500:7:7",
        '500" 500 7 7',
        "pick 500 500",
        "500 500 7",
        "500",
        "1 2 3 4 5 6 7 8 9",
    ],
)
def test_a_line_of_numbers_is_never_a_title(saved, line):
    for command, table in TABLES:
        assert_refused(verify(command, "--answers", saved(f"{line}\n{table}")), "line 1: ")
        assert_refused(verify(command, "--answers", saved(f"Log\n{line}\n{table}")), "line 2: ")


@pytest.mark.parametrize(
    "line",
    [
        "Picks of level 3, 2024-05-01",
        "Exported 05/01/2024 12:30:05 by game v1.2.3",
        "Wed May  1 12:00:00 2024",
        "Run 12 of 20 on 1 May 2024",
        "2024-05-01T12:00:00.123+02:00",
        "Level 3, size 32.5, map 100x100",
        "Уровень 3",
        "Sheet1",
        "-----",
    ],
)
def test_a_title_may_hold_numbers(saved, line):
    for command, table in TABLES:
        done = verify(command, "--answers", saved(f"{line}\n{table}"))
        assert done.returncode == 0, done.stderr
        assert done.stderr.endswith("passed over 1 title line\n")


BROKEN = [
    ("x1,y1,c1,r1\n" + ROWS, "line 1: the header has no column x:"),
    (PLAIN + "1,two,0,0\n", "line 6: y is 'two'"),
    (PLAIN + "#N/A,1,0,0\n", "line 6: x is '#N/A'"),
    (PLAIN + ",1,0,0\n", "line 6: x is empty"),
    (PLAIN + "1,1,0,\n", "line 6: row is empty"),
    (PLAIN + "1,1,0.5,0\n", "line 6: col is '0.5', which is not a whole number"),
    (PLAIN + "1,1,0,4294967296\n", "line 6: row is '4294967296'"),
    (PLAIN + "1e309,1,0,0\n", "line 6: x is '1e309'"),
    (PLAIN + "1,1\n", "line 6: it ends after 2 of 4 fields, with no col"),
    (PLAIN + "1,5,2,5,0,0\n", "line 6: it has 6 fields, and the header has 4"),
    (PLAIN + '1,"1,0,0\n2,2,0,0\n', "line 6: a quote is never closed"),
    (PLAIN + '1,1",0,0\n', "line 6: a quote is out of place"),
    (PLAIN + '"1,234",1,0,0\n', "line 6: '1,234' and line 3's '1.5' differ"),
    (PLAIN + '"1,234.5",1,0,0\n', "line 6: x is '1,234.5'"),
    (PLAIN + "y,x,col,row\n", "line 6: x is 'y'"),
    (PLAIN.replace("\n", "\r\n\r\n") + "1,\x1b[2J,0,0", "line 11: y is '?[2J'"),
    ('x,y,col,row,note\n0,0,0,0,"a\nb"\n0,0,z,0\n', "line 4: col is 'z'"),
    ('x,y,col,row\n"1,234",0,22,0\n', "line 2: '1,234' is ambiguous"),
    ("x;y;col;row\n1.234;0;22;0\n", "line 2: '1.234' is ambiguous"),
    ("x,y,col\n0,0,0\n", "line 1: the header has no column row"),
    ("py,px,j,i\n" + ROWS, "line 1: the header has no column x"),
    ("y x j i\n0 0 0 0\n", "line 1: the header has no column col"),
    ("x,y,col,row,X\n0,0,0,0,1\n", "line 1: two columns are named x"),
    ("1,0,0,0,0\n", "line 1: it has 5 fields, so a header must say"),
    ("1,o,0\n" + ROWS, "line 1: it is neither a header nor a row"),
    (",0,0,0,0\n1,0,0,0,0\n", "line 2: it begins further left"),
    (ROWS + "x,y,row,col", "line 5: x is 'x'"),
    (CIRCLES.format(hit=1, miss=0), "line 1: the header has no column x"),
    ("x,y,col,row\n\n", "no rows"),
    ("hello\n", "neither the header x,y,col,row nor such a row"),
    (PLAIN.encode("utf-16")[:-1], "UTF-16"),
    (b"PK\x03\x04\x14\x00\x06\x00", "not text"),
]


@pytest.mark.parametrize(("content", "cause"), BROKEN, ids=[cause for _, cause in BROKEN])
def test_broken_files_are_refused_with_line_and_cause(saved, content, cause):
    assert_refused(verify(HEX, "--answers", saved(content)), "answers.csv", cause)


def test_a_hit_is_true_or_false(saved):
    path = saved(CIRCLES.format(hit=2, miss=0))
    assert_refused(verify("circle --answers", path), "line 2: hit is '2'")


def test_pixel_centres_need_whole_pixels(saved):
    assert_refused(verify(HEX, "--pixel-centres --answers", saved(PLAIN)), "line 3: x is '1.5'")


def test_there_is_no_second_domain(saved):
    assert_refused(verify(HEX, "--grid 2x2 --answers", saved(PLAIN)), "--grid", "rows")


def test_a_refused_file_moves_earlier_results_aside(saved, tmp_path):
    assert verify(HEX, "--answers", saved(PLAIN), "--out", tmp_path / "run").returncode == 1
    before = (tmp_path / "run" / "verify.json").read_bytes()
    assert_refused(verify(HEX, "--answers", saved("?"), "--out", tmp_path / "run"))
    assert (tmp_path / "run/.previous/verify.json").read_bytes() == before


def test_other_subjects_run_on_the_same_rows(saved):
    found = checks(HEX, "--impl exact --impl triangle-rem --answers", saved(PLAIN), status=1)
    assert [(name, check["points"]) for name, check in found.items()] == [
        ("answers.csv", 4),
        ("exact", 4),
        ("triangle-rem", 4),
    ]
    assert found["exact"]["wrong"] == 0
    again = checks(without_program(found["exact"]["command"]), status=1)
    assert again["exact"] == found["exact"]


def test_each_file_is_a_domain(saved):
    first, second = saved(PLAIN, "a/picks.csv"), saved("0,0,0,0", "b/picks.csv")
    found = checks(HEX, "--answers", first, "--answers", second, status=1)
    assert [found[str(path)]["status"] for path in (first, second)] == ["fail", "pass"]


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (HEX, PLAIN + "0.1,1e-3,5,5\nnan,-inf,0,0\n"),
        (HEX, "7,7,0,0\n7,7,3,3\n7,7,0,0\n"),
        (HEX + " --tolerance 0", "1e-30,32.000004,-1,1\n"),
        ("hex --tile 32x32 --strict-ties", "16,0,0,0\n"),
        ("circle", "0,0,60,70,70,30,0\n1,0,60,70,70,30,1\n0,0,-1,0,0,5,1\n"),
    ],
)
def test_examples_replay(saved, command, text):
    check = judged(saved(text, "it's $HOME.csv"), command)
    for example in [check["breach"], *check["examples"]]:
        (again,) = document(without_program(example["replay"]), status=1)["checks"]
        assert again["points"] == 1
        for key in ("input", "got", "want", "depth"):
            assert again["breach"][key] == example[key]
    assert shlex.split(check["command"]).count("--answers") == 1


def test_at_finds_a_circle_row_by_its_point(saved):
    path = saved(CIRCLES.format(hit=1, miss=0))
    assert judged(path, "circle --at 70,70", status=0)["answer"]["input"] == [5, 0, 2.5, 70, 70, 3]
    assert_refused(verify("circle --at 70,70 --radius 30 --answers", path), "no row at 70,70")


def test_half_of_no_cell_is_shown_as_it_was_given():
    done = verify("hex --size 32 --answers -", input="0,0,-2147483648,5")
    assert "it answers (-2147483648, 5), and (0, 0) is due" in done.stdout
    assert done.stdout.startswith("hex: 1 point, 0 ties")
