-- Describes the user's Lua file, or answers for it, as subject/protocol.h lays down.

local answers = require("harness_answers")
local channel = require("harness_channel")
local describe = require("harness_describe")
local hexhit = require("harness_values")
local load_file = require("harness_load")
local missing = require("harness_missing")

local MAX_COMPLAINT, MAX_REPLY, REPLY_SECONDS = 3000, 32768, 0.02
local clock, time, pack_pair = os.clock, os.time, channel.pack_pair

local stage = " while it was being loaded"
local unsent = {}

-- The text of a function that takes `hexhit`, and returns the expression as one of the inputs.
local function wrap_expression(names, instance, expression)
  local is_valid, problem = load("return " .. expression, "=--expr")
  if not is_valid then missing.refuse("cannot be called by " .. expression .. "\n" .. problem) end
  local ending = expression:find("%-%-") and "\n" or " "
  return ("function(hexhit) local hexhit_instance = %s return function(%s) return %s%send end")
    :format(instance == "" and "nil" or instance, names, expression, ending)
end

-- Returns a function of the columns, which returns one that makes the call for an index.
local function bind_columns(call, names)
  local arguments = names:gsub("%w+", "%0[i]")
  local text = "local call = ... return function(%s) return function(i) return call(%s) end end"
  return assert(load(text:format(names, arguments), "=hexhit"))(call)
end

-- Lua's only fine clock counts CPU time, so the seconds are watched too, for code that sleeps.
local function serve(bind, width, number_size, convert)
  while true do
    local count, columns = channel.receive_request(width, number_size)
    local call_at = bind(table.unpack(columns))
    local next_reply, second = clock() + REPLY_SECONDS, time()
    for i = 1, count do
      local answer = pack_pair(convert(call_at(i)))
      if missing.refusal then error(missing.refusal) end
      unsent[#unsent + 1] = answer
      if i == count or clock() > next_reply or time() ~= second then
        channel.send_answers(unsent)
        unsent, next_reply, second = {}, clock() + REPLY_SECONDS, time()
      end
    end
  end
end

-- After the file come the arguments of add_harness_arguments in subject/language.h.
local function work(path, asked, usual, names, size, answer_type, fields, instance, expression)
  local inputs, wants_cell = {}, answer_type == "cell"
  for name in names:gmatch("%w+") do inputs[#inputs + 1] = name end
  if expression == "" then
    local request = { asked = asked, usual = usual, inputs = inputs, wants_cell = wants_cell }
    local text = describe(load_file(path, "function() end"), request)
    for first = 1, #text, MAX_REPLY do
      channel.reply(channel.DESCRIPTION, text:sub(first, first + MAX_REPLY - 1))
    end
    return channel.reply_and_wait(channel.READY, "\0")
  end
  local call = load_file(path, wrap_expression(names, instance, expression)).added(hexhit)
  missing.is_loading, stage = false, ""
  channel.reply(channel.READY, "\0")
  local convert = wants_cell and answers.cell_reader(fields) or answers.hit_of
  serve(bind_columns(call, names), #inputs, tonumber(size), convert)
end

-- With the frames of the user's files, and not this harness's.
local function format_error(problem)
  if missing.refusal then return missing.refusal end
  local lines = { ("raised an error%s:\n%s"):format(stage, tostring(problem)) }
  local global = lines[1]:find("a nil value") and lines[1]:match("attempt to .*global '([%w_]+)'")
  if global then
    lines[1] = ("uses %s, which is not available here: no loaded file sets that global\n%s")
      :format(global, tostring(problem))
  end
  for level = 2, 12 do
    local frame = debug.getinfo(level, "Sl")
    if frame and frame.source:find("^@") and frame.what ~= "main" then
      lines[#lines + 1] = ("  at %s:%d"):format(frame.source:sub(2), frame.currentline)
    end
  end
  return table.concat(lines, "\n")
end

return function(...)
  io.stdout:setvbuf("line") -- so that a line before a crash is seen
  channel.reply_and_wait(channel.STARTED, "")
  local succeeded, complaint = xpcall(work, format_error, ...)
  if not succeeded then
    channel.send_answers(unsent)
    channel.reply_and_wait(channel.COMPLAINT, tostring(complaint):sub(1, MAX_COMPLAINT))
  end
end
