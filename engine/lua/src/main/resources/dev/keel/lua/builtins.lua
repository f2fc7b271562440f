-- The names by which a snapshot refers to Keel's own functions and metatables. They are part of
-- its format: add to them, and never change one.

local builtins = { by_name = {}, names = {} }

function builtins.add(name, value)
    builtins.by_name[name] = value
    builtins.names[value] = builtins.names[value] or name
    return value
end

function builtins.add_all(prefix, functions)
    local names = {}
    for name, value in pairs(functions) do
        names[#names + 1] = type(value) == "function" and name or nil
    end
    table.sort(names)
    for _, name in ipairs(names) do
        builtins.add(prefix .. name, functions[name])
    end
    return functions
end

return builtins
