-- Piccolo's functions: get_*, set_* and invoke.
-- Only numbers cross to Java on each call: an object is a handle, and a path is a slot bound once.

local HANDLE <const> = "\1"

local MAX_SLOTS = 4096
local MAX_PATH = 500

local slots, slot_count = {}, 0

local function bind(path)
    -- Starting again bounds the cache when a script keeps making up new paths.
    if slot_count == MAX_SLOTS then
        slots, slot_count = {}, 0
    end
    local slot = slot_count
    host.bind(slot, string.sub(path, 1, MAX_PATH))
    if #path <= MAX_PATH then
        slots[path] = slot
    end
    slot_count = slot + 1
    return slot
end

local function wrap(name, before)
    local host_function = host[name]
    return function(object, path, ...)
        if proxies.kind_of(object) ~= proxies.OBJECT then
            error("bad argument #1 to '" .. name .. "' (GameObject expected, got " .. type(object) .. ")", 2)
        elseif type(path) ~= "string" then
            error("bad argument #2 to '" .. name .. "' (path expected, got " .. type(path) .. ")", 2)
        end
        before()
        local result, call, cause, fix = host_function(object[HANDLE], slots[path] or bind(path), ...)
        if call then
            local file, line = failures.locate()
            host.warn(guard.running.id, file, line, call .. ": " .. cause, fix, call)
        end
        return result
    end
end

local piccolo = { invoke = wrap("invoke", sync.release) }
for _, kind in ipairs({ "bool", "int", "float", "string" }) do
    piccolo["get_" .. kind] = wrap("get_" .. kind, sync.flush)
    piccolo["set_" .. kind] = wrap("set_" .. kind, sync.release)
end

return piccolo
