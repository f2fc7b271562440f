-- Runs a script's code within its budget of instructions, time and memory.
--
-- A script that passes a limit gets a `failure`. From then on the hook fires at every instruction
-- and raises in any that is the script's, so catching the error does not help it. The hook never
-- raises in these trusted files, so their own state is never left half changed.

local guard = {
    -- Every started script, by its id.
    scripts = {},
    -- The script whose code is running, if any.
    running = nil,
    -- The scripts that have been stopped, and that Java has yet to hear of.
    fallen = {},
}

local STEP, FIRST_STEP, CLOSE_STEP = 1000, 100, 20
-- Each level may be a call into Java and back, on the native stack.
local MAX_DEPTH = 32
local MAX_INSTRUCTIONS, MAX_NANOS = host.max_instructions, host.max_nanos
-- One long pause (the JVM's collector, a breakpoint, a full pipe) must not stop a healthy script.
local MAX_GAP = MAX_NANOS // 4
local OUT_OF_INSTRUCTIONS = "the script ran more than " .. MAX_INSTRUCTIONS .. " instructions in one tick"
local OUT_OF_TIME = "the script ran for more than " .. MAX_NANOS // 1000000 .. " ms in one tick"
local TOO_DEEP = "signals and events have set each other off more than " .. MAX_DEPTH .. " deep"
local SHORTEN = "look for a loop that never ends, or spread the work over several ticks"
local SHRINK = "look for a table or a string that only grows"

-- A budget lasts for one call from the engine, however often scripts call each other within it.
local turn, depth, last_check, step = 0, 0, nil, STEP
local hook

local function hook_every(count)
    -- Setting a hook walks the whole call stack.
    if select(3, debug.gethook()) ~= count then
        debug.sethook(hook, "", count)
    end
end

function guard.fail(script, failure)
    if not script.failure then
        script.failure, script.env, script.source, script.timers = failure, nil, nil, {}
        guard.fallen[#guard.fallen + 1] = script
    end
end

local function stop(script, message, fix)
    local failure = script == guard.running and failures.here(message) or failures.anywhere(message)
    failure.fix = fix
    guard.fail(script, failure)
end

local function stop_for_memory(script)
    stop(script, memory.EXCEEDED, SHRINK)
end

local function spend(script, count)
    if script.turn ~= turn then
        script.turn, script.instructions, script.nanos = turn, 0, 0
    end
    script.instructions = script.instructions + count
    if script.instructions > MAX_INSTRUCTIONS then
        stop(script, OUT_OF_INSTRUCTIONS, SHORTEN)
    end
end

local function check_time(script)
    local now = host.nanos()
    local gap = now - (last_check or now)
    if gap > MAX_GAP then
        -- Either a pause or a loop of slow calls: looking more often tells which.
        gap, step = MAX_GAP, CLOSE_STEP
    end
    script.nanos, last_check = script.nanos + gap, now
    if script.nanos > MAX_NANOS then
        stop(script, OUT_OF_TIME, SHORTEN)
    end
end

function hook()
    local script = guard.running
    -- Between runs the stack may still hold a stopped script, whose memory is nobody else's fault.
    if script and not script.failure then
        spend(script, math.max(select(3, debug.gethook()), math.min(step, FIRST_STEP)))
        check_time(script)
        memory.enforce(guard.scripts, script, stop_for_memory)
    end
    local failure = script and script.failure
    hook_every(failure and 1 or step)
    if failure and failures.is_script(debug.getinfo(2, "S")) then
        error(failure.message, 0)
    end
end

-- Raises if the running script has been stopped, perhaps while it was in another coroutine.
function guard.check()
    local failure = guard.running.failure
    if failure then
        hook_every(1)
        error(failure.message, 0)
    end
end

-- Charges for work that is about to be done where no hook fires.
function guard.charge(count)
    spend(guard.running, count)
    guard.check()
end

-- Refuses to build a string that could not fit.
function guard.reserve(bytes)
    if bytes > host.max_memory then
        stop(guard.running, string.format("a string of %.0f bytes does not fit in the scripts' memory", bytes), SHRINK)
        guard.check()
    end
end

-- A coroutine has a hook of its own, and may end before it ever fires.
function guard.watch(thread)
    guard.charge(FIRST_STEP)
    debug.sethook(thread, hook, "", FIRST_STEP)
end

local function note(script, finished, failure)
    if not finished and not script.failure then
        -- Lua calls no handler when it is out of memory, or of stack for the handler itself.
        guard.fail(script, failures.explain(type(failure) == "table" and failure or failures.anywhere(failure)))
    end
end

local here = failures.here

-- Calls body as the script's code, for Java. What goes wrong stops the script.
function guard.run(script, body, ...)
    local outer = guard.running
    if not outer then
        turn, last_check, step = turn + 1, nil, STEP
    elseif depth >= MAX_DEPTH then
        return stop(outer, TOO_DEEP, "have a handler emit a signal only when something has changed")
    end
    guard.running, depth = script, depth + 1
    local finished, failure = xpcall(body, here, ...)
    if not finished then
        note(script, finished, failure)
    end
    while sync.waiting > 0 do
        note(script, xpcall(sync.flush, here))
    end
    sync.epoch, sync.era = sync.epoch + 1, sync.era + 1
    guard.running, depth = outer, depth - 1
    if guard.fallen[1] and not outer then
        guard.on_fallen()
    end
end

local function returned_to(caller, callee, finished, ...)
    guard.running = caller
    guard.check()
    if callee.failure then
        failures.raise("the script that this calls has been stopped")
    elseif not finished then
        error((...), 0)
    end
    return ...
end

-- Calls body as the script's code, for another script, to which its results and errors go.
function guard.call(script, body, ...)
    local caller = guard.running
    guard.running = script
    return returned_to(caller, script, pcall(body, ...))
end

-- A doubling string outgrows any cap in fewer than STEP instructions, but not without running the
-- collector. So each collection brings the next hook forward.
local tripwire = {}
function tripwire.__gc()
    hook_every(1)
    setmetatable({}, tripwire)
end
setmetatable({}, tripwire)

hook_every(STEP)

return guard
