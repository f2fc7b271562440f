-- Runs a script's code within its budget of steps, time and memory.
--
-- Scripts are compiled so that each turn of a loop and each call counts `left` down, and calls `review`
-- when it is below zero. A script that passes a limit gets a `failure`, and from then on raises at
-- every step, so catching the error does not help it. These trusted files count no steps, so their own
-- state is never left half changed.

local guard = {
    -- Every started script, by its id.
    scripts = {},
    -- The script whose code is running, if any.
    running = false,
    -- Counts the calls from the engine. A budget lasts for one, however often scripts call each other within it.
    turn = 0,
    -- The scripts that have been stopped, and that Java has yet to hear of.
    fallen = {},
}

local STRIDE, SHORT_STRIDE = 500, 10
-- Each level may be a call into Java and back, on the native stack.
local MAX_DEPTH = 32
local MAX_STEPS, MAX_NANOS = host.max_steps, host.max_nanos
-- One long pause (the JVM's collector, a breakpoint, a full pipe) must not stop a healthy script.
local MAX_GAP = MAX_NANOS // 4
local OUT_OF_STEPS = "the script made more than " .. MAX_STEPS .. " calls and turns of loops in one call from the engine"
local OUT_OF_TIME = "the script ran for more than " .. MAX_NANOS // 1000000 .. " ms in one call from the engine"
local TOO_DEEP = "signals and events have set each other off more than " .. MAX_DEPTH .. " deep"
local SHORTEN = "look for a loop that never ends, or spread the work over several ticks"
local SHRINK = "look for a table or a string that only grows"

local left, granted, stride, depth = STRIDE, STRIDE, STRIDE, 0
local timed_turn, last_check

function guard.fail(script, failure)
    if not script.failure then
        script.failure, script.env, script.source, script.timers = failure, nil, nil, nil
        guard.fallen[#guard.fallen + 1] = script
        guard.on_failing(script)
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
    if script.turn ~= guard.turn then
        script.turn, script.steps, script.nanos = guard.turn, 0, 0
    end
    script.steps = script.steps + count
    if script.steps > MAX_STEPS then
        stop(script, OUT_OF_STEPS, SHORTEN)
    end
end

local function check_time(script)
    local now = host.nanos()
    if timed_turn ~= guard.turn then
        timed_turn, last_check, stride = guard.turn, now, STRIDE
    end
    local gap = now - last_check
    if gap > MAX_GAP then
        -- Either a pause or a loop of slow calls: looking more often tells which.
        gap, stride = MAX_GAP, SHORT_STRIDE
    end
    script.nanos, last_check = script.nanos + gap, now
    if script.nanos > MAX_NANOS then
        stop(script, OUT_OF_TIME, SHORTEN)
    end
end

-- The finalizer of what is laid here hears of the next collection, and lays another. But one that is
-- due while the stack is full fails, so this is also called wherever an error has been caught.
local tripwire, laid = {}, setmetatable({}, { __mode = "v" })

local function lay_tripwire()
    laid[1] = laid[1] or setmetatable({}, tripwire)
end

-- Raises if the running script has been stopped.
function guard.check()
    lay_tripwire()
    local failure = guard.running and guard.running.failure
    if failure then
        left, granted = -1, -1
        error(failure.message, 0)
    end
end

local function review()
    local script = guard.running
    if script and not script.failure then
        spend(script, granted - left)
        check_time(script)
        memory.enforce(guard.scripts, script, stop_for_memory)
    end
    left, granted = stride, stride
    guard.check()
end

-- Every script's function shares the two upvalues of this one.
function guard.meter()
    return left, review
end

-- Charges for work that is about to be done where no steps are counted.
function guard.charge(count)
    spend(guard.running, count)
    guard.check()
end

-- Brings the next look at the time nearer, and counts no step: for a call that may be slow.
function guard.hurry()
    left, granted = left - STRIDE // 4, granted - STRIDE // 4
end

-- Refuses to build a string that could not fit.
function guard.reserve(bytes)
    if bytes > host.max_memory then
        stop(guard.running, string.format("a string of %.0f bytes does not fit in the scripts' memory", bytes), SHRINK)
        guard.check()
    end
end

local here = failures.here

local function note(script, finished, failure)
    if not finished then
        lay_tripwire()
    end
    if not finished and not script.failure then
        -- Lua calls no handler when it is out of memory, or of stack for the handler itself.
        guard.fail(script, failures.explain(type(failure) == "table" and failure or failures.anywhere(failure)))
    end
end

-- Ends a call from Java, with what xpcall gave for the script's code.
function guard.finish(script, outer, finished, failure)
    note(script, finished, failure)
    repeat
        note(script, xpcall(sync.release, here))
    until sync.count == 0
    guard.running = outer
    if guard.fallen[1] and not outer then
        guard.on_fallen()
    end
end

-- Calls body as the script's code, for Java. What goes wrong stops the script.
function guard.run(script, body, ...)
    local outer = guard.running
    if not outer then
        guard.turn = guard.turn + 1
    elseif depth >= MAX_DEPTH then
        return stop(outer, TOO_DEEP, "have a handler emit a signal only when something has changed")
    end
    guard.running, depth = script, depth + 1
    guard.finish(script, outer, xpcall(body, here, ...))
    depth = depth - 1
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

-- A doubling string outgrows any cap within a few steps, or with none, but not without running the
-- collector. So each collection has the next instruction of a script look at the memory.
local function after_collection()
    if not guard.running then
        debug.sethook()
    elseif failures.is_script(debug.getinfo(2, "S")) then
        debug.sethook()
        review()
    end
end

function tripwire.__gc()
    debug.sethook(after_collection, "", 1)
    lay_tripwire()
end
lay_tripwire()

return guard
