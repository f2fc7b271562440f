-- Makes a function of a source again without running the source, so that a snapshot can hold closures.
-- A function is known by its position among those of its text, in the order that they begin.
--
-- Lua can load a function alone only as compiled code. So this cuts each one out of the dump of a chunk
-- that it has just compiled itself: no bytes from a file are ever loaded as code. The layout is Lua 5.4's.

local prototypes = {}

local HEADER = 31
local INTEGER, FLOAT, SHORT_STRING, LONG_STRING = 3, 19, 4, 20

local function cut(dump, name)
    local at, found = HEADER + 2, {}

    local function size()
        local value = 0
        repeat
            local byte = string.byte(dump, at)
            at, value = at + 1, value << 7 | byte & 0x7f
        until byte >= 0x80
        return value
    end

    local function skip(bytes)
        at = at + bytes
    end

    local function skip_string()
        skip(math.max(size() - 1, 0))
    end

    local function each(read)
        for _ = 1, size() do
            read()
        end
    end

    local function constant()
        local tag = string.byte(dump, at)
        skip((tag == INTEGER or tag == FLOAT) and 9 or 1)
        if tag == SHORT_STRING or tag == LONG_STRING then
            skip_string()
        end
    end

    local function prototype()
        local position = #found + 1
        found[position] = false
        skip_string()
        local from = at
        size()
        size()
        skip(3)
        skip(4 * size())
        each(constant)
        local upvalues = size()
        skip(3 * upvalues)
        each(prototype)
        skip(size())
        each(function() size() size() end)
        each(function() skip_string() size() size() end)
        each(skip_string)
        found[position] = string.sub(dump, 1, HEADER) .. string.char(upvalues) .. name .. string.sub(dump, from, at - 1)
    end

    prototype()
    return found
end

-- The main function's own copy of the chunk's name, which the others leave out.
local function dumped_name(source)
    local dump = string.dump(load("", "@" .. source.name))
    local _, last = string.find(dump, "@" .. source.name, HEADER, true)
    return string.sub(dump, HEADER + 2, last)
end

local function index(source)
    if not source.prototypes then
        source.prototypes, source.positions = cut(string.dump(source.chunk), dumped_name(source)), {}
        for position, code in ipairs(source.prototypes) do
            source.positions[string.dump(assert(load(code, "", "b")))] = position
        end
    end
    return source
end

-- The source of a script's function, and its position there. It may be in several: `likely` is tried first.
function prototypes.find(closure, likely)
    local dump = string.dump(closure)
    if likely and index(likely).positions[dump] then
        return likely, likely.positions[dump]
    end
    for _, source in pairs(sources.named(string.sub(debug.getinfo(closure, "S").source, 2))) do
        if index(source).positions[dump] then
            return source, source.positions[dump]
        end
    end
end

-- The first two upvalues of every script's function count its steps, and are no part of its data.
function prototypes.is_meter(closure, index)
    return index <= 2 and debug.upvalueid(closure, index) == debug.upvalueid(guard.meter, index)
end

-- A new closure, whose own upvalues are yet to be set. Nil if there is no such position.
function prototypes.make(source, position)
    local code = index(source).prototypes[position]
    local closure = code and load(code, "", "b")
    if closure then
        debug.upvaluejoin(closure, 1, guard.meter, 1)
        debug.upvaluejoin(closure, 2, guard.meter, 2)
    end
    return closure
end

return prototypes
