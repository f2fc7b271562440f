-- Says where a script is, and turns what it raised into a line, a message and a traceback.
-- Frames of these trusted files are left out: they mean nothing to the script's author.

local failures = {}

local TRUSTED = debug.getinfo(1, "S")
local MAX_FRAMES = 10
-- Finding a frame costs as much as its depth, and endless recursion leaves a very deep stack.
local MAX_LEVEL = 50
local MAX_MESSAGE = 1000

function failures.is_script(frame)
    return frame.what ~= "C" and frame.source ~= TRUSTED.source
end

local function title(frame)
    if frame.what == "main" then
        return "main chunk"
    elseif frame.name then
        return "function '" .. frame.name .. "'"
    end
    return "the function defined at line " .. frame.linedefined
end

-- The line that the running script is at (0 if that is unknown), and the calls that led there.
function failures.locate()
    local line, calls = nil, {}
    for level = 2, MAX_LEVEL do
        local frame = debug.getinfo(level, "Sln")
        if not frame then
            break
        elseif failures.is_script(frame) then
            if #calls == MAX_FRAMES then
                calls[#calls + 1] = "..."
                break
            end
            line = line or frame.currentline
            calls[#calls + 1] = frame.short_src .. ":" .. frame.currentline .. ": in " .. title(frame)
        end
    end
    return line or 0, table.concat(calls, " <- ")
end

-- A failure at the place where the running script is.
function failures.here(message)
    local line, traceback = failures.locate()
    return { message = message, line = line, traceback = traceback }
end

-- A failure that no line of the script is to blame for.
function failures.anywhere(message)
    return { message = message, line = 0, traceback = "" }
end

local function split_position(message, source)
    if string.sub(message, 1, #source) == source then
        return string.match(message, "^:(%d+): (.*)", #source + 1)
    end
end

local function to_text(value)
    local printable, text = pcall(tostring, value)
    if printable and value ~= nil and not string.find(text, "^%a+: 0?x?%x+$") then
        return text
    end
    return "the script raised an error that is a " .. type(value) .. " value"
end

-- Makes the message plain text, and moves the position that Lua put before it into the line.
-- May run the script's own __tostring.
function failures.explain(failure, chunk_name)
    local message = failure.message
    message = string.sub(type(message) == "string" and message or to_text(message), 1, MAX_MESSAGE)
    message = select(2, split_position(message, TRUSTED.short_src)) or message
    -- Lua shortens long chunk names; an empty chunk shows how.
    local line, rest = split_position(message, debug.getinfo(load("", chunk_name), "S").short_src)
    failure.line = line and math.tointeger(tonumber(line)) or failure.line
    failure.message = rest or message
    return failure
end

return failures
