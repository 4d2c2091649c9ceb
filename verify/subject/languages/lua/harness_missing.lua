-- Inert values that stand for what is not here: LÖVE, a module, another file's global.
-- While the file loads, what is computed from one is another. After that, using one is an error.
-- luacheck: globals math

local doubts = require("harness_doubts")

local missing = { is_loading = true, uses = 0 }

local names = setmetatable({}, { __mode = "k" })
local Missing = {}

-- Raises what is wrong with the user's code, in words that read on from its name. They are kept,
-- since that code may catch the error.
function missing.refuse(message)
  missing.refusal = missing.refusal or message
  error(message, 0)
end

-- What the value stands for, or nil if it is a true one.
function missing.name_of(value)
  return type(value) == "table" and names[value] or nil
end

function missing.demand(value)
  missing.refuse(("uses %s, which is not available here"):format(names[value]))
end

function missing.new(name)
  local value = setmetatable({}, Missing)
  names[value] = name
  return value
end

local function derive(value, suffix)
  local derived = missing.new(names[value] .. suffix)
  missing.uses = missing.uses + 1
  doubts.note_use()
  return missing.is_loading and derived or missing.demand(derived)
end

function Missing.__index(value, key)
  if type(key) ~= "string" then missing.demand(value) end -- or ipairs would never end
  return derive(value, "." .. key)
end

function Missing.__call(value) return derive(value, "()") end

for operation in ("add sub mul div idiv mod pow unm len concat"):gmatch("%a+") do
  Missing["__" .. operation] = function(a, b) return derive(missing.name_of(a) and a or b, "") end
end

function Missing.__lt(a, b) missing.demand(missing.name_of(a) and a or b) end
Missing.__le = Missing.__lt

-- Lets math's functions take such a value, as in math.floor(love.graphics.getWidth() / 2).
-- Returns what undoes it.
function missing.extend_math()
  local library, originals = math, {}
  for name, original in pairs(library) do
    if type(original) == "function" then
      local function extended(a, b, ...)
        if names[a] or names[b] then return derive(names[a] and a or b, "") end
        if b ~= nil then return original(a, b, ...) end
        if a ~= nil then return original(a) end
        return original()
      end
      originals[extended], library[name] = original, extended
    end
  end
  return function()
    for name, member in pairs(library) do library[name] = originals[member] or member end
  end
end

local TESTS = { "%f[%w]if[%s(]+[%w_.]-NAME%s+[%a=~]", "%f[%w]not[%s(]+[%w_.]-NAME%f[^%w_.:(]",
  "%f[%w_]NAME%s+and%s", "%f[%w_]NAME%s*[=~]=" }

-- To test a value for truth is the one use that cannot be trapped. So this looks for such a test in
-- the text of the function, and of those that it names. `lines` are those of the file `source`.
function missing.check_tests(start, source, lines)
  local doubtful, followed, outer = doubts.collect(lines), {}, {}
  local function follow(value)
    local info = debug.getinfo(value, "S")
    if followed[value] or info.source ~= source then return end
    followed[value] = true
    local last = math.min(info.lastlinedefined, #lines)
    local text = table.concat(lines, "\n", info.linedefined, last):gsub("%-%-[^\n]*", "")
    local holders, own = { {}, _G }, {}
    for i = 1, debug.getinfo(value, "u").nparams do own[debug.getlocal(value, i)] = true end
    for list in text:gmatch("%f[%w_]local%s+([%w_, ]+)") do
      for name in list:gmatch("[%w_]+") do own[name] = true end
    end
    for i = 1, debug.getinfo(value, "u").nups do
      local name, upvalue = debug.getupvalue(value, i)
      holders[1][name], own[name] = upvalue, nil
    end
    for dot, word in text:gmatch("(%.?)([%a_][%w_]*)") do
      outer[word] = outer[word] or dot == "." or word == "self" or not own[word]
      for i = 1, #holders do
        local found = rawget(holders[i], word)
        if type(found) == "function" then follow(found) end
        if type(found) == "table" and not holders[found] then
          holders[#holders + 1], holders[found] = found, true
        end
        for _, test in ipairs(missing.name_of(found) and TESTS or {}) do
          if text:find((test:gsub("NAME", word))) then missing.demand(found) end
        end
      end
    end
  end
  follow(start)
  local name, line = doubts.find(doubtful, outer)
  if name then
    missing.refuse("uses " .. name .. ", which comes from something not available here:\n" .. line)
  end
end

return missing
