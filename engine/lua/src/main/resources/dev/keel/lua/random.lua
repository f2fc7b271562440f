-- math.random and math.randomseed with one stream for each script, so that a run repeats and no
-- script disturbs another's numbers. The generator is SplitMix64: its state is one integer.

local random = {}

local function mix(bits)
    bits = (bits ~ (bits >> 30)) * 0xbf58476d1ce4e5b9
    bits = (bits ~ (bits >> 27)) * 0x94d049bb133111eb
    return bits ~ (bits >> 31)
end

local function next_bits()
    local script = guard.running
    script.random = script.random + 0x9e3779b97f4a7c15
    return mix(script.random)
end

local function whole(value, position)
    return math.tointeger(tonumber(value) or 0.5)
        or error("bad argument #" .. position .. " to 'random' (whole number expected, got " .. tostring(value) .. ")", 3)
end

function random.first_state(seed)
    return mix(seed)
end

function random.random(first, second)
    if first == nil and second == nil then
        return (next_bits() >> 11) * 0x1p-53
    end
    local low, high = 1, whole(first, 1)
    if second ~= nil then
        low, high = high, whole(second, 2)
    elseif high == 0 then
        return next_bits()
    end
    if low > high then
        error("bad argument to 'random' (interval is empty)", 2)
    end
    -- Draws just enough bits, and again if they are too large, so that no number is favoured.
    local span, mask = high - low, 0
    while math.ult(mask, span) do
        mask = mask << 1 | 1
    end
    local offset
    repeat
        offset = next_bits() & mask
    until not math.ult(span, offset)
    return low + offset
end

-- With no seed Lua would take one from the clock; here the stream simply goes on.
function random.randomseed(seed)
    if seed ~= nil then
        local number = tonumber(seed) or error("bad argument #1 to 'randomseed' (number expected, got " .. type(seed) .. ")", 2)
        guard.running.random = mix(math.tointeger(number) or string.unpack("<i8", string.pack("<d", number)))
    end
end

return random
