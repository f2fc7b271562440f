-- Views of the vectors that are plain fields of a part. One keeps a copy of its numbers, so that a
-- script reads all of them in one call into Java and writes them in another. See sync.lua.
-- There is only one mirror of each vector, so no two can disagree.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"
local KEEPS <const> = "\2"
local STAMP <const> = "\5"
local X <const> = "\6"
local Y <const> = "\7"
local Z <const> = "\8"
local W <const> = "\9"

-- The stamp of a mirror that holds a write.
local WRITTEN <const> = true
local LARGEST_FLOAT <const> = 3.4028234e38
-- Multiplying by this splits off the 24 bits that a float keeps.
local SPLITTER <const> = 536870913.0

local mirrors = {}

local sync, written, load, math_type = sync, sync.written, host.load, math.type
local metatables, slots_of = {}, {}

function mirrors.new(kind, handle, place, parent)
    local mirror = { [PLACE] = place, [HANDLE] = handle, [KEEPS] = parent, [STAMP] = false, [X] = 0, [Y] = 0, [Z] = 0, [W] = 0 }
    return setmetatable(mirror, metatables[kind])
end

local function refresh(mirror)
    local x, y, z, w = load(mirror[PLACE], mirror[HANDLE])
    mirror[X], mirror[Y], mirror[Z], mirror[W], mirror[STAMP] = x, y, z or 0, w or 0, sync.epoch
end

local function refuse(mirror, key, value)
    local found = math_type(value) and tostring(value) or value == nil and "nil" or type(value) == "string" and "text" or "a " .. type(value)
    failures.raise(host.describe(mirror[PLACE]) .. "." .. key .. ": expected a finite number, found " .. found)
end

for kind, size in pairs(vectors.SIZES) do
    local slots = { x = X, y = Y, z = size > 2 and Z or nil, w = size > 3 and W or nil }
    local methods = vectors.methods[kind]
    slots_of[kind] = slots

    local function index(mirror, key)
        local slot = slots[key]
        if not slot then
            return methods[key] or vectors.no_member(kind, key)
        end
        local stamp = mirror[STAMP]
        if stamp ~= sync.epoch and stamp ~= WRITTEN then
            refresh(mirror)
        end
        return mirror[slot]
    end

    local function newindex(mirror, key, value)
        local slot = slots[key] or vectors.no_member(kind, key)
        if not (value and math_type(value) and value <= LARGEST_FLOAT and value >= -LARGEST_FLOAT) then
            refuse(mirror, key, value)
        end
        local stamp = mirror[STAMP]
        if stamp ~= WRITTEN then
            if stamp ~= sync.epoch then
                refresh(mirror)
            end
            local count = sync.waiting + 1
            written[count], sync.waiting, mirror[STAMP] = mirror, count, WRITTEN
        end
        -- It reads back as it will once Java has it.
        local split = value * SPLITTER
        mirror[slot] = split - (split - value)
    end

    metatables[kind] = proxies.recognise(kind, vectors.equip(kind, { __index = index, __newindex = newindex }))
end

local function fits(value)
    return value and math_type(value) and value <= LARGEST_FLOAT and value >= -LARGEST_FLOAT
end

-- Writes a whole vector of the same kind. Gives false, and writes nothing, for any other value.
function mirrors.assign(mirror, kind, value)
    if vectors.kinds[debug.getmetatable(value)] ~= kind then
        return false
    end
    local slots = slots_of[kind]
    local x, y, z, w = value.x, value.y, slots.z and value.z or 0, slots.w and value.w or 0
    if not (fits(x) and fits(y) and fits(z) and fits(w)) then
        return false
    end
    mirror.x, mirror.y = x, y
    if slots.z then
        mirror.z = z
    end
    if slots.w then
        mirror.w = w
    end
    return true
end

return mirrors
