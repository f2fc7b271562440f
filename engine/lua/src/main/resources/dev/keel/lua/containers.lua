-- Views of lists and maps, and the functions of `table` that must treat a list's view as a whole:
-- the view of an element stands for a position, so moving elements one by one would mix them up.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"

local containers = {}

local LIST, kind_of = proxies.LIST, proxies.kind_of

local function reader(read)
    return function(view, key)
        sync.flush()
        return read(view[PLACE], view[HANDLE], key)
    end
end

local function writer(write)
    return function(view, key, value)
        sync.release()
        guard.hurry()
        return write(view[PLACE], view[HANDLE], key, value)
    end
end

local function size(view)
    return host.size(view[PLACE], view[HANDLE])
end

proxies.define(LIST, {
    __name = "list",
    __index = reader(host.element),
    __newindex = writer(host.set_element),
    __len = size,
    __pairs = ipairs,
})

local entry = reader(host.entry)

proxies.define(proxies.MAP, {
    __name = "map",
    __index = function(map, key)
        if key ~= nil then
            return entry(map, key)
        end
    end,
    __newindex = writer(host.set_entry),
    __len = size,
    __pairs = function(map)
        return views.iterate(map, host.keys(map[PLACE], map[HANDLE]))
    end,
})

local insert, remove, assign = writer(host.insert), writer(host.remove), writer(host.assign)

function containers.insert(list, ...)
    if kind_of(list) ~= LIST then
        return table.insert(list, ...)
    elseif select("#", ...) == 1 then
        return insert(list, #list + 1, ...)
    end
    return insert(list, ...)
end

function containers.remove(list, ...)
    if kind_of(list) ~= LIST then
        return table.remove(list, ...)
    end
    local count = #list
    local position = ... or count
    if position == count + 1 or position == 0 and count == 0 then
        return nil
    end
    return remove(list, position)
end

function containers.sort(list, before)
    if kind_of(list) ~= LIST then
        return table.sort(list, before)
    end
    -- Views, unlike copies, keep what a script cannot write.
    local elements = table.move(list, 1, #list, 1, {})
    table.sort(elements, before)
    assign(list, elements)
end

return containers
