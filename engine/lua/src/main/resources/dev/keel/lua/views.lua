-- Views of structs, parts and services: their properties and methods, by name.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"

local views = {
    -- For each method that has been made: its name, and the view that it is bound to, if any.
    origins = setmetatable({}, { __mode = "k" }),
}

local sync, kind_of, raise = sync, proxies.kind_of, failures.raise
local get, set, members_at = host.get, host.set, proxies.members
local STRUCT, OBJECT = proxies.STRUCT, proxies.OBJECT

local all_members = {}
-- By place, the names of its methods that are written in Lua.
local added_names = {}

-- Nil if Java knows no such member.
local function learn(view, key)
    if type(key) ~= "string" then
        raise(tostring(view) .. " has members with names, and " .. (type(key) == "number" and key or type(key)) .. " is none")
    end
    local sort, slot, lasting, place, kind = host.member(view[PLACE], view[HANDLE], key)
    local member = sort and { name = key, sort = sort, slot = slot, place = place, kind = kind, made_in_lua = place ~= nil or sort == "method" }
    if lasting then
        members_at[view[PLACE]][key], all_members[member] = member, true
    end
    return member
end
views.learn = learn

-- The script whose component this is a view of, if it is running, and whether there is one at all.
local function script_of(view)
    if view[HANDLE] ~= proxies.NO_OBJECT then
        sync.release()
        local id = host.script_of(view[PLACE], view[HANDLE])
        local script = guard.scripts[id or false]
        return script and script.env and script, id ~= nil
    end
end

local function no_member(view, key, script)
    if script and rawget(script.env, key) ~= nil and not environments.own_function(script.env, key) then
        raise("'" .. string.sub(key, 1, 100) .. "' is a variable of the script " .. tostring(view) .. ", and only that script has it",
            "declare it as a property, or write a function that gives it")
    end
    local others = script and environments.own_functions(script.env) or added_names[view[PLACE]] or {}
    host.no_member(view[PLACE], view[HANDLE], key, table.unpack(others))
end

local function script_function(view, name)
    local script, is_script = script_of(view)
    if is_script and not script then
        raise("'" .. string.sub(name, 1, 100) .. "' cannot be reached, because the script " .. tostring(view) .. " of "
            .. host.path_of(view[HANDLE]) .. " is not running")
    end
    return script and environments.own_function(script.env, name) or no_member(view, name, script), script
end

local function call(view, name, ...)
    local member = members_at[view[PLACE]][name] or learn(view, name)
    if not member then
        local body, script = script_function(view, name)
        return guard.call(script, tasks.perform, body, ...)
    elseif member.body then
        return member.body(view, ...)
    end
    sync.release()
    return host.call(view[PLACE], view[HANDLE], member.slot, ...)
end

local methods = setmetatable({}, { __mode = "v" })

function views.method(name)
    local method = methods[name]
    if not method then
        method = function(view, ...)
            local kind = kind_of(view)
            if kind ~= STRUCT and kind ~= OBJECT then
                raise(name .. " is a method", "call it with a colon, as in thing:" .. name .. "(...)")
            end
            return call(view, name, ...)
        end
        methods[name], views.origins[method] = method, { name = name }
    end
    return method
end

-- A service's method, which a dot calls as well as a colon.
function views.bound_method(view, name)
    local function method(...)
        if kind_of((...)) == STRUCT and (...) == view then
            return call(view, name, select(2, ...))
        end
        return call(view, name, ...)
    end
    views.origins[method] = { name = name, view = view }
    return method
end

-- Gives a place a method that is written in Lua.
function views.add_method(place, name, body)
    local member = { name = name, sort = "method", body = body, made_in_lua = true }
    proxies.members[place][name], all_members[member] = member, true
    added_names[place] = added_names[place] or {}
    table.insert(added_names[place], name)
end

local function make_kid(view, key, member)
    local kid
    if member.sort == "mirror" then
        kid = mirrors.new(member.kind, view[HANDLE], member.place, view)
    elseif member.place then
        kid = proxies.new(member.kind, view[HANDLE], member.place, view)
    elseif view[HANDLE] == proxies.NO_OBJECT and members_at[view[PLACE]][key] then
        kid = views.bound_method(view, key)
    else
        return view[HANDLE] == proxies.NO_OBJECT and views.bound_method(view, key) or views.method(key)
    end
    rawset(view, member, kid)
    return kid
end

local function index(view, key)
    local member = members_at[view[PLACE]][key]
    if member and member.made_in_lua then
        return view[member]
    elseif not member and all_members[key] then
        -- The line above comes here when the inner view has yet to be made.
        return make_kid(view, key.name, key)
    end
    member = member or learn(view, key)
    if not member then
        return script_function(view, key) and views.method(key)
    elseif member.made_in_lua then
        return make_kid(view, key, member)
    elseif sync.written then
        sync.close()
    end
    return get(view[PLACE], view[HANDLE], member.slot)
end
views.index = index

local function newindex(view, key, value)
    local member = members_at[view[PLACE]][key] or learn(view, key) or no_member(view, key, (script_of(view)))
    local sort = member.sort
    if sort == "field" then
        sync.close()
    elseif sort == "mirror" and mirrors.assign(index(view, key), member.kind, value) then
        return
    elseif sort == "method" then
        if member.body or value ~= nil and type(value) ~= "function" then
            raise(tostring(view) .. "." .. key .. " is a method, which cannot be set")
        end
        links.override(view, key, value)
        return
    else
        sync.release()
    end
    if view[PLACE] < 0 then
        -- It may be in a list, all of which is copied.
        guard.hurry()
    end
    set(view[PLACE], view[HANDLE], member.slot, value)
end
views.newindex = newindex

-- Visits the keys that a view had as the loop began.
function views.iterate(view, keys)
    local position = 0
    return function()
        while true do
            position = position + 1
            local key = keys[position]
            local value = key ~= nil and view[key]
            if key == nil or value ~= nil then
                return key, value
            end
        end
    end
end

proxies.define(STRUCT, {
    __index = index,
    __newindex = newindex,
    __pairs = function(view)
        return views.iterate(view, host.names(view[PLACE], view[HANDLE]))
    end,
    -- `script "Door" { ... }` calls what `script "Door"` gives.
    __call = function(view)
        return guard.running.booting and view or raise("attempt to call " .. tostring(view) .. ", which is not a method")
    end,
})

-- The vectors that are not mirrored: those in lists, behind a setter, or read-only.
for kind, size in pairs(vectors.SIZES) do
    local axes = { x = true, y = true, z = size > 2, w = size > 3 }
    proxies.define(kind, vectors.equip(kind, {
        __index = function(view, key)
            return axes[key] and index(view, key) or vectors.methods[kind][key] or vectors.no_member(kind, key)
        end,
        __newindex = function(view, key, value)
            return newindex(view, axes[key] and key or vectors.no_member(kind, key), value)
        end,
    }))
end

local function copy(value, copies)
    if type(value) ~= "table" then
        return value
    elseif vectors.kinds[debug.getmetatable(value)] then
        return value:copy()
    end
    local kind, metatable = kind_of(value), debug.getmetatable(value)
    if kind == OBJECT or kind == proxies.SIGNAL or not kind and metatable and rawget(metatable, "__metatable") ~= nil then
        return value
    elseif kind then
        sync.flush()
        return host.copy(value[PLACE], value[HANDLE])
    elseif not copies[value] then
        guard.charge(10)
        local result = {}
        copies[value] = result
        for key, item in next, value do
            result[key] = copy(item, copies)
        end
        debug.setmetatable(result, metatable)
    end
    return copies[value]
end

-- Plain data that no longer follows the world. Objects and signals stay themselves.
function views.copy(value)
    return copy(value, {})
end

return views
