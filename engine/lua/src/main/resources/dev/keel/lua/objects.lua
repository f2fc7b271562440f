-- Piccolo's functions: GameObject, get_*, set_* and invoke.
-- Only numbers cross to Java on each call: an object is a handle, and a path is a slot bound once.

local objects = {}

local MAX_SLOTS = 4096
local MAX_PATH = 500

local handles = setmetatable({}, { __mode = "k" })
local object_metatable = {
    __name = "GameObject",
    __metatable = false,
    __tostring = function(object)
        return host.path_of(handles[object])
    end,
}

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

local function wrap(name, host_function)
    return function(object, path, ...)
        local handle, slot = handles[object], slots[path]
        if not handle then
            error("bad argument #1 to '" .. name .. "' (GameObject expected, got " .. type(object) .. ")", 2)
        elseif not slot and type(path) ~= "string" then
            error("bad argument #2 to '" .. name .. "' (path expected, got " .. type(path) .. ")", 2)
        end
        return (host_function(handle, slot or bind(path), ...))
    end
end

local functions = { invoke = wrap("invoke", host.invoke) }
for _, kind in ipairs({ "bool", "int", "float", "string" }) do
    for _, name in ipairs({ "get_" .. kind, "set_" .. kind }) do
        functions[name] = wrap(name, host[name])
    end
end

-- Adds the functions to a script's globals, with the object that owns the script.
function objects.install(environment, handle)
    for name, value in pairs(functions) do
        environment[name] = value
    end
    environment.GameObject = setmetatable({}, object_metatable)
    handles[environment.GameObject] = handle
end

return objects
