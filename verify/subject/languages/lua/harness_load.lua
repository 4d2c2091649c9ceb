-- Runs the user's file with a statement added before its last `return`, where its locals are seen.
-- luacheck: globals package require arg

local doubts = require("harness_doubts")
local hexhit = require("harness_values")
local missing = require("harness_missing")

local MAX_ATTEMPTS = 30
local MAX_FOLDERS_UP = 4 -- to the project's root, from which modules are named

local function read_file(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a")
  file:close()
  return (text:gsub("^\239\187\191", ""):gsub("^#[^\n]*", ""))
end

-- The last place at which the top level can take another statement.
local function find_end(text)
  local places = {}
  for place in text:gmatch("()%f[%w_]return%f[^%w_]") do places[#places + 1] = place end
  places[#places + 1] = #text + 1
  for i = #places, 1, -1 do
    if load(text:sub(1, places[i] - 1) .. "\ndo end") then return places[i] end
  end
end

local function extend_require(path)
  local folder = path:match("^(.*/)") or "./"
  local templates = {}
  for up = 0, MAX_FOLDERS_UP do
    local root = folder .. ("../"):rep(up)
    templates[#templates + 1] = root .. "?.lua;" .. root .. "?/init.lua;"
  end
  local usual, absent = require, {}
  package.path = table.concat(templates) .. package.path
  function require(name)
    -- Code that is ready for the failure has something better to fall back on.
    local is_found = package.loaded[name] or package.preload[name]
      or package.searchpath(name, package.path) or package.searchpath(name, package.cpath)
      or debug.getinfo(2, "f").func == pcall
    if is_found then return (usual(name)) end
    absent[name] = absent[name] or missing.new(("the module '%s'"):format(name))
    return absent[name]
  end
end

-- A global that is indexed or called, and is not there, is taken to be another file's.
local function run(chunk, name, open)
  for attempt = 1, MAX_ATTEMPTS do
    local known = {}
    for key in pairs(package.loaded) do known[key] = true end
    local succeeded, result = pcall(chunk(), name, nil, open)
    if succeeded then return result end
    local global = tostring(result):match("attempt to [ic]%a+ [^\n]*global '([%w_]+)'")
    if not global or rawget(_G, global) or attempt == MAX_ATTEMPTS then error(result, 0) end
    rawset(_G, global, missing.new(global))
    for key in pairs(package.loaded) do
      package.loaded[key] = known[key] and package.loaded[key] or nil
    end
  end
end

-- A module's members are known by their bare names, where no global has that name.
local function expose(exported)
  if type(exported) ~= "table" or missing.name_of(exported) or getmetatable(_G) then return end
  setmetatable(_G, { __index = function(_, key) return rawget(exported, key) end })
end

-- `addition` is the text of a function, which is made at the end of the file.
-- Returns that function as `added`, the top level's `locals`, and what the file `exported`.
return function(path, addition)
  local text, source = read_file(path), "@" .. path
  local is_valid, problem = load(text, source)
  if not is_valid then missing.refuse("does not compile:\n" .. problem) end
  local place = find_end(text)
  local statement = "do ({...})[3](" .. addition .. ") end "
  local gap = place > #text and "\n" or " " -- the lines keep their numbers
  text = text:sub(1, place - 1) .. gap .. statement .. text:sub(place)

  local file = { locals = {} }
  local function open(added)
    file.added = added
    for i = 1, math.huge do
      local name, value = debug.getlocal(2, i)
      if not name then break end
      file.locals[name] = value
    end
  end

  local name = path:match("([^/]*)%.%a+$")
  local restore_math = text:find("love") and missing.extend_math()
  local love = missing.new("love")
  rawset(_G, "love", love)
  arg = { [0] = "hexhit" } -- so that the file is not taken for the main one
  extend_require(path)
  doubts.watch(source)
  file.exported = run(function() return assert(load(text, source)) end, name, open)
  if file.exported == nil then file.exported = package.loaded[name] end -- as by `module`
  if not file.added then missing.refuse("returned before its end while it was being loaded") end
  if rawget(love, "load") then pcall(love.load, {}) end -- it is where a game sets its sizes
  if restore_math then restore_math() end
  missing.refusal = nil
  hexhit.module = file.exported
  expose(file.exported)

  local lines = {}
  for line in (text .. "\n"):gmatch("([^\n]*)\n") do lines[#lines + 1] = line end
  missing.check_tests(file.added, source, lines)
  file.source = source
  return file
end
