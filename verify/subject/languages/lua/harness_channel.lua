-- The worker's end of subject/protocol.h. Lua cannot open a socket by its descriptor, so the bytes
-- pass through cat, and the standard streams stay the user's.

local channel = { STARTED = 1, READY = 2, ANSWERS = 3, COMPLAINT = 4, DESCRIPTION = 6 }

local popen, exit, concat = io.popen, os.exit, table.concat
local pack, unpack = string.pack, string.unpack
local requests, replies

-- pack_pair gives two int32, and unpack_numbers a list from bytes of that C type.
local pack_pair, unpack_numbers
if pack then
  local FORMATS = { float = "f", double = "d", int32_t = "i4" }
  function pack_pair(first, second) return pack("i4i4", first, second) end
  function unpack_numbers(kind, bytes, count)
    return { unpack(FORMATS[kind]:rep(count), bytes) }
  end
else
  local ffi = require("ffi")
  local pair = ffi.new("int32_t[2]")
  function pack_pair(first, second)
    pair[0], pair[1] = first, second
    return ffi.string(pair, 8)
  end
  function unpack_numbers(kind, bytes, count)
    local stored, numbers = ffi.new(kind .. "[?]", count), {}
    ffi.copy(stored, bytes, #bytes)
    for i = 1, count do numbers[i] = stored[i - 1] end
    return numbers
  end
end
channel.pack_pair = pack_pair

function channel.reply(kind, body)
  replies = replies or assert(popen("command -p cat >&3", "w"))
  replies:write(pack_pair(kind, #body), body)
  replies:flush()
end

-- Returns only once the reply has been passed on, since the process may be about to end.
function channel.reply_and_wait(kind, body)
  channel.reply(kind, body)
  replies:close()
  replies = nil
end

-- Sends these packed answers, if there are any.
function channel.send_answers(answers)
  if #answers > 0 then channel.reply(channel.ANSWERS, concat(answers)) end
end

local function receive(size)
  requests = requests or assert(popen("command -p cat <&3"))
  local bytes = requests:read(size)
  return bytes and #bytes == size and bytes or exit(0)
end

-- Returns the number of inputs and their columns. It ends the process when no more is asked.
function channel.receive_request(width, number_size)
  local count, columns = unpack_numbers("int32_t", receive(8), 2)[2], {}
  for column = 1, width do
    local kind = number_size == 4 and "float" or "double"
    columns[column] = unpack_numbers(kind, receive(count * number_size), count)
  end
  return count, columns
end

return channel
