-- Starts the harness, whose parts are not files when it runs. It needs Lua 5.3 or later, or LuaJIT.
-- Its arguments are the number of parts, the name and text of each, and then harness_worker's.

local last = 1 + 2 * tonumber(arg[1])
for i = 2, last, 2 do
  package.preload[arg[i]] = assert(load(arg[i + 1], "=hexhit"))
end
require("harness_compat")
require("harness_worker")(table.unpack(arg, last + 1))
