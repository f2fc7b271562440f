-- Lua that a person types while the game runs. It is a script of no object, which no snapshot holds.

local console = { ID = 0 }

local MAX_DEPTH, MAX_ITEMS, MAX_TEXT = 2, 30, 20000

local function show(value, depth)
    local kind = proxies.kind_of(value)
    if type(value) == "string" and depth > 0 then
        return string.format("%q", string.sub(value, 1, 200))
    elseif type(value) ~= "table" or vectors.kinds[debug.getmetatable(value)] or kind == proxies.OBJECT or kind == proxies.SIGNAL
        or not kind and debug.getmetatable(value) then
        return tostring(value)
    elseif depth == MAX_DEPTH then
        return "{...}"
    end
    local items, named = {}, {}
    for key, item in pairs(value) do
        if #items + #named == MAX_ITEMS then
            named[#named + 1] = "..."
            break
        elseif key == #items + 1 then
            items[key] = show(item, depth + 1)
        else
            named[#named + 1] = (type(key) == "string" and key or "[" .. tostring(key) .. "]") .. " = " .. show(item, depth + 1)
        end
    end
    if not kind then
        table.sort(named)
    end
    return "{" .. table.concat(table.move(named, 1, #named, #items + 1, items), ", ") .. "}"
end

local function words(failure)
    return "error: " .. failure.message .. (failure.fix and ". Fix: " .. failure.fix or "")
end

local function answer(reply, chunk, environment)
    local results = table.pack(tasks.perform(chunk, environment))
    for index = 1, results.n do
        results[index] = show(results[index], 0)
    end
    reply.text = string.sub(table.concat(results, "\t"), 1, MAX_TEXT)
end

local function attempt(reply, ...)
    local finished, failure = xpcall(answer, failures.here, reply, ...)
    if not finished then
        reply.text = words(failures.explain(type(failure) == "table" and failure or failures.anywhere(failure)))
    end
end

-- For Java. An expression gives its values, and a statement what it returns.
function console.evaluate(text, handle)
    local source, message = sources.compile("console", "return " .. text)
    if not source then
        source, message = sources.compile("console", text)
    end
    if not source then
        return words(failures.explain(failures.anywhere(message)))
    elseif not guard.scripts[console.ID] then
        scripts.prepare(console.ID, "console", "", false, false, proxies.NO_OBJECT, 0)
    end
    local script, reply = guard.scripts[console.ID], {}
    script.self = handle and objects.of(handle) or nil
    rawset(script.env, "self", script.self)
    rawset(script.env, "GameObject", nil)
    script.reply = reply
    guard.run(script, attempt, reply, source.chunk, script.env)
    script.reply = nil
    return script.failure and words(script.failure) or reply.text
end

-- No answer is being waited for when a timer or a handler fails.
function console.failed(script)
    if not script.reply then
        host.print(words(script.failure))
    end
end

return console
