-- `require`. A module runs once in a world, with globals of its own, and all its scripts share what it returns.

local modules = {
    -- By file: its source, its globals, and its value.
    loaded = {},
    -- By file, the set of the files that have required it.
    users = {},
}
table.insert(memory.of_scripts, modules.loaded)

local LOADING = {}
local MAX_NAME = 500

local function run(file, source)
    local environment = environments.new(source)
    local value
    -- No yield passes through gsub, so a module cannot wait while it is half loaded.
    string.gsub(" ", " ", function()
        value = source.chunk(environment)
    end)
    value = value == nil and environment or value
    source.initial = source.initial or merging.fingerprints({ env = environment, value = value })
    modules.loaded[file] = { source = source, env = environment, value = value }
end

-- Gives the source of a file, or nil and a message.
function modules.compile(file)
    local found, text, declares = pcall(host.read_module, file)
    if not found then
        return nil, text
    end
    return sources.compile(file, text, declares)
end

function modules.load(file)
    if modules.loaded[file] == LOADING then
        failures.raise(file .. " is required again while it is still loading", "move what both files need into a third")
    elseif not modules.loaded[file] then
        local source, message = modules.compile(file)
        if not source then
            error(message, 0)
        end
        modules.loaded[file] = LOADING
        local finished, failure = xpcall(run, failures.here, file, source)
        if not finished then
            modules.loaded[file] = nil
            failures.rethrow(failure)
        end
    end
    return modules.loaded[file].value
end

function modules.require(name)
    if type(name) ~= "string" or #name > MAX_NAME then
        failures.raise("require takes the name of a Lua file, such as \"lib.grid\" or \"lib/grid.lua\"")
    end
    local from = failures.locate()
    from = from ~= "" and from or guard.running.source.name
    local file = host.find_module(from, name)
    modules.users[file] = modules.users[file] or {}
    modules.users[file][from] = true
    return modules.load(file)
end

return modules
