-- The soft cap on memory. Lua counts memory for the whole state, so when the cap is passed this
-- weighs what each script holds: the one that happens to be running may be innocent.

local memory = {
    -- The tables of these trusted files that hold scripts' data, which is charged to the first script that reaches it.
    of_scripts = {},
}

local CAP = host.max_memory
-- Garbage may rise this far before a full collection, so that a nearly full state does not thrash.
local COLLECT_ABOVE = CAP + CAP // 4
-- Weighing many scripts is slow, so one round frees more than it must.
local SHRINK_TO = CAP - CAP // 8
local SLOT, OBJECT = 24, 56
local MAX_LEVEL = 200
local LONG_STRING = 256
local FIRST_LIMIT = CAP // 128

memory.EXCEEDED = string.format("the scripts need more than their %.4g MB of memory, and this one holds the most", CAP / 2 ^ 20)

local function used()
    return collectgarbage("count") * 1024
end
memory.used = used

-- For each type, calls visit with what a value of it refers to. Visit returns true when it has seen enough.
local references = {}

function references.table(value, visit)
    local metatable = debug.getmetatable(value)
    visit(metatable)
    if metatable and rawget(metatable, "__mode") == "v" then
        return
    end
    for key, item in next, value do
        if visit(key) or visit(item) then
            break
        end
    end
end

references["function"] = function(value, visit)
    for index = 1, debug.getinfo(value, "u").nups do
        visit((select(2, debug.getupvalue(value, index))))
    end
end

-- Returns true if the stack is too deep to look at in full.
function references.thread(value, visit)
    for level = 0, MAX_LEVEL do
        local frame = debug.getinfo(value, level, "f")
        if not frame then
            return false
        end
        visit(frame.func)
        for index = 1, math.maxinteger do
            local name, item = debug.getlocal(value, level, index)
            if not name then
                break
            end
            visit(item)
        end
    end
    return true
end

-- Estimates the bytes that the roots reach without passing through anything already seen.
-- Gives up soon after the limit.
local function weigh(seen, limit, ...)
    local bytes, pending = 0, {}
    seen[pending] = true
    local function visit(value)
        bytes = bytes + SLOT // 2
        local kind = type(value)
        if kind == "string" then
            -- A long one goes by its address, since hashing it is slow.
            local key = #value > LONG_STRING and string.format("%p", value) or value
            bytes = bytes + (seen[key] and 0 or SLOT + #value)
            seen[key] = true
        elseif references[kind] and not seen[value] then
            bytes = bytes + OBJECT
            seen[value] = true
            pending[#pending + 1] = value
        end
        return bytes > limit
    end
    for _, root in ipairs({ ... }) do
        visit(root)
    end
    while #pending > 0 and bytes <= limit do
        local value = table.remove(pending)
        if references[type(value)](value, visit) then
            -- Deep recursion at the moment when memory runs out is the likely cause.
            bytes = bytes + CAP
        end
    end
    return bytes
end

-- The scripts that still run, heaviest first, and their weights up to the limit.
local function rank(scripts, running, limit)
    local registry = debug.getregistry()
    local main_thread = registry[1]
    local order, weights = {}, {}
    -- These lead from any script to all the others.
    local seen = { [registry] = true, [scripts] = true, [main_thread] = true, [order] = true, [weights] = true }
    seen[seen] = true
    for _, script in pairs(scripts) do
        seen[script] = true
        order[#order + 1] = script.env and script
    end
    -- What these trusted files hold is reached by every script, and is charged to none.
    for _, private in ipairs(memory.of_scripts) do
        seen[private] = true
    end
    weigh(seen, math.huge, _G)
    for _, script in ipairs(order) do
        if script == running then
            seen[main_thread] = nil
            weights[script] = weigh(seen, limit, main_thread, script.env, script.timers, script.links, script.source)
            seen[main_thread] = true
        else
            weights[script] = weigh(seen, limit, script.env, script.timers, script.links, script.source)
        end
    end
    table.sort(order, function(a, b)
        return weights[a] > weights[b] or weights[a] == weights[b] and a.id > b.id
    end)
    return order, weights
end

-- Calls stop with each script that has to go for the rest to fit, heaviest first.
function memory.enforce(scripts, running, stop)
    if used() <= COLLECT_ABOVE then
        return
    end
    collectgarbage()
    local held = used()
    if held <= CAP then
        return
    end
    -- Weighing a runaway script in full would take seconds; knowing that it outweighs the rest is enough.
    local limit = FIRST_LIMIT
    local order, weights = rank(scripts, running, limit)
    while order[2] and weights[order[2]] > limit do
        limit = limit * 2
        order, weights = rank(scripts, running, limit)
    end
    if order[1] and weights[order[1]] > limit then
        return stop(order[1])
    end
    -- Weights are estimates, so they serve only as shares of what is really held.
    local excess = 0
    for _, weight in pairs(weights) do
        excess = excess + weight * (1 - SHRINK_TO / held)
    end
    for _, script in ipairs(order) do
        if excess > 0 then
            stop(script)
            excess = excess - weights[script]
        end
    end
end

return memory
