"""Lua is called as it stands, under Lua 5.4 and LuaJIT."""

import shutil

import pytest
from script_files import CIRCLE, assert_all_correct, refusal, write
from user_code import HEX, needs_lua, save

pytestmark = needs_lua

SHAPES = """
local M = {}
function M.of_point(p) local col, row = cell(p.x, p[2]) return { row = row, column = col } end
function swapped(y, x) local q, r = cell(x, y) return q, r, -q - r end
local function listed(pos) return { cell(unpack(pos)) } end
local function sized(x, y, size) return cell(x * 32 / size, y * 32 / size) end

local Hex = {}
Hex.__index = Hex
function Hex:round() return cell(32 * math.sqrt(3) * (self.q + self.r / 2), 48 * self.r) end

local Layout = {}
Layout.__index = Layout
function Layout.new() return setmetatable({ size = 32 }, Layout) end
function Layout:to_hex(p)
  local r = p.y / 1.5 / self.size
  return setmetatable({ q = p.x / math.sqrt(3) / self.size - r / 2, r = r }, Hex)
end

local board = { scale = 1 }
function board:find(x, y) local a, b = cell(x * self.scale, y) return { mapX = a, mapY = b } end

function M.bodies(a, b)
  return math.pow(a.x - b.pos.x, 2) + math.pow(a.y - b.pos.y, 2) <= (a.radius + b.r) ^ 2, "depth"
end
function M.parts(c1, r1, c2, r2) return touch(c1.x, c1.y, r1, c2.x, c2.y, r2) end
function M.radii_last(x1, y1, x2, y2, r1, r2) return touch(x1, y1, r1, x2, y2, r2) end
function M.rest(...) return touch(...) end
function M.moving(a, b) return meet(a.x, a.y, a.r, a.vx, a.vy, b.x, b.y, b.r, b.v.x, b.v.y) end

local Disc = setmetatable({}, { __call = function(class, ...)
  local made = setmetatable({}, { __index = class })
  made:init(...)
  return made
end })
function Disc:init(r, x, y) self[1], self[2], self[3] = x, y, r end
function Disc:overlaps(other) return touch(self[1], self[2], self[3], unpack(other)) end

Ball = Object:extend() -- another file's
function Ball:reach() return self.radius end
function Ball:hits(other) return touch(self.x, self.y, self:reach(), unpack(other)) end

return M -- return the module
"""


@pytest.mark.parametrize("lua", ["lua5.4", "luajit"])
def test_shapes(tmp_path, lua):
    if not shutil.which(lua):
        pytest.skip(f"{lua} is not installed")
    pickers = ["of_point", "swapped", "listed", "Layout:to_hex", "board.find"]
    assert_all_correct(
        write(tmp_path, "a.lua", SHAPES),
        [*pickers, "sized(x, y, 32)", "of_point({x, y, x = x}) -- by its bare name"],
        ["bodies", "parts", "radii_last", "M.rest", "Disc:overlaps", "Ball.hits"],
        ["meet", "moving"],
        env={"LUA": lua},
    )


@pytest.mark.parametrize(
    "text",
    [
        "return { pick = function(p) return cell(p.x, p.y) end }",
        "return function(p) return cell(p.x, p.y) end",
        "return setmetatable({ pick = cell }, {})",
        "module(..., package.seeall)\nfunction pick(x, y) return cell(x, y) end",
        "local same = require('lib.near')\nfunction pick(x, y) return same(cell(x, y)) end",
        "function pick(x, y) print(io.read(), x) io.stderr:write(y) return cell(x, y) end",
        "assert(not pcall(require, 'absent'))\nrequire('absent').go()\npick = cell",
    ],
)
def test_forms_of_file(tmp_path, text):
    save(tmp_path, "lib/near.lua", "return function(...) return ... end")
    assert_all_correct(write(tmp_path, "src/a.lua", text), [None])


def test_a_result_may_hold_the_cell(tmp_path):
    text = """
    local function axial(q, r) return { q = q, r = r } end
    function tile(x, y) return { at = axial(cell(x, y)), centre = { x = 1, y = 2 } } end
    function named(x, y) return { coords = { cell(x, y) }, size = { 3, 4 } } end
    function two(x, y) return { hex = { cell(x, y) }, parent = axial(0, 0) } end
    """
    path = write(tmp_path, "a.lua", text)
    assert_all_correct(path, ["tile", "named"])
    assert "is due" in refusal(HEX, path, "two")


GAME = """
local middle = math.floor(love.graphics.getWidth() / 2)
local is_flat = love.keyboard.isDown("f")
local scale = 0
function love.load() love.window.setMode(800, 600) scale = 1 end
function love.draw() love.graphics.circle("fill", middle, 0, 9) end

Ball = {}
function Ball.new(x, y, r) return { x = x, y = y, r = r, image = love.graphics.newImage("a") } end
function Ball:hits(other) return touch(self.x, self.y, self.r, other.x, other.y, other.r) end

local zoom = 1
if love.system.isSmall() then
  zoom = 2
end
local twice = 2 * zoom
local grid = { tilt = 0 }
grid.tilt = is_flat and 1 or 0
if not is_flat then player = {} player.x = 0 end

function zoomed(x, y) return cell(x * twice, y) end
function tilted(x, y) return cell(x + grid.tilt, y) end
function foreign(x, y) return cell(tools.round(x), y) end
function under(x, y) return cell(x * scale, y) end
function centred(x, y) return cell(x - middle, y) end
function caught(x, y) pcall(love.graphics.getWidth) return cell(x, y) end
function turned(x, y)
  if is_flat then return cell(y, x) end
  return cell(x, y)
end
"""


def test_love_is_inert(tmp_path):
    assert_all_correct(write(tmp_path, "main.lua", GAME), ["under"], ["Ball:hits"])


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("centred", "getWidth()"),
        ("caught", "love.graphics"),
        ("turned", "isDown"),
        ("zoomed", "if love.system.isSmall() then"),
        ("tilted", "uses grid.tilt"),
        ("foreign", "uses tools"),
    ],
)
def test_what_is_missing_reaches_no_verdict(tmp_path, call, said):
    message = refusal(HEX, write(tmp_path, "main.lua", GAME), call)
    assert said in message
    assert "not available here" in message


@pytest.mark.parametrize(
    ("text", "call", "said"),
    [
        ("function f(a, b) return touch(a.x, a.y, a.size or 0, unpack(b)) end", "f", "reads .size"),
        ("function f(a, b) if a.r < 0 then return true end end", "f", "or false"),
        ("function f(a, b) return a.r / 7 end", "f", "`<= 1`, if"),
        ("", "touch(ax,, ay)", "unexpected symbol"),
    ],
)
def test_a_call_that_cannot_be_made_is_no_failure(tmp_path, text, call, said):
    assert said in refusal(CIRCLE, write(tmp_path, "a.lua", text), call)
