-- Reads what writing.lua wrote. What cannot be made again is first a stand-in, which merging.lua may
-- match with something new; reading.settle then takes the stand-ins out.

local reading = {}

-- The metatable of stand-ins. That of a function has its upvalues as `cells`, by name.
local LOST = {}

function reading.is_lost(value)
    return debug.getmetatable(value) == LOST
end

local function unescape(digits)
    return string.char(tonumber(digits, 16))
end

local function scalar(token)
    local mark, rest = string.sub(token, 1, 1), string.sub(token, 2)
    if mark == "s" then
        return (string.gsub(rest, "%%(%x%x)", unescape))
    elseif mark == "i" then
        return math.tointeger(tonumber(rest))
    elseif mark == "d" then
        return (string.unpack("<d", string.pack("<i8", scalar("i" .. rest))))
    elseif mark ~= "n" then
        return mark == "t"
    end
    return nil
end

local function view(sort, name, path, handle)
    local found, keys = host.locate(sort, name, path, handle)
    if keys then
        found = objects.part_of(handle, found)
        for _, key in ipairs(keys) do
            found = found and found[key]
        end
    end
    return found
end

local function finished()
    local thread = coroutine.create(type)
    coroutine.close(thread)
    return thread
end

local function new_cell()
    local content
    return function()
        return content
    end
end

-- Each makes a value from the scalars at the start of its line, or gives nil if it cannot.
local makers = {
    text = function(_, value) return value end,
    table = function() return {} end,
    cell = new_cell,
    finished = finished,
    object = function(_, handle) return objects.of(handle) end,
    builtin = function(_, name) return builtins.by_name[name] end,
    enum = function(_, name) return worlds.global(name) end,
    view = function(_, ...)
        local made, result = pcall(view, ...)
        return made and result or nil
    end,
    ["function"] = function(source_of, name, hash, position)
        local source = source_of(name, hash)
        return source and prototypes.make(source, position)
    end,
}

local function split(text)
    local lines = {}
    for line in string.gmatch(text, "[^\n]+") do
        local words = {}
        for word in string.gmatch(line, "[^ ]+") do
            words[#words + 1] = word
        end
        lines[#lines + 1] = words
    end
    return lines
end

local function join_upvalues(closure, words, value)
    local cells = reading.is_lost(closure) and closure.cells or {}
    for index = 5, #words - 1, 2 do
        cells[value(words[index])] = value(words[index + 1])
    end
    for index = 1, type(closure) == "function" and debug.getinfo(closure, "u").nups or 0 do
        local cell = cells[debug.getupvalue(closure, index)]
        if type(cell) == "function" and debug.getupvalue(cell, 1) then
            debug.upvaluejoin(closure, index, cell, 1)
        end
    end
end

-- Gives the values by their numbers. source_of(name, hash) gives a source if its text is still the same.
function reading.read(text, source_of)
    local lines, values = split(text), {}

    local function value(token)
        if token and string.byte(token) == string.byte("#") then
            return values[tonumber(string.sub(token, 2))]
        end
        return scalar(token or "n")
    end

    local function make(number)
        local words = lines[number]
        local maker = makers[words[1]]
        return maker and maker(source_of, value(words[2]), value(words[3]), value(words[4]), value(words[5]))
    end

    -- Long text comes first, since a function's file may have a long name.
    for number, words in ipairs(lines) do
        values[number] = words[1] == "text" and make(number)
    end
    for number in ipairs(lines) do
        values[number] = values[number] or make(number) or setmetatable({ cells = {}, closure = lines[number][1] == "function" }, LOST)
    end
    for number, words in ipairs(lines) do
        if words[1] == "method" and not reading.is_lost(value(words[3])) then
            local name, bound = value(words[2]), value(words[3])
            values[number] = bound and views.bound_method(bound, name) or views.method(name)
        elseif words[1] == "table" then
            -- Set while it is still empty, a metatable cannot ask for a finalizer.
            debug.setmetatable(values[number], value(words[2]))
        end
    end
    for number, words in ipairs(lines) do
        if words[1] == "table" then
            for index = 3, #words - 1, 2 do
                rawset(values[number], value(words[index]), value(words[index + 1]))
            end
        elseif words[1] == "cell" then
            debug.setupvalue(values[number], 1, value(words[2]))
        elseif words[1] == "function" then
            join_upvalues(values[number], words, value)
        end
    end
    return { values = values, lines = lines }
end

-- Puts successors[value] in the place of each value that has one, and nil in that of other stand-ins.
function reading.settle(graph, successors)
    local function now(value)
        if successors[value] ~= nil then
            return successors[value]
        elseif not reading.is_lost(value) then
            return value
        end
        return nil
    end
    for number, words in ipairs(graph.lines) do
        local item = graph.values[number]
        if words[1] == "cell" then
            debug.setupvalue(item, 1, now(item()))
        elseif words[1] == "table" then
            local moved = {}
            for key, value in next, item do
                local new_key = now(key)
                if rawequal(new_key, key) then
                    rawset(item, key, now(value))
                else
                    rawset(item, key, nil)
                    moved[new_key == nil and moved or new_key] = now(value)
                end
            end
            moved[moved] = nil
            for key, value in next, moved do
                rawset(item, key, value)
            end
            local metatable = debug.getmetatable(item)
            if metatable and not rawequal(now(metatable), metatable) then
                debug.setmetatable(item, now(metatable))
            end
        end
    end
    return now
end

return reading
