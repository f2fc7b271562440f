-- Objects. There is one table for each, so they compare with == and serve as keys.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"
local MEMBERS <const> = "\3"
local KIDS <const> = "\4"
local STAMP <const> = "\5"
local SHAPE <const> = "\6"

local OBJECT_PLACE <const> = 1

local objects = {}

local sync = sync
local known = setmetatable({}, { __mode = "v" })
local own_members = proxies.members_of(OBJECT_PLACE)
local metatable = { __name = "GameObject" }

-- For each set of parts, by its number: the place of the part that a name stands for, or false if it has none.
local shapes = setmetatable({}, {
    __index = function(all, number)
        all[number] = {}
        return all[number]
    end,
})
objects.shapes = shapes

function objects.of(handle)
    local object = known[handle]
    if not object then
        object = { [PLACE] = OBJECT_PLACE, [HANDLE] = handle, [MEMBERS] = own_members, [KIDS] = proxies.NONE, [STAMP] = false, [SHAPE] = false }
        known[handle] = setmetatable(object, metatable)
    end
    return object
end

local function part(object, place)
    return object[KIDS][place] or proxies.adopt(object, place, proxies.new(proxies.STRUCT, object[HANDLE], place, object))
end

function objects.part_of(handle, place)
    return part(objects.of(handle), place)
end

-- The table in `shapes` that holds for an object now.
function objects.shape_of(object)
    if object[STAMP] ~= sync.era then
        object[SHAPE], object[STAMP] = shapes[host.shape(object[HANDLE])], sync.era
    end
    return object[SHAPE]
end

function metatable.__index(object, key)
    local place = object[STAMP] == sync.era and object[SHAPE][key]
    if place then
        return object[KIDS][place] or part(object, place)
    elseif own_members[key] then
        return views.index(object, key)
    end
    local shape = objects.shape_of(object)
    place = shape[key]
    if place == nil then
        if views.learn(object, key) then
            return views.index(object, key)
        end
        place = host.part(OBJECT_PLACE, object[HANDLE], key)
        shape[key] = place
    end
    return place and part(object, place) or nil
end

function metatable.__newindex(object, key, value)
    if own_members[key] or views.learn(object, key) then
        return views.newindex(object, key, value)
    end
    sync.release()
    host.set_part(OBJECT_PLACE, object[HANDLE], key, value)
end

function metatable.__pairs(object)
    return views.iterate(object, object.parts)
end

function metatable.__tostring(object)
    return host.path_of(object[HANDLE])
end

function metatable.__concat(first, second)
    return tostring(first) .. tostring(second)
end

proxies.recognise(proxies.OBJECT, metatable)

views.add_method(OBJECT_PLACE, "add", function(object, name, values)
    object:has(name)
    object[name] = values or {}
    return object.alive and object[name] or nil
end)

return objects
