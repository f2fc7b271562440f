-- Views: tables that stand for values in the world. A view has no visible field, so that every use
-- of it reaches its metatable. It keeps these under keys that are control characters:
--   0  the number of its place, and
--   1  the handle of its object, by which Java finds the value
--   2  what must live as long as it does
-- The views inside it are under keys that are tables.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"
local KEEPS <const> = "\2"

local proxies = {
    -- As Java's ViewKind numbers them.
    STRUCT = 0, LIST = 1, MAP = 2, SIGNAL = 3, VEC2 = 4, VEC3 = 5, VEC4 = 6, QUAT = 7,
    OBJECT = -1,
    NO_OBJECT = -1,
    -- An empty table that is never written.
    NONE = {},
}

local getmetatable, setmetatable = debug.getmetatable, setmetatable
local metatables, kinds = {}, {}

local function same(a, b)
    return kinds[getmetatable(a)] == kinds[getmetatable(b)] and a[HANDLE] == b[HANDLE]
        and (a[PLACE] == b[PLACE] or host.same(a[PLACE], b[PLACE]))
end

local function describe(view)
    return host.describe(view[PLACE])
end

-- Makes a metatable one of a kind of view.
function proxies.recognise(kind, metatable)
    metatable.__metatable = false
    metatable.__name = metatable.__name or "view"
    metatable.__tostring = metatable.__tostring or describe
    metatable.__eq = metatable.__eq or kind ~= proxies.OBJECT and same or nil
    kinds[metatable] = kind
    return metatable
end

-- Makes it the metatable that new views of that kind get, too.
function proxies.define(kind, metatable)
    metatables[kind] = proxies.recognise(kind, metatable)
end

-- Nil for what is neither a view nor an object.
function proxies.kind_of(value)
    return kinds[getmetatable(value)]
end

local members = {}
-- What is known of the members of each place. Nothing is kept for one that does not last.
proxies.members = setmetatable(members, {
    __index = function(_, place)
        if place < 0 then
            return proxies.NONE
        end
        members[place] = { [members] = place }
        return members[place]
    end,
})

function proxies.place_of(table_of_members)
    return rawget(table_of_members, members)
end

function proxies.new(kind, handle, place, parent)
    local view = { [PLACE] = place, [HANDLE] = handle, [KEEPS] = parent or false }
    return setmetatable(view, metatables[kind])
end

local free, lent = {}, 0
local lease = {
    __metatable = false,
    __gc = function(ended)
        free[#free + 1] = ended[1]
    end,
}

-- A view of a place that Java is about to put under the number that comes with it.
function proxies.lend(kind, handle)
    local place = table.remove(free)
    if not place then
        lent = lent + 1
        place = -lent
    end
    local view = { [PLACE] = place, [HANDLE] = handle, [KEEPS] = setmetatable({ place }, lease) }
    return setmetatable(view, metatables[kind]), place
end

return proxies
