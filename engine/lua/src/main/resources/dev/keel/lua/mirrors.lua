-- Views of the vectors that are plain fields of a part. One works on a copy of its numbers, so that a
-- script reads all of them in one call into Java and writes them in another. See sync.lua.
-- There is only one mirror of each vector, so no two can disagree.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"
local KEEPS <const> = "\2"
local COPY <const> = "\3"
local WRITTEN <const> = "\5"

local LARGEST_FLOAT <const> = 3.4028234e38
local LOWEST_FLOAT <const> = -3.4028234e38
-- Multiplying by this splits off the 24 bits that a float keeps, so that a number reads back as it will once Java has it.
local SPLITTER <const> = 536870913.0

local mirrors = {}

local sync, open, math_type, getmetatable, kinds = sync, sync.open, math.type, debug.getmetatable, vectors.kinds
local metatables = {}

function mirrors.new(kind, handle, place, parent)
    return setmetatable({ [PLACE] = place, [HANDLE] = handle, [KEEPS] = parent, [COPY] = false }, metatables[kind])
end

local function refuse(mirror, key, value)
    local found = math_type(value) and tostring(value) or value == nil and "nil" or type(value) == "string" and "text" or "a " .. type(value)
    failures.raise(host.describe(mirror[PLACE]) .. "." .. key .. ": expected a finite number, found " .. found)
end

for kind, size in pairs(vectors.SIZES) do
    local axes = { x = true, y = true, z = size > 2, w = size > 3 }
    local methods = vectors.methods[kind]

    local function index(mirror, key)
        if axes[key] then
            return (mirror[COPY] or open(mirror))[key]
        end
        return methods[key] or vectors.no_member(kind, key)
    end

    local function newindex(mirror, key, value)
        if axes[key] and math_type(value) and value <= LARGEST_FLOAT and value >= LOWEST_FLOAT then
            local copy, split = mirror[COPY] or open(mirror), value * SPLITTER
            copy[key] = split - (split - value)
            copy[WRITTEN] = true
            sync.written = true
        elseif axes[key] then
            refuse(mirror, key, value)
        else
            vectors.no_member(kind, key)
        end
    end

    metatables[kind] = proxies.recognise(kind, vectors.equip(kind, { __index = index, __newindex = newindex }))
end

-- Writes a whole vector of the same kind. Gives false, and writes nothing, for any other value.
function mirrors.assign(mirror, kind, value)
    if kinds[getmetatable(value)] ~= kind then
        return false
    end
    local size = vectors.SIZES[kind]
    local x, y, z, w = value.x, value.y, size < 3 and 0 or value.z, size < 4 and 0 or value.w
    -- NaN fails the comparison.
    if not (math_type(x) and math_type(y) and math_type(z) and math_type(w)
        and 1.0 * x * x + 1.0 * y * y + 1.0 * z * z + 1.0 * w * w <= LARGEST_FLOAT * LARGEST_FLOAT) then
        return false
    end
    local copy, a, b, c, d = mirror[COPY] or open(mirror), x * SPLITTER, y * SPLITTER, z * SPLITTER, w * SPLITTER
    copy.x, copy.y, copy.z, copy.w = a - (a - x), b - (b - y), c - (c - z), d - (d - w)
    copy[WRITTEN], sync.written = true, true
    return true
end

return mirrors
