-- A script's globals as Lua source that sets them again: t[1] is the globals, t[n] any other table.
-- It is all or nothing, since a script that finds half of its data would go wrong in stranger ways.

local globals = {}

local MAX_BYTES = 1000000

local built_in = library.new_environment()
objects.install(built_in, 0)

local function quote(value)
    local text = string.format("%q", value)
    if utf8.len(text) then
        return text
    end
    return (string.gsub(text, "[\128-\255]", function(byte)
        return "\\" .. string.byte(byte)
    end))
end

-- Gives the source, or nil and what stands in the way.
function globals.write(environment)
    if type(environment) ~= "table" or debug.getmetatable(environment) then
        return nil, "its globals are not a plain table"
    end
    -- For each table, the global through which it was reached.
    local tables, numbers, roots = { environment }, { [environment] = 1 }, {}
    local lines, bytes = {}, 0

    local function literal(value, root)
        local kind = type(value)
        if kind == "table" and not debug.getmetatable(value) then
            if not numbers[value] then
                tables[#tables + 1] = value
                numbers[value], roots[#tables] = #tables, root
            end
            return "t[" .. numbers[value] .. "]"
        elseif kind == "boolean" or kind == "number" or kind == "string" then
            return quote(value)
        end
    end

    for number, each in ipairs(tables) do
        for key, value in next, each do
            local root = roots[number] or type(key) == "string" and string.sub(key, 1, 100) or "?"
            local left, right = literal(key, root), literal(value, root)
            if left and right then
                lines[#lines + 1] = "t[" .. number .. "][" .. left .. "]=" .. right
                bytes = bytes + #lines[#lines] + 1
            elseif number > 1 or built_in[key] == nil then
                return nil, "its global '" .. root .. "' holds a function, a coroutine or a table with a metatable"
            end
            if bytes > MAX_BYTES then
                return nil, "its globals take more than 1 MB"
            end
        end
    end
    -- Tables come in no fixed order.
    table.sort(lines)
    return table.concat(lines, "\n")
end

-- Runs as the script's own code, within its limits: the source comes from a file.
function globals.read(environment, source, chunk_name)
    local tables = setmetatable({ environment }, {
        __metatable = false,
        __index = function(made, number)
            local new = {}
            rawset(made, number, new)
            return new
        end,
    })
    assert(load(source, chunk_name, "t", { t = tables }))()
end

return globals
