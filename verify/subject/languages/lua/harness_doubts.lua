-- Finds the names that the file set, while it loaded, by testing an inert value. Such a test cannot
-- be trapped, so this reads the lines that ran from the first use of one on.

local doubts = {}

local source
local ran, has_run, used = {}, {}, {}
local DEPTHS = { ["if"] = 1, ["do"] = 1, ["function"] = 1, ["end"] = -1 }

local function note_line(_, line)
  if not has_run[line] and debug.getinfo(2, "S").source == source then
    ran[#ran + 1], has_run[line] = line, true
  end
end

function doubts.watch(file_source) source = file_source end

-- An inert value is being used, by the user's lines that are on the stack.
function doubts.note_use()
  if not source then return end
  for level = 3, math.huge do
    local frame = debug.getinfo(level, "Sl")
    if not frame then break end
    local line = frame.source == source and frame.currentline
    if line and not has_run[line] then ran[#ran + 1], has_run[line] = line, true end
    if line then used[line] = true end
  end
  debug.sethook(note_line, "l")
end

local function code_of(line)
  return (line:gsub('"[^"]*"', '""'):gsub("'[^']*'", '""'):gsub("%-%-.*", ""))
end

-- Adds to `into` what the code assigns, such as "size" or "grid.size", with this origin.
local function add_targets(into, code, origin)
  for list in (code:gsub("[=~<>]=", "<"):gsub("%b[]", "")):gmatch("([%a_][%w_.,%s]*)=") do
    list = list:gsub("%s*,%s*", ","):match("(%S*)%s*$")
    for target in list:gmatch("%f[%w_][%a_][%w_.]*") do into[target] = into[target] or origin end
  end
end

-- The first of the targets whose words are all among these, and its origin.
function doubts.find(targets, words)
  local found
  for target in pairs(targets) do
    local is_named = true
    for word in target:gmatch("[%w_]+") do is_named = is_named and words[word] end
    if is_named and (not found or target < found) then found = target end
  end
  return found, targets[found]
end

-- Ends the watch. Returns each doubtful target, with the line that made the test.
function doubts.collect(lines)
  source = nil
  if #ran > 0 then debug.sethook() end
  local inert, doubtful = {}, {}
  for _, number in ipairs(ran) do
    local code, words = code_of(lines[number] or ""), {}
    for word in code:gmatch("[%a_][%w_]*") do words[word] = true end
    local _, origin = doubts.find(doubtful, words)
    local is_inert = used[number] or doubts.find(inert, words)
    local condition = code:match("%f[%w_]if%f[^%w_].*") or code:match("%f[%w_]elseif%f[^%w_].*")
    local is_test = condition or words["and"] or words["not"] or code:find("[=~]=")
    origin = origin or is_inert and is_test and lines[number]:match("^%s*(.-)%s*$")
    if origin and condition then
      local depth = condition:find("^else") and 1 or 0
      for inner = number, #lines do
        local text = inner == number and condition or code_of(lines[inner])
        add_targets(doubtful, text:gsub("%f[%w_]local%s[^=]*=", ""), origin)
        for word in text:gmatch("[%w_]+") do depth = depth + (DEPTHS[word] or 0) end
        if depth <= 0 then break end
      end
    elseif not words["function"] and (origin or is_inert) then
      add_targets(origin and doubtful or inert, code, origin or true)
    end
  end
  return doubtful
end

return doubts
