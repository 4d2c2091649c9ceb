-- Lists the file's functions and classes for the planner, as subject/signature/ describes.

local missing = require("harness_missing")

local MAX_DEPTH = 3
local BUILT_IN = { love = true, require = true, arg = true }
for name in pairs(_G) do BUILT_IN[_G[name]] = true end

local Description = {}
Description.__index = Description

local function is_name(key)
  return type(key) == "string" and key:find("^[%a_][%w_]*$") and load("local " .. key)
end

local function sorted_names(holder)
  local names = {}
  for key in next, holder do
    if is_name(key) and not key:find("^__") then names[#names + 1] = key end
  end
  table.sort(names)
  return names
end

-- It may be inherited.
local function member_of(holder, key)
  if missing.name_of(holder) then return rawget(holder, key) end
  local succeeded, member = pcall(function() return holder[key] end)
  return succeeded and member or nil
end

local function function_of(holder, key)
  local member = member_of(holder, key)
  return type(member) == "function" and member or nil
end

local function parameters_of(value, first)
  local info, names = debug.getinfo(value, "u"), {}
  for i = first or 1, info.nparams do names[#names + 1] = debug.getlocal(value, i) end
  return names, info.isvararg
end

local function is_method(value)
  return debug.getlocal(value, 1) == "self"
end

-- The form and the parameters' names, by the conventions of the common class libraries.
local function constructor_of(path, class)
  if missing.name_of(class) then return nil end
  local call = function_of(getmetatable(class) or {}, "__call")
  local init = function_of(class, "init") or function_of(class, "initialize")
  if init and call then return path .. "(%)", parameters_of(init, 2) end
  for _, key in ipairs({ "new", "New", "create" }) do
    local new = function_of(class, key)
    if new then
      local first = (is_method(new) or debug.getlocal(new, 1) == "cls") and 2 or 1
      local names, is_open = parameters_of(new, first)
      if is_open and init then names = parameters_of(init, 2) end
      if call and first == 2 then return path .. "(%)", names end
      return path .. (first == 2 and ":" or ".") .. key .. "(%)", names
    end
  end
  if call then return path .. "(%)", parameters_of(call, 2) end
end

local function add_row(rows, ...)
  rows[#rows + 1] = table.concat({ ... }, "\t") .. "\n"
end

local function add_parameters(rows, names, need)
  for _, name in ipairs(names) do add_row(rows, "parameter", name, "any", need, "%") end
end

-- Whether the constructor, given ones, uses what is missing, as to load an image.
function Description:needs_engine(form, count)
  local uses, call = missing.uses, form:gsub("%%", ("1, "):rep(count - 1) .. "1")
  pcall(load("return " .. call, "=hexhit", "t", self.scope))
  return missing.uses > uses
end

-- Returns whether it has a constructor. Only for the method that was asked for is that run.
function Description:add_type(path, class, is_asked)
  local form, names = constructor_of(path, class)
  local is_body = form and not self.wants_cell and #names > 1
  if is_body and is_asked and self:needs_engine(form, #names) then return false end
  if form and not self.has_type[path] then
    self.has_type[path] = true
    local is_vital = names[1] and not names[1]:find("^o[bjpt]*s?$") -- not as in `o = o or {}`
    add_row(self.types, "type", path)
    add_row(self.types, "maker", form)
    add_parameters(self.types, { table.remove(names, 1) }, is_vital and "required" or "unsure")
    add_parameters(self.types, names, "unsure")
    -- A grid that needs its sizes can be had only where the file itself makes just one.
    local made = {}
    for name, value in pairs(self.scope) do
      if getmetatable(value) == class then made[#made + 1] = name end
    end
    if self.wants_cell and is_vital and #made == 1 then
      add_row(self.types, "maker", made[1] .. "%")
    end
  end
  return form ~= nil
end

-- `holder` is the table of a method, and `path` names that. Else `path` names the function.
function Description:add_function(name, path, value, holder, is_instance)
  local names, is_open = parameters_of(value, holder and 2 or 1)
  local shown = table.concat(names, ", ") .. (is_open and (#names > 0 and ", ..." or "...") or "")
  local signature, key = ("%s(%s)"):format(name, shown), name:match("[^.:]*$")
  local rows = self.functions
  self.listed[name:gsub(":", ".")] = true
  local is_asked = key == self.asked:match("[^.:]*$")
  local owner = holder and not is_instance and self:add_type(path, holder, is_asked) and path or ""
  local form = holder and ("%s:%s(%%)"):format(owner == "" and path or "@", key) or path .. "(%)"
  add_row(rows, "function", name, signature, form, "any", owner)
  add_parameters(rows, names, "unsure")
  if is_open then
    local rest = { table.unpack(self.inputs, #names + 1) }
    add_parameters(rows, rest, #names > 0 and "optional" or "required")
  end
  if holder and not (self.wants_cell and #names > 0) then
    add_row(rows, "function", name, signature, ("%s.%s(%%)"):format(path, key), "any", "")
    add_row(rows, "parameter", "self", "any", "required", ("hexhit.like(%s, %%)"):format(path))
    add_parameters(rows, names, "required")
  end
end

function Description:add_member(prefix, path, holder, key, is_instance)
  local value = member_of(holder, key)
  local separator = prefix == "" and "" or is_method(value) and ":" or "."
  if is_method(value) then
    self:add_function(prefix .. separator .. key, path, value, holder, is_instance)
  else
    self:add_function(prefix .. separator .. key, path .. "." .. key, value)
  end
end

-- Each function is listed once, under the first name by which it is reached.
function Description:is_new_function(value)
  local is_new = type(value) == "function" and not self.seen[value]
    and debug.getinfo(value, "S").source == self.source
  if is_new then self.seen[value] = true end
  return is_new
end

function Description:visit_table(name, path, holder, depth)
  if self.seen[holder] or BUILT_IN[holder] or depth > MAX_DEPTH then return end
  self.seen[holder] = true
  for _, key in ipairs(sorted_names(holder)) do
    local value = rawget(holder, key)
    if type(value) == "table" and not self.is_top_level[value] then
      local inner_name = name == "" and key or name .. "." .. key
      self:visit_table(inner_name, path .. "." .. key, value, depth + 1)
    elseif type(value) == "function" and (self:is_new_function(value) or key == self.asked) then
      if not self.listed[key] then self:add_member(name, path, holder, key) end
    end
  end
end

-- It may be another file's, or a method of an object.
function Description:add_asked(exported)
  local asked = self.asked:gsub(":+", ".")
  if self.listed[asked] then return end
  local path, key = asked:match("^(.-)%.?([^.]*)$")
  local holder = self.scope
  for part in path:gmatch("[^.]+") do holder = member_of(holder, part) end
  local value = holder and member_of(holder, key)
  if missing.name_of(value) then missing.demand(value) end
  if type(value) == "function" and path ~= "" then
    self:add_member(path, path, holder, key, rawget(holder, key) == nil)
  elseif type(value) == "function" then
    self:add_function(key, key, value)
  elseif type(exported) == "function" and (asked == self.usual or not self.seen[exported]) then
    self:add_function(self.usual, "hexhit.module", exported)
  end
end

-- The request has `asked`, `usual`, `inputs` and `wants_cell`.
return function(file, request)
  local self = setmetatable(request, Description)
  self.source, self.functions, self.types = file.source, {}, {}
  self.scope, self.is_top_level, self.seen, self.listed, self.has_type = {}, {}, {}, {}, {}
  for _, holder in ipairs({ _G, file.locals }) do
    for _, name in ipairs(sorted_names(holder)) do
      local value = holder[name]
      if holder ~= _G or not BUILT_IN[name] then self.scope[name] = value end
      if type(value) == "table" then self.is_top_level[value] = true end
    end
  end
  local names = sorted_names(self.scope)
  for _, name in ipairs(names) do
    local value = self.scope[name]
    if self:is_new_function(value) then self:add_function(name, name, value) end
  end
  for _, name in ipairs(names) do
    if type(self.scope[name]) == "table" then self:visit_table(name, name, self.scope[name], 1) end
  end
  if type(file.exported) == "table" then self:visit_table("", "hexhit.module", file.exported, 1) end
  self:add_asked(file.exported)
  return table.concat(self.functions) .. table.concat(self.types)
end
