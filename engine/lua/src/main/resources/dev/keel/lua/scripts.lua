-- What Java calls: the life of a script, from compiling it to letting it go.

local scripts = {}

local started = guard.scripts

-- A syntax error is kept as the script's failure, so that its first tick reports it.
function scripts.start(id, source, name, handle)
    local environment = library.new_environment()
    objects.install(environment, handle)
    local script = { id = id, chunk_name = "@" .. name, source_bytes = #source, random = random.first_state(id) }
    local chunk, message = load(source, script.chunk_name, "t", environment)
    script.chunk = chunk
    script.failure = not chunk and failures.explain(failures.anywhere(message), script.chunk_name) or nil
    started[id] = script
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

function scripts.release(id)
    started[id] = nil
end

return scripts
