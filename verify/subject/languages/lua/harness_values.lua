-- The points and circles that an untyped parameter is given. They answer to the usual names.
-- An expression knows this table as `hexhit`.

local refuse = require("harness_missing").refuse

local hexhit = {}
local KIND = {} -- the key of the class whose methods a value has

local function metatable_for(what, aliases)
  local getters = {}
  for names, getter in pairs(aliases) do
    for name in names:gmatch("%S+") do getters[name] = getter end
  end
  local function index(value, key)
    local getter, kind = getters[key], rawget(value, KIND)
    local found = getter and getter(value) or kind and type(kind[key]) == "function" and kind[key]
    if found or key == #value + 1 then return found or nil end -- where ipairs stops
    -- Were it to give nil, right code could fail.
    refuse(("reads .%s, which is not known, from the %s that it was given"):format(key, what))
  end
  return { __index = index }
end

local function field(name)
  return function(value) return rawget(value, name) end
end

local Point = metatable_for("point", { X = field("x"), Y = field("y") })

function hexhit.point(x, y)
  return setmetatable({ x, y, x = x, y = y }, Point)
end

local Circle = metatable_for("circle", {
  ["X cx"] = field("x"),
  ["Y cy"] = field("y"),
  ["R rad"] = field("r"),
  vx = field("dx"),
  vy = field("dy"),
  diameter = function(value) return 2 * value.r end,
  ["p c pos position center centre"] = function(value) return hexhit.point(value.x, value.y) end,
  ["v vel velocity"] = function(value) return #value > 3 and hexhit.point(value.dx, value.dy) end,
})

function hexhit.circle(x, y, r, dx, dy)
  if not dx then return setmetatable({ x, y, r, x = x, y = y, r = r, radius = r }, Circle) end
  local fields = { x, y, r, dx, dy, x = x, y = y, r = r, radius = r, dx = dx, dy = dy }
  return setmetatable(fields, Circle)
end

-- Gives a stand-in the methods of a class.
function hexhit.like(kind, value)
  if type(value) ~= "table" then refuse("has a method, which cannot be called on a number") end
  value[KIND] = kind
  return value
end

return hexhit
