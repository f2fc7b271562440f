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
}

local STEP, CLOSE_STEP = 1000, 20
local MAX_INSTRUCTIONS, MAX_NANOS = host.max_instructions, host.max_nanos
-- One long pause (the JVM's collector, a breakpoint, a full pipe) must not stop a healthy script.
local MAX_GAP = MAX_NANOS // 4
local OUT_OF_INSTRUCTIONS = "the script ran more than " .. MAX_INSTRUCTIONS .. " instructions in one tick"
local OUT_OF_TIME = "the script ran for more than " .. MAX_NANOS // 1000000 .. " ms in one tick"
local SHORTEN = "look for a loop that never ends, or spread the work over several ticks"
local SHRINK = "look for a table or a string that only grows"

local instructions, nanos, last_check, step = 0, 0, nil, STEP
local hook

local function hook_every(count)
    -- Setting a hook walks the whole call stack.
    if select(3, debug.gethook()) ~= count then
        debug.sethook(hook, "", count)
    end
end

local function stop(script, message, fix)
    if not script.failure then
        script.failure = script == guard.running and failures.here(message) or failures.anywhere(message)
        script.failure.fix = fix
        script.chunk = nil
    end
end

local function stop_for_memory(script)
    stop(script, memory.EXCEEDED, SHRINK)
end

local function spend(count)
    instructions = instructions + count
    if instructions > MAX_INSTRUCTIONS then
        stop(guard.running, OUT_OF_INSTRUCTIONS, SHORTEN)
    end
end

local function check_time()
    local now = host.nanos()
    local gap = now - (last_check or now)
    if gap > MAX_GAP then
        -- Either a pause or a loop of slow calls: looking more often tells which.
        gap, step = MAX_GAP, CLOSE_STEP
    end
    nanos, last_check = nanos + gap, now
    if nanos > MAX_NANOS then
        stop(guard.running, OUT_OF_TIME, SHORTEN)
    end
end

function hook()
    local script = guard.running
    -- Between runs the stack may still hold a stopped script, whose memory is nobody else's fault.
    if script and not script.failure then
        spend(step)
        check_time()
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
    spend(count)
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
    guard.charge(STEP)
    debug.sethook(thread, hook, "", STEP)
end

-- Calls body as the script's code. What goes wrong is left in script.failure.
function guard.run(script, body, ...)
    instructions, nanos, last_check, step = 0, 0, nil, STEP
    guard.running = script
    local finished, failure = xpcall(body, failures.here, ...)
    if not finished and not script.failure then
        -- Lua calls no handler when it is out of memory, or of stack for the handler itself.
        failure = failures.explain(type(failure) == "table" and failure or failures.anywhere(failure), script.chunk_name)
        script.failure = script.failure or failure
    end
    guard.running = nil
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
