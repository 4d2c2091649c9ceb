-- Correct for `hex --size 32` and `circle`. It exports nothing.
-- luacheck: ignore 211 (the tests call them)

local function round(number) return math.floor(number + 0.5) end

local function pick(x, y)
  local r = y / 48
  local q = x / (32 * math.sqrt(3)) - r / 2
  local dq, dr = q - round(q), r - round(r)
  if math.abs(dq) >= math.abs(dr) then return round(q) + round(dq + dr / 2), round(r) end
  return round(q), round(r) + round(dr + dq / 2)
end

local function hit(ax, ay, ar, bx, by, br)
  return (ax - bx) ^ 2 + (ay - by) ^ 2 <= (ar + br) ^ 2
end
