-- A script's globals. They start empty, and take each of Keel's as it is first used.

local environments = {}

local shared = { world = worlds.world }

local function share(functions)
    for name, value in pairs(builtins.add_all("", functions)) do
        shared[name] = value
    end
end

share(piccolo)
share(tasks.functions)
share({ vec2 = vectors.vec2, vec3 = vectors.vec3, vec4 = vectors.vec4, copy = views.copy, super = links.super })
share({
    require = function(name)
        return modules.require(name)
    end,
})
for name, value in pairs(library.base) do
    shared[name] = value
end

-- Declarations have been read from the text before it runs, so these have little left to do.
local declaring = {}

for name in string.gmatch("number integer boolean text entity asset enum list map struct signal", "%S+") do
    declaring[name] = function() end
end

function declaring.component(name, fields)
    return fields and name or function()
        return name
    end
end

function declaring.script(name)
    local script = guard.running
    return script.booting and type(name) == "string" and select(2, pcall(script.self.has, script.self, name)) == true and script.self[name]
        or declaring.component(name)
end

builtins.add_all("", declaring)

local function lookup(environment, name)
    local value = shared[name]
    if library.overlays[name] then
        value = setmetatable({}, library.overlays[name])
    elseif name == "_G" then
        return environment
    elseif name == "self" or name == "GameObject" then
        -- A module has none of its own: it works on the object of whichever script is running.
        value = rawget(environment, "self")
        if not value then
            return guard.running.self
        end
    elseif value == nil and type(name) == "string" and string.find(name, "^[A-Z]") then
        value = worlds.global(name)
    end
    if value ~= nil then
        rawset(environment, name, value)
    end
    return value
end

-- Java stops calling a script that has no update, and so must hear when it gets one.
local function define(environment, name, value)
    rawset(environment, name, value)
    local running = guard.running
    if name == "update" and not (running.booting and running.env == environment) then
        for _, script in pairs(running.env == environment and { running } or guard.scripts) do
            if script.env == environment then
                host.has_update(script.id)
            end
        end
    end
end

local plain = builtins.add("metatable globals", { __metatable = false, __index = lookup, __newindex = define })
local with_declarations = builtins.add("metatable declaring globals", {
    __metatable = false,
    __newindex = define,
    __index = function(environment, name)
        return declaring[name] or lookup(environment, name)
    end,
})

-- A module's globals have no object.
function environments.new(source, object)
    return setmetatable({ self = object }, source.declares and with_declarations or plain)
end

function environments.is_one(value)
    local metatable = debug.getmetatable(value)
    return metatable == plain or metatable == with_declarations
end

-- The global function that the script itself has put under a name, if any.
function environments.own_function(environment, name)
    local value = rawget(environment, name)
    return type(value) == "function" and value ~= shared[name] and value or nil
end

function environments.own_functions(environment)
    local names = {}
    for name in next, environment do
        names[#names + 1] = type(name) == "string" and #name < 100 and environments.own_function(environment, name) and name or nil
    end
    table.sort(names)
    return table.move(names, 1, math.min(#names, 200), 1, {})
end

-- What to use for the globals that other Luas have.
local INSTEAD = {
    os = "scripts have no os; the game's time is world.time",
    io = "scripts have no io; use print, and Saves to keep progress",
    unpack = "write table.unpack",
    dofile = "use require",
    loadfile = "use require",
}

-- The fix for a global that the running script has found to be nil, if there is one.
function environments.instead_of(name)
    local names = { "self" }
    for _, globals in ipairs({ guard.running and guard.running.env or {}, shared, library.overlays }) do
        for known in next, globals do
            names[#names + 1] = type(known) == "string" and #known < 100 and #names < 1000 and known or nil
        end
    end
    table.sort(names)
    return INSTEAD[name] or host.nearest_global(name, table.unpack(names))
end

return environments
