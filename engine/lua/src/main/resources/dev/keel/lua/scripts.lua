-- What Java calls: the life of a script, from compiling it to letting it go.

local scripts = {}

local started = guard.scripts

-- A syntax error is kept as the script's failure, so that its first tick reports it.
function scripts.start(id, source, name, handle, seed)
    local environment = library.new_environment()
    objects.install(environment, handle)
    local script = { id = id, chunk_name = "@" .. name, source_bytes = #source, random = random.first_state(seed) }
    local chunk, message = load(source, script.chunk_name, "t", environment)
    script.chunk = chunk
    script.failure = not chunk and failures.explain(failures.anywhere(message), script.chunk_name) or nil
    started[id] = script
end

-- Gives nothing if the source compiles, and else what scripts.failure would.
function scripts.check(source)
    local chunk, message = load(source, "=script", "t", {})
    if not chunk then
        local failure = failures.explain(failures.anywhere(message), "=script")
        return failure.line, failure.message, "", ""
    end
end

-- Runs the whole chunk. Returns whether the script is still well.
function scripts.tick(id)
    local script = started[id]
    local chunk = script.chunk
    if chunk then
        guard.run(script, chunk)
    end
    return not script.failure
end

function scripts.failure(id)
    local failure = started[id].failure
    return failure.line, failure.message, failure.traceback, failure.fix or ""
end

local function environment_of(script)
    return (select(2, debug.getupvalue(script.chunk, 1)))
end

-- Gives the state of its random numbers, then what globals.write gives.
function scripts.save(id)
    local script = started[id]
    return script.random, globals.write(script.chunk and environment_of(script))
end

function scripts.resume(id, random_state, source)
    local script = started[id]
    script.random = random_state
    if script.chunk then
        guard.run(script, globals.read, environment_of(script), source, script.chunk_name)
        script.chunk = not script.failure and script.chunk or nil
    end
end

function scripts.release(id)
    started[id] = nil
end

return scripts
