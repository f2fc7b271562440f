-- Objects. There is one table for each, so they compare with == and serve as keys.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"
local STAMP <const> = "\5"
local SHAPE <const> = "\6"

local OBJECT_PLACE <const> = 1

local objects = {}

local sync, rawget = sync, rawget
local known = setmetatable({}, { __mode = "v" })
local own_members = proxies.members[OBJECT_PLACE]
local metatable = { __name = "GameObject" }

-- For each set of parts, by its number: the members of the part that a name stands for, or false if it has none.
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
        object = { [PLACE] = OBJECT_PLACE, [HANDLE] = handle, [STAMP] = false }
        known[handle] = setmetatable(object, metatable)
    end
    return object
end

local function part(object, members)
    local view = rawget(object, members)
    if not view then
        view = proxies.new(proxies.STRUCT, object[HANDLE], proxies.place_of(members), object)
        rawset(object, members, view)
    end
    return view
end

function objects.part_of(handle, place)
    return part(objects.of(handle), proxies.members[place])
end

-- The table in `shapes` that holds for an object now.
function objects.shape_of(object)
    if object == sync.self then
        return sync.shape
    elseif object[STAMP] ~= sync.era then
        rawset(object, SHAPE, shapes[host.shape(object[HANDLE])])
        object[STAMP] = sync.era
    end
    return object[SHAPE]
end

local function own_member(object, key)
    return own_members[key].sort == "method" and views.method(key) or views.index(object, key)
end

function metatable.__index(object, key)
    local members = object == sync.self and sync.shape[key]
    if members then
        return object[members]
    elseif type(key) == "table" and proxies.place_of(key) then
        -- The line above comes here when that view has yet to be made.
        return part(object, key)
    elseif own_members[key] then
        return own_member(object, key)
    end
    local shape = objects.shape_of(object)
    members = shape[key]
    if members == nil then
        if views.learn(object, key) then
            return own_member(object, key)
        end
        local place = host.part(OBJECT_PLACE, object[HANDLE], key)
        members = place and proxies.members[place]
        shape[key] = members
    end
    return members and part(object, members) or nil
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
