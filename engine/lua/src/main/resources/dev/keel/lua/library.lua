-- The part of Lua's standard library that scripts get. Anything not listed here is out of reach.
-- No steps are counted inside a C function, so those that can do much in one call are checked first.

local library = {}

local PRINT_COST = 1000
local MAX_LINE = 65536

local function pick(from, names)
    local picked = {}
    for name in string.gmatch(names, "%S+") do
        picked[name] = assert(from[name], name)
    end
    return picked
end

local base = pick(_G, [[
    _VERSION assert error getmetatable ipairs pairs rawequal rawget rawlen select
    tonumber tostring type]])

local modules = {
    coroutine = coroutines,
    math = pick(math, [[
        abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi
        rad sin sqrt tan tointeger type ult]]),
    string = pick(string, "byte char find format gmatch len lower match pack packsize reverse sub unpack upper"),
    table = pick(table, "pack unpack"),
    utf8 = pick(utf8, "char charpattern codepoint codes len offset"),
}

modules.quat = vectors.rotations
modules.math.random = random.random
modules.math.randomseed = random.randomseed

function base.print(...)
    guard.charge(PRINT_COST)
    local words, room = table.pack(...), MAX_LINE
    for index = 1, words.n do
        words[index] = string.sub(tostring(words[index]), 1, room)
        room = room - #words[index]
    end
    host.print(table.concat(words, "\t"))
end

function base.setmetatable(...)
    local _, metatable = ...
    if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
        error("scripts cannot use __gc, because no limit applies while a finalizer runs", 2)
    end
    return setmetatable(...)
end

-- Lua's own would show a view's hidden keys, and so find no list empty.
function base.next(...)
    local view, previous = ...
    if not proxies.kind_of(view) then
        return next(...)
    end
    guard.hurry()
    local passed = previous == nil
    for key, value in pairs(view) do
        if passed then
            return key, value
        end
        passed = key == previous
    end
    return not passed and failures.raise("next cannot go on from a key that " .. tostring(view) .. " no longer has", "use pairs") or nil
end
builtins.add("iterator of pairs", next)

-- Views are shared by all scripts, and Java trusts their hidden keys.
function base.rawset(...)
    if proxies.kind_of((...)) then
        failures.raise("rawset cannot change an object or a view", "assign to the member")
    end
    return rawset(...)
end

local function checked(finished, ...)
    guard.check()
    if finished then
        return true, ...
    end
    return false, failures.without_own_place((...))
end

function base.pcall(...)
    return checked(pcall(...))
end

local function handled(handler, finished, ...)
    guard.check()
    if finished then
        return true, ...
    end
    return false, (select(2, base.pcall(handler, failures.without_own_place((...)))))
end

-- The handler runs after the stack has unwound, since it may be full.
function base.xpcall(body, handler, ...)
    if type(handler) ~= "function" then
        error("bad argument #2 to 'xpcall' (function expected, got " .. type(handler) .. ")", 2)
    end
    return handled(handler, pcall(body, ...))
end

-- These two give a wrong argument the value 0, and so leave the complaint to the real function.
-- They give floats, which do not wrap around.
local function amount(value)
    return (tonumber(value or 0) or 0) + 0.0
end

local function size(value)
    local kind = type(value)
    return (kind == "string" and #value or kind == "number" and #tostring(value) or 0) + 0.0
end

function modules.string.rep(text, count, separator)
    local unit = size(text) + size(separator)
    guard.reserve(unit * amount(count))
    -- Lua would repeat an empty string as often as it is told to.
    return string.rep(text, unit == 0 and amount(count) > 1 and 1 or count, separator)
end

function modules.string.gsub(text, pattern, replacement, limit)
    if (size(text) + 1) * size(replacement) > host.max_memory then
        guard.reserve(select(2, string.gsub(text, pattern, "", limit)) * size(replacement))
    end
    return string.gsub(text, pattern, replacement, limit)
end

function modules.table.concat(list, separator, first, last)
    list = proxies.kind_of(list) and views.copy(list) or list
    if type(list) == "table" then
        local bytes, gap = 0, size(separator)
        for index = math.tointeger(first or 1) or 1, math.tointeger(last or rawlen(list)) or 0 do
            local item = rawget(list, index)
            if item == nil then
                break
            end
            bytes = bytes + gap + (type(item) == "string" and #item or 1)
        end
        guard.reserve(bytes)
    end
    return table.concat(list, separator, first, last)
end

function modules.table.move(from, first, last, position, to)
    guard.charge(math.max(0, amount(last) - amount(first)))
    return table.move(from, first, last, position, to)
end

function modules.table.sort(list, before)
    if type(list) == "table" then
        guard.charge(#list * math.log(#list + 1, 2))
    end
    return containers.sort(list, before)
end

modules.table.insert, modules.table.remove = containers.insert, containers.remove

-- ("x"):rep(n) finds its function here.
local string_metatable = getmetatable("")
string_metatable.__index = modules.string
string_metatable.__metatable = false

library.base = builtins.add_all("", base)

-- A script's `math` is an empty table in front of the shared one: cheap, and its own to change.
library.overlays = {}
for name, shared in pairs(modules) do
    library.overlays[name] = builtins.add("library " .. name, {
        __index = builtins.add_all(name .. ".", shared),
        __metatable = false,
        __pairs = function(own)
            for key in pairs(shared) do
                own[key] = own[key]
            end
            return next, own, nil
        end,
    })
end
library.overlays.quat.__call = function(_, ...)
    return vectors.quat(...)
end

return library
