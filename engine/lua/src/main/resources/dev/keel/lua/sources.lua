-- Compiled Lua. Each text is compiled once, however many objects run it: its chunk takes the
-- globals as an argument, and counts its steps for guard.lua.

local sources = {}

-- By name, then by text.
local known = {}

local function metered(name, text)
    local outer, message = load(host.meter(text), "@" .. name, "t", {})
    local chunk = outer and outer()
    if chunk then
        debug.upvaluejoin(chunk, 1, guard.meter, 1)
        debug.upvaluejoin(chunk, 2, guard.meter, 2)
        failures.tops[chunk] = true
    end
    return chunk, message
end

-- Gives the source, or nil and a message.
function sources.compile(name, text, declares)
    if not known[name] then
        known[name] = setmetatable({}, { __mode = "v" })
        failures.know_file(name)
    end
    local source = known[name][text]
    if not source then
        -- As it was written first, so that a mistake is reported in its own words.
        local chunk, message = load(text, "@" .. name, "t", {})
        if chunk then
            chunk, message = metered(name, text)
        end
        if not chunk then
            return nil, message
        end
        source = { name = name, text = text, chunk = chunk, declares = declares }
        known[name][text] = source
    end
    return source
end

-- For Java. Gives nothing if the text compiles, and else the line, the message and the fix.
function sources.check(text)
    failures.know_file("script")
    local chunk, message = load(text, "@script", "t", {})
    if not chunk then
        local failure = failures.explain(failures.anywhere(message))
        return failure.line, failure.message, failure.fix or ""
    end
end

function sources.hash(source)
    source.hash = source.hash or host.hash(source.text)
    return source.hash
end

-- The texts with this name that are in use.
function sources.named(name)
    return known[name] or {}
end

return sources
