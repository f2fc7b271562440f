-- Connects a script's global functions to its own object by their names: onContact to a signal
-- `contact`, and `damage` to an event `damage`.

local HANDLE <const> = "\1"

local wiring = { CALLBACKS = { "start", "update", "stop", "loaded" } }

-- For each table of objects.shapes.
local sockets_of = {}

local function sockets(object)
    local shape = objects.shape_of(object)
    if not sockets_of[shape] then
        local list = shape == objects.shapes[0] and {} or host.sockets(object[HANDLE])
        for index, socket in ipairs(list) do
            local place, name, is_event = table.unpack(socket)
            local global = is_event and name or "on" .. string.upper(string.sub(name, 1, 1)) .. string.sub(name, 2)
            list[index] = { place = place, name = name, is_event = is_event, global = global, key = place .. name }
        end
        sockets_of[shape] = list
    end
    return sockets_of[shape]
end

local function plug(script, socket)
    local part = objects.part_of(script.self[HANDLE], socket.place)
    if socket.is_event then
        return links.override(part, socket.name, socket.global)
    end
    return links.connect(part[socket.name], socket.global)
end

-- Follows the script's functions, and the parts that its object has now.
function wiring.update(script)
    local list = sockets(script.self)
    local old, new = script.wired or proxies.NONE, nil
    for _, socket in ipairs(list) do
        if script.env and environments.own_function(script.env, socket.global) then
            new = new or {}
            new[socket.key] = old[socket.key] or plug(script, socket)
            new[socket.key].automatic = true
        end
    end
    for key, link in pairs(old) do
        if not (new and new[key]) then
            links.cut(link)
        end
    end
    script.wired = new
end

-- Finds again which of a restored script's links were made here.
function wiring.recover(script)
    for _, link in pairs(script.links) do
        for _, socket in ipairs(link.automatic and sockets(script.self) or {}) do
            local part = objects.part_of(script.self[HANDLE], socket.place)
            if socket.global == link.action and link.view == (socket.is_event and part or part[socket.name]) then
                script.wired = script.wired or {}
                script.wired[socket.key] = link
            end
        end
    end
end

-- Whether anything will ever call one of the script's functions.
function wiring.has_callbacks(script)
    for _, name in ipairs(wiring.CALLBACKS) do
        if environments.own_function(script.env, name) then
            return true
        end
    end
    for _, name in ipairs(environments.own_functions(script.env)) do
        if string.find(name, "^on%u") then
            return true
        end
    end
    return script.made > 0 or script.link_count > 0
end

-- The line at which a text has `local function name`, if nothing else in it has that word.
local function line_of_unused_local(text, name)
    local at = string.find("\n" .. text, "[\r\n]local function " .. name .. " ?%(")
    if at and select(2, string.gsub(text, "%f[%w_]" .. name .. "%f[^%w_]", "")) == 1 then
        return 1 + select(2, string.gsub(string.sub(text, 1, at), "\r?\n", ""))
    end
end

-- Warns of functions that look like callbacks, and that nothing will call.
function wiring.check(script)
    local callbacks, handlers = {}, {}
    for _, name in ipairs(wiring.CALLBACKS) do
        callbacks[name], callbacks["on" .. name] = name, name
    end
    for _, socket in ipairs(sockets(script.self)) do
        callbacks[string.lower(socket.global)], handlers[#handlers + 1] = socket.global, socket.global
    end
    for _, name in ipairs(table.move(handlers, 1, #handlers, #wiring.CALLBACKS + 1, { table.unpack(wiring.CALLBACKS) })) do
        local line = line_of_unused_local(script.source.text, name)
        if line then
            host.warn(script.id, script.source.name, line, "Keel never calls a local function", "write 'function " .. name .. "', with no 'local'", name)
        end
    end
    for _, name in ipairs(environments.own_functions(script.env)) do
        local meant = callbacks[string.gsub(string.lower(name), "_", "")]
            or string.find(name, "^on%u") and string.match(host.suggest(name, table.unpack(handlers)), "^did you mean '(.*)'")
        if meant and meant ~= name and not environments.own_function(script.env, meant) then
            local place = debug.getinfo(script.env[name], "S")
            local cause = "Keel never calls a function named '" .. name .. "'"
            host.warn(script.id, string.sub(place.source, 2), place.linedefined, cause, "did you mean '" .. meant .. "'?", name)
        end
    end
end

-- In some engines a script returns a table of its callbacks.
function wiring.check_returned(script, returned)
    for _, name in ipairs(wiring.CALLBACKS) do
        local body = rawget(returned, name)
        if type(body) == "function" and merging.is_closure(body) and not environments.own_function(script.env, name) then
            local place = debug.getinfo(body, "S")
            host.warn(script.id, string.sub(place.source, 2), place.linedefined, "Keel never calls a function of the table that a script returns",
                "write a global 'function " .. name .. "'", name)
        end
    end
end

return wiring
