-- What Java calls: the life of a script, from compiling it to letting it go.

local scripts = {}

local all = guard.scripts

-- Most scripts never change these, and ten thousand small tables are quicker to go through than large ones.
local DEFAULTS = { __index = { timers = proxies.NONE, made = 0, cancelled = 0, links = proxies.NONE, link_count = 0, next_sweep = 0 } }

-- Most of what scripts hold lives long, and most of what they make is a vector that dies at once.
collectgarbage("generational")

local function retire(script)
    links.cut_all(script)
    updates.drop(script)
    all[script.id], script.env, script.source, script.wired, script.timers = nil, nil, nil, nil, nil
end

guard.on_failing = updates.drop

function guard.on_fallen()
    while guard.fallen[1] do
        local script = table.remove(guard.fallen, 1)
        local failure = script.failure
        retire(script)
        if script.id == console.ID then
            console.failed(script)
        end
        host.failed(script.id, failure.file, failure.line, failure.message, failure.traceback, failure.fix or "")
    end
end

-- Compiles a script. With `may_repeat`, one that leaves nothing to be called runs whole in every tick.
function scripts.prepare(id, name, text, declares, may_repeat, handle, seed)
    local script = { id = id, self = objects.of(handle), may_repeat = may_repeat, random = random.first_state(seed), source = nil, env = nil }
    -- Its budget has room from the start, or the table would grow in some later update.
    script.turn, script.steps, script.nanos = false, 0, 0
    setmetatable(script, DEFAULTS)
    local source, message = sources.compile(name, text, declares)
    if source then
        all[id], script.source, script.env = script, source, environments.new(source, script.self)
    else
        guard.fail(script, failures.explain(failures.anywhere(message)))
        if not guard.running then
            guard.on_fallen()
        end
    end
end

local function boot(script)
    local source = script.source
    script.booting = true
    local returned = source.chunk(script.env)
    script.booting = nil
    if script.env then
        if type(returned) == "table" and not source.initial then
            wiring.check_returned(script, returned)
        end
        wiring.update(script)
        script.repeats = script.may_repeat and not wiring.has_callbacks(script) or nil
        source.initial = source.initial or script.repeats and {} or merging.fingerprints(script.env)
    end
end

scripts.run_top = boot

local function perform(script, name)
    local body = script.env and environments.own_function(script.env, name)
    if body then
        tasks.perform(body)
    end
end

local function start(script)
    if script.repeats then
        script.frame = tasks.frame
    else
        perform(script, "start")
        perform(script, "loaded")
    end
    if script.env then
        wiring.update(script)
        if not script.source.checked then
            script.source.checked = true
            wiring.check(script)
        end
    end
end

local function loaded(script)
    perform(script, "loaded")
end

local function stop(script)
    local body = environments.own_function(script.env, "stop")
    if body then
        body()
    end
end

local function entry(body)
    return function(id)
        local script = all[id]
        if script and script.env then
            guard.run(script, body, script)
        end
    end
end

-- In order: run its top; call start; call loaded after a restore; call stop.
scripts.boot, scripts.start, scripts.loaded, scripts.stop = entry(boot), entry(start), entry(loaded), entry(stop)

function scripts.begin_tick(frame)
    tasks.frame = frame
end

-- Gives the time at which the next timer is due, if there is one.
function scripts.fire_timers(id, time)
    local script = all[id]
    if script and script.timers[1] then
        guard.run(script, tasks.fire_due, script, time)
        return script.timers[1] and script.timers[1].due
    end
end

scripts.follow_parts = entry(function(script)
    wiring.update(script)
    updates.enrol(script)
end)

function scripts.release(id)
    if all[id] then
        retire(all[id])
    end
end

function scripts.release_all()
    for _, script in pairs(all) do
        retire(script)
    end
    for file in pairs(modules.loaded) do
        modules.loaded[file] = nil
    end
end

return scripts
