-- The global `world`, and the services and enums that scripts reach by the names of their types.

local worlds = {
    -- The name of each enum's table.
    enum_names = {},
}

-- Keeps a script that makes up names from filling the table of those that are no type.
local MAX_UNKNOWN = 1000

worlds.world = proxies.new(proxies.STRUCT, proxies.NO_OBJECT, host.world)

views.add_method(host.world, "spawn", function(_, what, settings, ...)
    failures.no_more("spawn", "give one table, as in { Transform = { position = p, rotation = q } }", ...)
    sync.release()
    return host.spawn(what, settings)
end)

views.add_method(host.world, "query", function(_, ...)
    return host.query(...)
end)

views.add_method(host.world, "count", function(_, ...)
    return host.count(...)
end)

-- Gives each object with its named parts, unless it has been destroyed or has lost one since the loop began.
views.add_method(host.world, "each", function(_, ...)
    local found, position, names, values = host.query(...), 0, {}, {}
    for _, argument in ipairs({ ... }) do
        local list = type(argument) == "string" and { argument } or argument
        table.move(list, 1, rawlen(list), #names + 1, names)
    end
    local function fill(object)
        if objects.shape_of(object) == objects.shapes[0] then
            return false
        end
        for index, name in ipairs(names) do
            values[index] = object[name]
            if not values[index] then
                return false
            end
        end
        return true
    end
    return function()
        repeat
            position = position + 1
        until not found[position] or fill(found[position])
        return found[position], table.unpack(values, 1, #names)
    end
end)

local function enum(name, constants)
    local values = {}
    for _, constant in ipairs(constants) do
        values[constant] = constant
    end
    local function no_constant(_, key)
        key = type(key) == "string" and string.sub(key, 1, 100) or type(key)
        failures.raise(name .. " has no constant '" .. key .. "'", host.suggest(key, table.unpack(constants)))
    end
    local result = setmetatable({}, {
        __name = name,
        __metatable = false,
        __index = setmetatable(values, { __index = no_constant }),
        __newindex = function()
            failures.raise(name .. " is an enum, which cannot be changed")
        end,
        __pairs = function(self)
            return views.iterate(self, constants)
        end,
    })
    worlds.enum_names[result] = name
    return result
end

local by_name, unknown, unknown_count = {}, {}, 0

-- Nil if the name is that of no service and no enum.
function worlds.global(name)
    if by_name[name] or unknown[name] or #name > 200 then
        return by_name[name]
    end
    local found = host.global(name)
    if found then
        by_name[name] = type(found) == "table" and enum(name, found) or proxies.new(proxies.STRUCT, proxies.NO_OBJECT, found)
    elseif found == nil and unknown_count < MAX_UNKNOWN then
        unknown[name], unknown_count = true, unknown_count + 1
    end
    return by_name[name]
end

return worlds
