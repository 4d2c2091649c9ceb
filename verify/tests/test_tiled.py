"""--tiled: the layout of a map, in XML or JSON."""

import json

import pytest
from program import assert_refused, checks, verify, without_program
from tiled_maps import tmj, tmx

BOTH = pytest.mark.parametrize("write", [tmx, tmj])
USUAL = "--tile 14x12 --side 6 --coords odd-r --corner 0,0"
POINTS = "--grid 100x100 --from -10,-10 --impl exact"


@pytest.fixture
def opened(tmp_path):
    def run(content, *more):
        path = tmp_path / "level"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return verify("hex --tiled", path, POINTS, "--json", *more)

    return run


def assert_same(done, flags):
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["checks"] == [checks("hex", flags, POINTS)["exact"]]


@BOTH
@pytest.mark.parametrize(
    ("axis", "index", "coords", "origin"),
    [
        ("y", "odd", "odd-r", "7,6"),
        ("y", "even", "even-r", "14,6"),
        ("x", "odd", "odd-q", "7,6"),
        ("x", "even", "even-q", "7,12"),
        (None, None, "odd-r", "7,6"),
    ],
)
def test_axes_and_indices(opened, write, axis, index, coords, origin):
    done = opened(write(staggeraxis=axis, staggerindex=index))
    assert_same(done, f"--tile 14x12 --side 6 --coords {coords} --origin {origin} --map 5x4")
    assert done.stderr == ""


@BOTH
def test_an_infinite_map_has_no_bounds(opened, write):
    assert_same(opened(write(infinite=True, width=0, height=0)), USUAL)


@BOTH
@pytest.mark.parametrize(
    ("axis", "width", "height", "side", "drawn"),
    [
        ("x", 75, 65, 40, "74x64"),
        ("x", 110, 94, 55, "109x94"),
        ("y", 15, 12, 6, "14x12"),
        ("y", 14, 12, 5, "14x11"),
        ("y", 14, 13, 5, "14x13"),
    ],
)
def test_odd_sizes_are_rounded_with_a_notice(opened, write, axis, width, height, side, drawn):
    done = opened(write(staggeraxis=axis, tilewidth=width, tileheight=height, hexsidelength=side))
    coords = "odd-q" if axis == "x" else "odd-r"
    assert_same(done, f"--tile {drawn} --side {side} --coords {coords} --corner 0,0 --map 5x4")
    stated = f"{width}x{height}"
    assert (f"{stated} tiles as {drawn}" in done.stderr) == (stated != drawn)


def layer(data):
    return f'<layer name="a &amp; b" width="9" height="9">{data}</layer>'


FORMS = {
    "csv": tmx(layer('<data encoding="csv">\n1,2,\n3,4\n</data>')),
    "zstd": tmx(layer('<data encoding="base64" compression="zstd">KLUv/SAEIQAAAQAAAA==</data>')),
    "tile elements": tmx(layer('<data><tile gid="1"/><tile/></data>')),
    "chunks in a group": tmx("<group>" + layer('<data><chunk x="0">1</chunk></data>') + "</group>"),
    "tileset of another size": tmx('<tileset tilewidth="99"><grid orientation="x"/></tileset>'),
    "old": tmx(prolog='<!DOCTYPE map SYSTEM "map.dtd">\n', infinite=None, version="1.0"),
    "comment": tmx(prolog='<!-- <map orientation="isometric"> -->\n'),
    "xml with a bom and crlf": "\ufeff" + tmx().replace("\n", "\r\n"),
    "xml in utf-16": tmx(layer("\U0001f600")).encode("utf-16"),
    "xml in windows-1252": tmx(layer("é")).encode("cp1252"),
    "json array": tmj('{"data": [1, 2, 3], "width": 9, "orientation": "isometric"}'),
    "json base64": tmj('{"data": "AQAA\\/w==", "encoding": "base64"}'),
    "json brackets in text": tmj('{"name": "]}\\"[\\\\"}', **{"class": '"{[\\'}),
    "old json": tmj(infinite=None, version=1, properties={"width": "1"}),
    "json on one line": json.dumps(json.loads(tmj("{}"))),
    "json reals and strings": tmj(tilewidth=14.0, width="5"),
    "json with a bom": "\ufeff" + tmj(),
    "json in utf-16": tmj().encode("utf-16"),
    "json in windows-1252": tmj('{"name": "Forêt", "class": "café"}').encode("cp1252"),
    "json with odd properties": tmj('{"name": "a\\u0000b", "value": 18446744073709551615}'),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_read_alike(opened, form):
    assert_same(opened(FORMS[form]), USUAL + " --map 5x4")


@pytest.mark.parametrize("flags", ["--corner 9,5", "--origin 3,3", "--corner 0,40 --flip-y --swap"])
def test_the_map_can_be_placed(opened, flags):
    assert_same(opened(tmx(), flags), f"--tile 14x12 --side 6 --coords odd-r --map 5x4 {flags}")


def test_stored_commands_do_not_need_the_file(opened):
    (check,) = json.loads(opened(tmx(staggeraxis="x")).stdout)["checks"]
    assert "--tiled" not in check["command"]
    assert checks(without_program(check["command"]))["exact"] == check


@pytest.mark.parametrize(
    "flags", ["--size 3", "--tile 3x3", "--flat", "--coords odd-r", "--map 2x2"]
)
def test_the_layout_is_stated_once(opened, flags):
    assert_refused(opened(tmx(), flags), "--tiled", flags.split()[0])


@BOTH
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"orientation": "orthogonal", "hexsidelength": None}, "is orthogonal, not hexagonal"),
        ({"orientation": "isometric"}, "is isometric, not hexagonal"),
        ({"orientation": "staggered"}, "is staggered, not hexagonal"),
        ({"orientation": None}, "no orientation"),
        ({"orientation": ""}, "no orientation"),
        ({"hexsidelength": 0}, "hexsidelength is 0, so the tiles are diamonds"),
        ({"hexsidelength": None}, "no hexsidelength"),
        ({"hexsidelength": -2}, "hexsidelength is -2"),
        ({"hexsidelength": 11}, "hexsidelength 11 leaves no tips on a tileheight of 12"),
        ({"hexsidelength": 20, "staggeraxis": "x"}, "no tips on a tilewidth of 14"),
        ({"tilewidth": 1}, "tilewidth of 1"),
        ({"tilewidth": 14.5}, "tilewidth is 14.5"),
        ({"tileheight": "nan"}, "tileheight is nan"),
        ({"width": 0}, "width is 0"),
        ({"height": 2**32 + 4}, "height is 4294967300"),
        ({"staggeraxis": "z"}, "staggeraxis is z"),
        ({"staggerindex": 1}, "staggerindex is 1"),
        ({"infinite": "maybe"}, "infinite is maybe"),
    ],
)
def test_maps_that_have_no_hexagons_are_refused(opened, write, changes, cause):
    assert_refused(opened(write(**changes)), "level", cause)


BROKEN = [
    (tmx("<layer>\n")[:-7], "line 4: it is cut short, or is not XML"),
    (tmx("<layer>\n"), "line 4: it is cut short, or is not XML: mismatched tag"),
    ('<tileset name="a"/>', "a <tileset>, not a Tiled <map>"),
    (tmj("[\n1,\n2]")[:-3], "line 14: it is cut short, or is not JSON"),
    (tmj("\n{]"), "line 6: it is cut short, or is not JSON"),
    (tmj("[1 2]"), "line 5: it is cut short, or is not JSON"),
    (tmj('"a'), "is not JSON"),
    (tmj() + tmj(), "is not JSON"),
    (tmj().replace('"type"', '"width"'), "duplicate"),
    ('{"type": "tileset"}', "a tileset, not a Tiled map"),
    ('return { orientation = "hexagonal" }', "not a Tiled map in XML or JSON"),
]


@pytest.mark.parametrize(("content", "cause"), BROKEN, ids=[cause for _, cause in BROKEN])
def test_broken_files_are_refused(opened, content, cause):
    assert_refused(opened(content), cause)


@BOTH
def test_a_side_of_0_says_what_to_set(opened, write):
    done = opened(write(hexsidelength=0))
    assert_refused(done, "Map > Map Properties", "Tile Side Length (Hex)", "Hex Side Length")


EXPORTS = {
    "Lua": 'return {\n  version = "1.10",\n  luaversion = "5.1",\n  orientation = "hexagonal"\n}',
    "JavaScript": f'(function(name,data){{\n TileMaps[name] = data;\n }})("level",\n{tmj()});',
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("language", EXPORTS)
def test_exports_say_what_to_give_instead(opened, language, encoding):
    done = opened(EXPORTS[language].encode(encoding))
    assert_refused(done, f"a {language} export", ".tmx", "JSON under File > Export As")
