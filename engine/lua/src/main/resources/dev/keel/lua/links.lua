-- Scripts' functions as listeners of signals, and in the place of Java's events. A link is plain data:
--   view    the signal, or what has the event
--   event   the event's name, if it is one
--   action  a function, a waiting coroutine, or the name of a global that is a function
-- It belongs to the script that made it, and ends with it.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"

local FIRST_SWEEP = 32

local links = { made = 0 }

local by_number = setmetatable({}, { __mode = "v" })

function links.cut(link)
    local script = link.action and guard.scripts[link.script]
    link.action = nil
    if script and script.links[link.number] then
        script.links[link.number], script.link_count = nil, script.link_count - 1
        host.unlink(link.number)
    end
end

function links.cut_all(script)
    for number, link in pairs(script.links) do
        link.action = nil
        host.unlink(number)
    end
    script.links, script.link_count = nil, nil
end

local function is_orphan(link)
    local handle = link.view[HANDLE]
    return handle ~= proxies.NO_OBJECT and host.shape(handle) == 0
end

-- A signal does not say when its object dies, so a script that listens to every enemy would keep them all.
local function sweep(script)
    for _, link in pairs(script.links) do
        if is_orphan(link) then
            links.cut(link)
        end
    end
    script.next_sweep = 2 * script.link_count
end

-- Has Java call a link, which may come from a snapshot.
function links.establish(script, link)
    if link.event then
        host.override(link.view[PLACE], link.view[HANDLE], link.event, link.number)
    else
        host.connect(link.view[PLACE], link.view[HANDLE], link.number)
    end
    script.links = rawget(script, "links") or {}
    by_number[link.number], script.links[link.number], script.link_count = link, link, script.link_count + 1
end

local function make(view, action, event)
    local script = guard.running
    links.made = links.made + 1
    local link = { script = script.id, number = links.made, view = view, event = event, top = script.booting }
    if script.env then
        if script.link_count >= math.max(script.next_sweep, FIRST_SWEEP) then
            sweep(script)
        end
        link.action = action
        links.establish(script, link)
    end
    return link
end
links.connect = make

-- With nil, gives the event back to Java.
function links.override(view, event, action)
    for _, link in pairs(guard.running.links) do
        if link.event == event and link.view == view then
            links.cut(link)
        end
    end
    return action and make(view, action, event)
end

local function answer(...)
    sync.release()
    host.answer(...)
end

local function respond(script, link, ...)
    local action = link.action
    if type(action) == "string" then
        action = environments.own_function(script.env, action)
    elseif type(action) == "thread" then
        links.cut(link)
    end
    if action and link.event then
        answer(tasks.perform(action, ...))
    elseif action then
        tasks.perform(action, ...)
    end
end

-- For Java.
function links.hear(number, ...)
    local link = by_number[number]
    local script = link and link.action and guard.scripts[link.script]
    if script and script.env then
        guard.run(script, respond, script, link, ...)
    end
end

links.super = function(...)
    sync.release()
    return host.super(...)
end

local connection_handles = handles.kind("connection", links.cut, {
    active = function(link)
        return link.action ~= nil and not is_orphan(link)
    end,
})

local signal_methods = {}

local function checked_signal(signal, name)
    if proxies.kind_of(signal) ~= proxies.SIGNAL then
        failures.raise(name .. " is a method", "call it with a colon, as in signal:" .. name .. "(...)")
    end
    return signal
end

function signal_methods.connect(signal, action)
    return connection_handles(make(checked_signal(signal, "connect"), tasks.checked_function("connect", action)))
end

function signal_methods.emit(signal, value, ...)
    checked_signal(signal, "emit")
    failures.no_more("emit", "a signal carries one value, which may be a struct", ...)
    sync.release()
    host.emit(signal[PLACE], signal[HANDLE], value)
end

local function no_member(signal, key)
    key = type(key) == "string" and string.sub(key, 1, 100) or type(key)
    failures.raise(tostring(signal) .. " is a signal, which has no member '" .. key .. "'", "use connect or emit, or wait(signal)")
end

builtins.add_all("signal.", signal_methods)
proxies.define(proxies.SIGNAL, {
    __name = "signal",
    __index = function(signal, key)
        return signal_methods[key] or no_member(signal, key)
    end,
    __newindex = no_member,
    __pairs = function()
        return next, {}, nil
    end,
})

return links
