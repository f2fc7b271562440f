-- The coroutine library as scripts get it: a stopped script cannot hide in one, and none is leaked.

local coroutines = {
    isyieldable = coroutine.isyieldable,
    running = coroutine.running,
    status = coroutine.status,
    yield = coroutine.yield,
}

local CREATION_COST = 50

local registry, detach = debug.getregistry(), java.detach

-- LuaJava pins a coroutine in the registry once it calls Java. Unpinning it whenever it pauses
-- lets the collector have one that the script abandons.
local function returned_from(thread, ...)
    local status = coroutine.status(thread)
    if registry[thread] and (status == "suspended" or status == "dead") then
        detach(thread)
    end
    guard.check()
    return ...
end

function coroutines.create(body)
    local thread = coroutine.create(body)
    guard.charge(CREATION_COST)
    -- It would inherit a hook that the collector has just set.
    debug.sethook(thread)
    return thread
end

function coroutines.resume(thread, ...)
    return returned_from(thread, coroutine.resume(thread, ...))
end

function coroutines.close(thread)
    return returned_from(thread, coroutine.close(thread))
end

local function results_of(thread, resumed, ...)
    if resumed then
        return ...
    end
    local problem = ...
    if coroutine.status(thread) == "dead" then
        local closed, last_problem = coroutines.close(thread)
        if not closed then
            problem = last_problem
        end
    end
    error(problem, 0)
end

function coroutines.wrap(body)
    local thread = coroutines.create(body)
    return function(...)
        return results_of(thread, coroutines.resume(thread, ...))
    end
end

return builtins.add_all("coroutine.", coroutines)
