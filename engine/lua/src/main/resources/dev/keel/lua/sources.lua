-- Compiled Lua. Each text is compiled once, however many objects run it: its chunk takes the
-- globals as an argument.

local sources = {}

local PROLOGUE = "local _ENV = ...;"

-- By name, then by text.
local known = {}

-- Gives the source, or nil and a message.
function sources.compile(name, text, declares)
    if not known[name] then
        known[name] = setmetatable({}, { __mode = "v" })
        failures.know_file(name)
    end
    local source = known[name][text]
    if not source then
        local chunk, message = load(PROLOGUE .. text, "@" .. name, "t", {})
        if not chunk then
            return nil, message
        end
        source = { name = name, text = text, chunk = chunk, declares = declares }
        known[name][text] = source
    end
    return source
end

-- For Java. Gives nothing if the text compiles, and else the line and the message.
function sources.check(text)
    local source, message = sources.compile("script", text)
    if not source then
        local failure = failures.explain(failures.anywhere(message))
        return failure.line, failure.message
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
