-- Says where a script is, and turns what it raised into a place, a message and a traceback.
-- Frames of these trusted files are left out: they mean nothing to the script's author.

local failures = {
    -- The functions that are whole files.
    tops = setmetatable({}, { __mode = "k" }),
}

local TRUSTED = debug.getinfo(1, "S")
local OWN_PLACE = "^" .. TRUSTED.short_src .. ":%d+: (.*)"
local MAX_FRAMES = 10
-- Finding a frame costs as much as its depth, and endless recursion leaves a very deep stack.
local MAX_LEVEL = 50
local MAX_MESSAGE = 1000

-- Lua shortens long file names in messages. These are the whole ones, by the short ones.
local files = {}
-- The error that was last raised again, with the place that its first stack knew.
local carried

function failures.is_script(frame)
    return frame.what ~= "C" and frame.source ~= TRUSTED.source
end

function failures.know_file(name)
    files[debug.getinfo(load("", "@" .. name), "S").short_src] = name
end

-- A frame has the name by which its caller knew it, which for Keel's own calls means nothing.
local function title(frame, is_called_by_script)
    if failures.tops[frame.func] then
        return "main chunk"
    end
    for name, value in next, guard.running and guard.running.env or {} do
        if value == frame.func and type(name) == "string" then
            return "function '" .. string.sub(name, 1, 100) .. "'"
        end
    end
    return is_called_by_script and frame.name and "function '" .. frame.name .. "'" or "the function defined at line " .. frame.linedefined
end

-- The file and line that a coroutine is at ("" and 0 if that is unknown), and the calls that led there.
function failures.locate(thread)
    local file, line, calls = nil, nil, {}
    for level = 0, MAX_LEVEL do
        local frame = debug.getinfo(thread or coroutine.running(), level, "Slnf")
        if not frame then
            break
        elseif failures.is_script(frame) then
            if #calls == MAX_FRAMES then
                calls[#calls + 1] = "..."
                break
            end
            file, line = file or string.sub(frame.source, 2), line or frame.currentline
            local caller = debug.getinfo(thread or coroutine.running(), level + 1, "S")
            calls[#calls + 1] = frame.short_src .. ":" .. frame.currentline .. ": in " .. title(frame, caller and failures.is_script(caller))
        end
    end
    return file or "", line or 0, table.concat(calls, " <- ")
end

-- A failure at the place where the running script is.
function failures.here(message, thread)
    local file, line, traceback = failures.locate(thread)
    local inner = carried
    carried = nil
    if inner and inner.line > 0 and rawequal(inner.message, message) then
        local joins = #inner.traceback < MAX_MESSAGE / 2 and not string.find(inner.traceback, traceback, 1, true)
        file, line, traceback = inner.file, inner.line, inner.traceback .. (joins and " <- " .. traceback or "")
    end
    return { message = message, file = file, line = line, traceback = traceback }
end

-- A failure that no line of the script is to blame for.
function failures.anywhere(message)
    return { message = message, file = "", line = 0, traceback = "" }
end

-- Raises again what failures.here has caught, and keeps its place.
function failures.rethrow(failure)
    carried = type(failure) == "table" and failure or failures.anywhere(failure)
    error(carried.message, 0)
end

-- Raises an error for a script's mistake.
function failures.raise(cause, fix)
    error(fix and fix ~= "" and cause .. ". Fix: " .. fix or cause, 0)
end

-- Raises an error if any of the further arguments, which a function would not use, is more than nil.
function failures.no_more(name, fix, ...)
    if select("#", ...) > 0 and next({ ... }) then
        failures.raise(name .. " has been given too many arguments", fix)
    end
end

local function to_text(value)
    local printable, text = pcall(tostring, value)
    if printable and value ~= nil and not string.find(text, "^%a+: 0?x?%x+$") then
        return text
    end
    return "the script raised an error that is a " .. type(value) .. " value"
end

-- Takes off the position in these files that a function of the library puts before its complaint.
function failures.without_own_place(message)
    return type(message) == "string" and string.match(message, OWN_PLACE) or message
end

-- Makes the message plain text, and moves the position that Lua put before it, and the fix after it, out of it.
-- May run the script's own __tostring.
function failures.explain(failure)
    local message = failure.message
    message = string.sub(type(message) == "string" and message or to_text(message), 1, MAX_MESSAGE)
    message = failures.without_own_place(message)
    local short, line, rest = string.match(message, "^(.-):(%d+): (.*)")
    if files[short] then
        failure.file, failure.line, message = files[short], math.tointeger(tonumber(line)) or 0, rest
    end
    local cause, fix = string.match(message, "^(.*)%. Fix: (.*)")
    if not fix and string.find(message, "^attempt to index a %a+ value %(local 'self'%)$") then
        fix = "call a method with a colon; a function that Keel calls has no parameter for self, which is a global"
    elseif not fix and string.find(message, "near '<\\[12]%d%d>'$") then
        fix = "outside quotes Lua takes only ASCII: look for a curly quote, a no-break space or a full-width comma"
    end
    local global = string.match(message, "a nil value %(global '([%w_]+)'%)$")
    failure.message, failure.fix = cause or message, fix or global and environments.instead_of(global)
    return failure
end

return failures
