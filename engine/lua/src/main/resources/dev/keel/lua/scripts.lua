-- What Java calls: the life of a script, from compiling it to letting it go.

local STAMP <const> = "\5"
local SHAPE <const> = "\6"

local scripts = {}

local all, shapes, sync, tasks, rawget, type = guard.scripts, objects.shapes, sync, tasks, rawget, type

-- Lua reads and writes numbers in the process's locale, which the JVM takes from the user's.
os.setlocale("C", "numeric")
os.setlocale("C", "collate")

local function retire(script)
    links.cut_all(script)
    all[script.id], script.env, script.source, script.wired, script.timers = nil, nil, nil, nil, {}
end

function guard.on_fallen()
    while guard.fallen[1] do
        local script = table.remove(guard.fallen, 1)
        local failure = script.failure
        retire(script)
        host.failed(script.id, failure.file, failure.line, failure.message, failure.traceback, failure.fix or "")
    end
end

-- Compiles a script. With `may_repeat`, one that leaves nothing to be called runs whole in every tick.
function scripts.prepare(id, name, text, declares, may_repeat, handle, seed)
    local script = {
        id = id, self = objects.of(handle), may_repeat = may_repeat, random = random.first_state(seed),
        frame = tasks.frame, time = 0.0, timers = {}, made = 0, cancelled = 0, links = {}, link_count = 0, next_sweep = 0,
    }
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
    source.chunk(script.env)
    script.booting = nil
    if script.env then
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
    script.frame = tasks.frame
    if not script.repeats then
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

local function update(script, dt, shape)
    if script.shape ~= shape then
        wiring.update(script)
    end
    if script.frame ~= tasks.frame then
        script.frame, script.time = tasks.frame, script.time + dt
        if script.timers[1] then
            tasks.fire_due(script)
        end
        if script.repeats then
            return script.env and script.source.chunk(script.env)
        end
    end
    local body = script.env and not script.repeats and rawget(script.env, "update")
    if body and type(body) == "function" then
        body(dt)
    end
end

function scripts.update(id, dt, shape_number)
    local script = all[id]
    if script then
        local object, shape = script.self, shapes[shape_number]
        object[SHAPE], object[STAMP] = shape, sync.era
        guard.run(script, update, script, dt, shape)
    end
end

function scripts.release(id)
    if all[id] then
        retire(all[id])
    end
end

return scripts
