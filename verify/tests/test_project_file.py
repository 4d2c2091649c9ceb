"""A project file reads alike however it was saved, or is refused with its line and the cause."""

import pytest
from program import assert_refused, document, verify

CLEAN = """\
[Café]
kernel = hex
size = 24
flat = true
coords = odd-q
grid = 8x8
impl = cube-round

[bullets]
kernel = circle
impl = src/Hit.c
cflags = -Isrc/include
points = 64
known-failures = 3
"""
HEX = "[a]\nkernel = hex\nsize = 24\nat = 1,1\n"


def edited(*pairs):
    text = CLEAN
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text.encode()


SPELLINGS = {
    "bom-crlf": b"\xef\xbb\xbf" + edited("\n", "\r\n"),
    "cr": edited("\n", "\r"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "joined-files": edited("[bullets]", "\ufeff[bullets]"),
    "spaces": edited("\n", " \t\n  ", " = ", "\u00a0=\t", "[bullets]", "[ bullets ]"),
    "tight": edited(" = ", "=").rstrip(),
    "case": edited("kernel = hex", "KERNEL = Hex", "true", "Yes", "odd-q", "ODD-Q", "8x8", "8X8"),
    "underscores": edited("known-", "Known_", "odd-q", "odd_q", "cube-round", "Cube_Round"),
    "dashes": edited("size", "--size"),
    "quotes": edited(
        "24", '"24"', "src/Hit.c", "'src/Hit.c' ; mine", "-Isrc/include", '"-Isrc/include"'
    ),
    "comments": edited(
        "]\n", "] ; a\n# b = c\n; [d]\n", "24", "24 ; px", "include", "include # it's"
    ),
    "backslashes": edited("/", "\\"),
    "kernel-last": edited("kernel = hex\n", "", "cube-round\n", "cube-round\nkernel = hex\n"),
    "switched-off": edited("size", "swap = false\nsize"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("project")
    (made / "src/include").mkdir(parents=True)
    (made / "src/include/square.h").write_text("#define SQUARE(x) ((x) * (x))\n")
    (made / "src/Hit.c").write_text(
        '#include "square.h"\n'
        "int hit(double ax, double ay, double ar, double bx, double by, double br) {\n"
        "    return SQUARE(ax - bx) + SQUARE(ay - by) <= SQUARE(ar + br);\n}\n"
    )
    return made


def checks_of(content, folder):
    (folder / "hexhit.ini").write_bytes(content)
    return document("run", cwd=folder)["checks"]


@pytest.fixture(scope="module")
def clean(folder):
    return checks_of(CLEAN.encode(), folder)


def test_a_section_is_its_command(clean, folder):
    (alone,) = document("hex --size 24 --flat --coords odd-q --grid 8x8 --impl cube-round")[
        "checks"
    ]
    assert clean[0] == {"name": "Café", **alone}
    assert (clean[1]["name"], clean[1]["known_failures"]) == ("bullets", 3)
    assert clean[1]["command"].endswith("--points 64 --impl src/Hit.c --cflags -Isrc/include")


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_it_reads_alike(spelling, clean, folder):
    assert checks_of(SPELLINGS[spelling], folder) == clean


@pytest.mark.parametrize(
    ("written", "command"),
    [
        ("true; sed 's/.*/0 0/'", None),
        ("sed 's/.*/0 0/ ; # all' # a comment", "sed 's/.*/0 0/ ; # all'"),
        ("sed s#.\\*#0\\ 0#", None),
        ("\"true ; sed 's/.*/0 0/'\"", "true ; sed 's/.*/0 0/'"),
        ('"sed" "s/.*/0 0/"', None),
    ],
)
def test_code_keeps_its_punctuation(written, command, tmp_path):
    (check,) = checks_of(f"{HEX}exec = {written}".encode(), tmp_path)
    assert (check["impl"], check["status"]) == (command or written, "pass")


MISTAKES = [
    (HEX + "tolerence = 1", "5: no key `tolerence`: the nearest is `tolerance`"),
    (HEX + "Known_Fails = 1", "5: no key `known-fails`: the nearest is `known-failures`"),
    ("[a]\nsize = 1\nkernal = hex", "3: no key `kernal`: the nearest is `kernel`"),
    ("[a]\nkernel = cirlce", "2: kernel = cirlce: expected hex", "the nearest is `circle`"),
    (HEX + "flat = flase", "5: flat = flase: expected true or false, and the nearest is `false`"),
    (HEX + "radius = 3", "5: `radius` is not a key of kernel = hex"),
    (HEX + "junit = a.xml", "5: `junit` is for the whole run"),
    (HEX + "shard = 1/2", "5: `shard` is an option of another command"),
    ("\n[a]\nsize = 1", "2: [a] needs a `kernel`: hex"),
    (HEX + "origin = 1", "5: origin = 1: expected X,Y"),
    (HEX + "coords = odd", "5: coords = odd: expected NAME, one of axial"),
    (HEX + "step = 2", "5: `step` needs `grid`"),
    (HEX + "impl = exact\nimpl = exactly", "6: impl = exactly: no such hex implementation"),
    (HEX + "impl = absent.c", "5: impl = absent.c: cannot read"),
    (HEX + "answers = absent.csv", "5: answers = absent.csv: No such file"),
    (HEX + "directory = absent", "5: directory = absent: No such file"),
    (HEX + "exec = cat\nknown-failures = 1,000", "6: known-failures = 1,000: expected a whole"),
    (HEX + "exec = cat\nknown-failures = -1", "6: known-failures = -1: expected a whole"),
    (HEX + "known-failures = 1", "5: `known-failures` is for your own code"),
    (HEX + "expr = f(x, y)", "5: each `expr` needs its own `impl`"),
    (HEX + "expr = f(x)\nimpl = a.c\nimpl = b.c", "5: with more than one `impl`, each `expr`"),
    (HEX + "Size = 24", "5: `size` is on line 3 already"),
    (HEX + "flat = no\nflat = yes", "6: `flat` is on line 5 already"),
    (HEX + "[A]", "5: [A] is on line 1 already"),
    (HEX + "flat", "5: expected KEY = VALUE", "'flat'"),
    (HEX + "origin = # none", "5: `origin` has no value"),
    (HEX + "exec = cat ; mine", "5: `exec` has a ; between spaces"),
    (HEX + "exec = cat \\", "5: `exec` ends in a backslash"),
    ("size = 24\n" + HEX, "1: `size` is in no section"),
    ("[a] size = 24", "1: expected [NAME] on a line of its own"),
    ("[ ]", "1: a section needs a name"),
    ("[a\x1b]", "1: a section needs a name"),
    (f"[{'a' * 101}]", "1: a section needs a name of 1 to 100"),
    ("", " it is empty"),
    ("# later\n", " it has no check"),
    ("".join(f"[{n}]\n" for n in range(1001)), "1001: it has more than the limit of 1,000"),
    (HEX + "exec = " + "a " * 500_000 + "\nsise = 1", "6: no key `sise`"),
    (HEX + "#" * (1 << 20), " it is larger than the limit of 1 MiB"),
]


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake[1])
def test_a_mistake_is_named(mistake, tmp_path):
    text, start, *others = mistake
    (tmp_path / "hexhit.ini").write_text(text)
    assert_refused(verify("run", cwd=tmp_path), f"hexhit.ini:{start}", *others)


def test_bad_arguments(tmp_path):
    assert_refused(verify("run", cwd=tmp_path), "hexhit.ini: No such file")
    assert_refused(verify("run a.ini b.ini"), "one project file", "b.ini")
    assert_refused(verify("run --shard 1/2"), "--shard is not an option of `hexhit-verify run`")


def test_no_code_runs_before_all_is_read(tmp_path):
    (tmp_path / "hexhit.ini").write_text(f"{HEX}exec = touch ran\n[b]\nkernel = circle\nimpl = no")
    assert_refused(verify("run --junit out.xml", cwd=tmp_path), "hexhit.ini:8:")
    assert not (tmp_path / "ran").exists()
    assert "hexhit.ini:8: impl = no" in (tmp_path / "out.xml").read_text()
