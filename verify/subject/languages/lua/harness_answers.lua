-- Reads a cell or a hit from whatever the user's code returns.

local missing = require("harness_missing")

local answers = {}
local NO_CELL = -0x80000000
local CELL_PREFIXES = { "map", "hex", "grid", "tile", "cell" }
local CELL_NAMES = { hex = true, cell = true, axial = true, cube = true, [""] = true }
local next, type, select, getmetatable = next, type, select, getmetatable

local function show(value, is_nested)
  if missing.name_of(value) then missing.demand(value) end
  if type(value) == "string" then return ("%q"):format(value:sub(1, 50)) end
  if type(value) ~= "table" then return tostring(value) end
  local members = {}
  for key, member in next, is_nested and {} or value do
    members[#members + 1] = (type(key) == "string" and key .. " = " or "") .. show(member, true)
  end
  if #value == 0 then table.sort(members) end
  return "{" .. (is_nested and "..." or table.concat(members, ", "):sub(1, 200)) .. "}"
end

local function refuse(due, advice, ...)
  local shown = { "nothing" }
  for i = 1, select("#", ...) do shown[i] = show((select(i, ...))) end
  missing.refuse(("answered %s, where %s is due%s"):format(table.concat(shown, ", "), due, advice))
end

local function is_whole(value)
  return type(value) == "number" and value % 1 == 0 and value >= NO_CELL and value < -NO_CELL
end

-- Returns the name as cell_fields would have it, and whether it was like gridX.
local function plain_name(name)
  local plain = name:lower():gsub("^get(.)", "%1"):gsub("^m_(.)", "%1"):gsub("_", "")
  for _, prefix in ipairs(CELL_PREFIXES) do
    if plain:find("^" .. prefix .. ".") then return plain:sub(#prefix + 1), true end
  end
  return plain, false
end

local function find_field(names, field)
  local found
  for _, name in ipairs(names) do
    local plain, has_prefix = plain_name(name)
    if plain == field and has_prefix then return name end -- beside gridX, a plain x is in pixels
    found = found or plain == field and name
  end
  return found
end

-- Those that it stores, and those with its classes' too.
local function names_of(sample)
  local stored, all, seen, holder = {}, {}, {}, sample
  while type(holder) == "table" and not seen[holder] do
    for key, member in next, holder do
      if type(key) == "string" then
        all[#all + 1] = key
        if holder == sample and type(member) ~= "function" then stored[#stored + 1] = key end
      end
    end
    seen[holder], holder = true, rawget(getmetatable(holder) or {}, "__index")
  end
  table.sort(stored)
  table.sort(all, function(a, b) return #a < #b or (#a == #b and a < b) end)
  return stored, all
end

local function find_rounding(sample, names)
  for _, name in ipairs(names) do
    local method = (name:find("%f[%a]round") or name:find("Round")) and sample[name]
    if type(method) == "function" and debug.getinfo(method, "u").nparams == 1 then return name end
  end
end

-- A plain x and y, or a list, may as well be pixels, unless the field's name tells.
local function is_cell(name, value, field_pairs)
  if type(value) ~= "table" or missing.name_of(value) then return false end
  local stem = name:lower():gsub("_", ""):gsub("coordinates?$", ""):gsub("coords?$", "")
  local _, names = names_of(value)
  for _, pair in ipairs(field_pairs) do
    local is_telling = pair[1] ~= "x" and pair[1] ~= "i"
    if is_telling and find_field(names, pair[1]) and find_field(names, pair[2]) then return true end
  end
  return CELL_NAMES[stem]
end

local function shape_of(sample, field_pairs)
  local shape = { metatable = getmetatable(sample), keys = {}, count = 0 }
  for key in next, sample do
    shape.keys[key], shape.count = true, shape.count + 1
  end
  local stored, all = names_of(sample)
  for _, names in ipairs({ stored, all }) do
    for _, pair in ipairs(field_pairs) do
      local first, second = find_field(names, pair[1]), find_field(names, pair[2])
      if first and second then
        shape.first, shape.second = first, second
        shape.rounding = pair[1] == "q" and find_rounding(sample, all)
        return shape
      end
    end
  end
  local held = {}
  for _, name in ipairs(#sample == 0 and stored or {}) do
    if is_cell(name, sample[name], field_pairs) then held[#held + 1] = name end
  end
  shape.held = #held == 1 and held[1]
  return shape
end

local function has_shape(result, shape)
  local keys, count = shape.keys, 0
  for key in next, result do
    if not keys[key] then return false end
    count = count + 1
  end
  return count == shape.count and getmetatable(result) == shape.metatable
end

local function read_positions(a, b, c, d)
  local is_cube = is_whole(a) and is_whole(b) and is_whole(c) and a + b + c == 0
  if d == nil and (c == nil or is_cube) then return a, b end
end

-- The fields are like "col,row;q,r", the best first.
function answers.cell_reader(cell_fields)
  local field_pairs, shapes = {}, {} -- the latest shape is kept for each stage
  for first, second in cell_fields:gmatch("(%a+),(%a+)") do
    field_pairs[#field_pairs + 1] = { first, second }
  end

  -- The stage is where the value comes from: it is the "result", "held" in that, or "rounded".
  local function read(stage, result, ...)
    if type(result) ~= "table" then return read_positions(result, ...) end
    local shape = shapes[stage]
    if not (shape and has_shape(result, shape)) then
      shape = shape_of(result, field_pairs)
      shapes[stage] = shape
    end
    if shape.held and stage == "result" then return read("held", result[shape.held]) end
    if not shape.first then return read_positions(table.unpack(result, 1, #result)) end
    local col, row = result[shape.first], result[shape.second]
    if type(col) == "function" then col, row = col(result), row(result) end
    if stage ~= "rounded" and shape.rounding and not (is_whole(col) and is_whole(row)) then
      local rounded = { result[shape.rounding](result) } -- empty if it works in place
      return read("rounded", table.unpack(#rounded > 0 and rounded or { result }))
    end
    return col, row
  end

  return function(...)
    if (...) == nil and select("#", ...) > 0 then return NO_CELL, NO_CELL end
    local col, row = read("result", ...)
    if is_whole(col) and is_whole(row) then return col, row end
    refuse("col, row in whole 32-bit numbers, or nil,", "", ...)
  end
end

local IS_TIME = "`<= 1`, if it is the time of contact; if nil is a miss, write `(CALL or 2) <= 1`"
local IS_FOUND = "`~= nil`, if nil is the only miss and all else a hit"
local ENDINGS = {
  ["nil"] = { "`or false`, if it is true for a hit", IS_FOUND, IS_TIME },
  number = { "`<= 0`, if it is the gap", "`>= 0`, if it is the depth", IS_TIME },
  table = { IS_FOUND, "the field or index that holds the hit, if one does" },
}

-- A boolean may be followed by more, such as the depth.
function answers.hit_of(...)
  local hit = ...
  if hit == true or hit == false then return hit and 1 or 0, 0 end
  if (hit == 0 or hit == 1) and select("#", ...) == 1 then return hit, 0 end
  local endings = ENDINGS[type(hit)] or ENDINGS.table
  refuse("a boolean", ". End an --expr with:\n  " .. table.concat(endings, "\n  "), ...)
end

return answers
