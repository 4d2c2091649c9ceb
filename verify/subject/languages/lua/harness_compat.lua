-- What code for Lua 5.1 and LuaJIT, such as a LÖVE game's, expects and later versions lack.
-- luacheck: globals math table string package unpack loadstring module

local function supply(library, members)
  for name, member in pairs(members) do
    if library[name] == nil then library[name] = member end
  end
end

supply(math, {
  atan2 = math.atan,
  mod = math.fmod,
  pow = function(base, exponent) return base ^ exponent end,
  ldexp = function(mantissa, exponent) return mantissa * 2.0 ^ exponent end,
  log10 = function(number) return math.log(number, 10) end,
})
supply(table, { unpack = unpack, getn = function(list) return #list end })
supply(package, { seeall = function(members) setmetatable(members, { __index = _G }) end })

-- Makes a table the globals of the file that calls it, from there on.
local function module(name, ...)
  local members = type(package.loaded[name]) == "table" and package.loaded[name] or {}
  members._M, members._NAME = members, name
  package.loaded[name], _G[name] = members, members
  debug.upvaluejoin(debug.getinfo(2, "f").func, 1, function() return members end, 1)
  for _, option in ipairs({ ... }) do
    if type(option) == "function" then option(members) end
  end
end

supply(_G, { unpack = table.unpack, loadstring = load, module = module })
