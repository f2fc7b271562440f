-- Timers, and functions that can wait. Each script has its own time, which Java advances with its
-- updates. So its timers follow its object's clock, pause while it is disabled, and end with it.

local tasks = {
    -- The world's frame.
    frame = 0,
}

-- As in Java's timers: a float dt may fall short of the step that it stands for.
local SLACK = 1 - 2e-7

local raise = failures.raise
-- For each coroutine that waits, the timer or link that will wake it.
local alarms = setmetatable({}, { __mode = "k" })
-- The coroutines that were started here, as true, or as false once they are cancelled.
local started = setmetatable({}, { __mode = "k" })
table.insert(memory.of_scripts, alarms)
table.insert(memory.of_scripts, started)

-- Those that the top of a file has started, and would start again.
tasks.of_tops = setmetatable({}, { __mode = "k" })
table.insert(memory.of_scripts, tasks.of_tops)

local function earlier(a, b)
    return a.due < b.due or a.due == b.due and a.number < b.number
end

local function push(heap, timer)
    local at = #heap + 1
    while at > 1 and earlier(timer, heap[at // 2]) do
        heap[at], at = heap[at // 2], at // 2
    end
    heap[at] = timer
end

local function pop(heap)
    local size = #heap - 1
    local last, at = table.remove(heap), 1
    while 2 * at <= size do
        local child = 2 * at < size and earlier(heap[2 * at + 1], heap[2 * at]) and 2 * at + 1 or 2 * at
        if not earlier(heap[child], last) then
            break
        end
        heap[at], at = heap[child], child
    end
    if size > 0 then
        heap[at] = last
    end
end

-- Drops the timers that have been cancelled, and puts the rest in order.
function tasks.tidy(script)
    local heap = {}
    for _, timer in ipairs(script.timers) do
        heap[#heap + 1] = timer.action and timer or nil
    end
    table.sort(heap, earlier)
    script.timers, script.cancelled = heap, 0
end

local function set_timer(script, seconds, action, repeats)
    script.made = script.made + 1
    local timer = {
        script = script.id,
        number = script.made,
        frame = tasks.frame,
        due = host.alarm(script.id, seconds * SLACK),
        interval = repeats and seconds * SLACK or nil,
        action = script.env and action,
        top = script.booting,
    }
    script.timers = rawget(script, "timers") or {}
    push(script.timers, timer)
    return timer
end

local function cancel_timer(timer)
    local script = timer.action and guard.scripts[timer.script]
    timer.action = nil
    if script then
        script.cancelled = script.cancelled + 1
        if script.cancelled > #script.timers // 2 + 8 then
            tasks.tidy(script)
        end
    end
end

local function stop_waiting(thread)
    local alarm = alarms[thread]
    alarms[thread] = nil
    if alarm and alarm.due then
        cancel_timer(alarm)
    elseif alarm then
        links.cut(alarm)
    end
end

local function paused(thread, resumed, ...)
    if not resumed then
        failures.rethrow(failures.here((...), thread))
    elseif coroutine.status(thread) == "dead" then
        return ...
    elseif started[thread] and not alarms[thread] then
        -- A bare yield waits for the next tick.
        alarms[thread] = set_timer(guard.running, 0, thread)
    end
end

-- Calls a function so that it can wait, or wakes a coroutine. Gives its results if it has ended.
function tasks.perform(action, ...)
    local thread = action
    if type(action) == "function" then
        thread = coroutines.create(action)
        started[thread] = true
    elseif started[thread] == false or coroutine.status(thread) ~= "suspended" then
        return
    else
        alarms[thread] = nil
    end
    return paused(thread, coroutines.resume(thread, ...))
end

-- A timer never fires in the tick that set it.
function tasks.fire_due(script, time)
    local timer = script.timers[1]
    while timer and timer.due <= time and timer.frame ~= tasks.frame do
        pop(script.timers)
        local action = timer.action
        if action and timer.interval then
            timer.due = timer.due + timer.interval
            push(script.timers, timer)
        else
            timer.action = nil
        end
        if action then
            tasks.perform(action)
        end
        timer = script.timers[1]
    end
end

local function checked_seconds(name, seconds, least)
    if not (type(seconds) == "number" and seconds >= least and seconds < math.huge) then
        local found = type(seconds) == "number" and tostring(seconds) or type(seconds)
        raise(name .. " takes a number of seconds, " .. (least > 0 and "above zero" or "zero or more") .. ", not " .. found)
    end
    return seconds
end

function tasks.checked_function(name, value)
    if type(value) ~= "function" then
        raise(name .. " takes a function, not " .. type(value), "write its name with no brackets after it, or function() ... end")
    end
    return value
end

local timer_handles = handles.kind("timer", cancel_timer, {
    active = function(timer)
        local script = guard.scripts[timer.script]
        return timer.action ~= nil and script ~= nil and script.env ~= nil
    end,
    remaining = function(timer)
        local script = timer.action and guard.scripts[timer.script]
        return script and math.max(timer.due - host.time(script.id), 0.0) or 0.0
    end,
})

local task_handles = handles.kind("task", function(task)
    if task.thread then
        started[task.thread] = false
        stop_waiting(task.thread)
    end
end, {
    active = function(task)
        local script = guard.scripts[task.script]
        return script ~= nil and script.env ~= nil and started[task.thread] == true and coroutine.status(task.thread) ~= "dead"
    end,
})

tasks.functions = {}

local WRAP = "pass them inside function() ... end"

function tasks.functions.after(seconds, action, ...)
    failures.no_more("after", WRAP, ...)
    return timer_handles(set_timer(guard.running, checked_seconds("after", seconds, 0), tasks.checked_function("after", action)))
end

function tasks.functions.every(seconds, action, ...)
    failures.no_more("every", WRAP, ...)
    return timer_handles(set_timer(guard.running, checked_seconds("every", seconds, 1e-6), tasks.checked_function("every", action), true))
end

function tasks.functions.run(action, ...)
    local thread = coroutines.create(tasks.checked_function("run", action))
    started[thread], tasks.of_tops[thread] = true, guard.running.booting
    tasks.perform(thread, ...)
    return task_handles({ script = guard.running.id, thread = thread })
end

local function woken(thread, ...)
    -- The script may have resumed it early.
    stop_waiting(thread)
    return ...
end

function tasks.functions.wait(what, ...)
    failures.no_more("wait", "wait for seconds or for one signal", ...)
    local thread = coroutine.running()
    if not coroutine.isyieldable() then
        raise("wait cannot be used in update, in stop or at the top of a file", "wait in start, in a handler, or inside run(function() ... end)")
    elseif proxies.kind_of(what) == proxies.SIGNAL then
        alarms[thread] = links.connect(what, thread)
    else
        alarms[thread] = set_timer(guard.running, checked_seconds("wait", what or 0, 0), thread)
    end
    return woken(thread, coroutine.yield())
end

return tasks
