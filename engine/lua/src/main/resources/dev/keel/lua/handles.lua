-- What a script gets for a timer, a task or a connection: something to cancel and to ask.

local RECORD <const> = "\2"

local handles = {}

-- Gives the function that makes a handle of this kind for a record. Each property is a function of the record.
function handles.kind(name, cancel, properties)
    local metatable = builtins.add("metatable " .. name, { __name = name, __metatable = false })

    local method = builtins.add(name .. ".cancel", function(handle)
        if debug.getmetatable(handle) ~= metatable then
            failures.raise("cancel is a method", "call it with a colon, as in " .. name .. ":cancel()")
        end
        cancel(handle[RECORD])
    end)

    local function no_member(key)
        key = type(key) == "string" and string.sub(key, 1, 100) or type(key)
        failures.raise("a " .. name .. " has no member '" .. key .. "'", "use cancel() or active" .. (properties.remaining and " or remaining" or ""))
    end

    function metatable.__index(handle, key)
        if key == "cancel" then
            return method
        end
        return (properties[key] or no_member(key))(handle[RECORD])
    end

    function metatable.__newindex()
        failures.raise("a " .. name .. " cannot be changed", "cancel it, and make another")
    end

    function metatable.__tostring()
        return "a " .. name
    end

    function metatable.__pairs()
        return next, {}, nil
    end

    return function(record)
        return setmetatable({ [RECORD] = record }, metatable)
    end
end

return handles
