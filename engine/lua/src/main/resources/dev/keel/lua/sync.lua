-- Keeps what Lua remembers of the world in step with the world. A call into Java costs as much as
-- hundreds of instructions, so a script works on a copy of each vector that it uses, and on a memory
-- of which parts an object has. Both last only until Java may have changed them, and Java never runs
-- the game's code while a copy holds a write that it has not been given.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"
local COPY <const> = "\3"
local MIRROR <const> = "\4"
local WRITTEN <const> = "\5"

local MAX_COPIES = 16

local sync = {
    -- Grows whenever parts may have come or gone.
    era = 1,
    -- The object that is being updated, until that may have happened, and its table in objects.shapes.
    self = false,
    shape = false,
    -- The first `count` copies are in use. They are used again and again, and so stay in the processor's cache.
    copies = {},
    count = 0,
    -- Whether any of them may hold a write.
    written = false,
}

local copies, load, store = sync.copies, host.load, host.store

for index = 1, MAX_COPIES do
    copies[index] = { x = 0, y = 0, z = 0, w = 0, [MIRROR] = false, [WRITTEN] = false }
end

-- Gives Java what has been written, and forgets all the copies.
local function close()
    while sync.count > 0 do
        local copy = copies[sync.count]
        local mirror, written = copy[MIRROR], copy[WRITTEN]
        sync.count, mirror[COPY], copy[MIRROR], copy[WRITTEN] = sync.count - 1, false, false, false
        if written then
            store(mirror[PLACE], mirror[HANDLE], copy.x, copy.y, copy.z, copy.w)
        end
    end
    sync.written = false
end
sync.close = close

-- Gives a mirror a copy of its vector. The numbers that it lacks are false.
function sync.open(mirror)
    if sync.count == MAX_COPIES then
        close()
    end
    local x, y, z, w = load(mirror[PLACE], mirror[HANDLE])
    local copy = copies[sync.count + 1]
    copy.x, copy.y, copy.z, copy.w = x, y, z or false, w or false
    sync.count, mirror[COPY], copy[MIRROR] = sync.count + 1, copy, mirror
    return copy
end

-- Call this before Java reads the world.
function sync.flush()
    if sync.written then
        close()
    end
end

-- Call this before Java runs anything that could change the world.
function sync.release()
    sync.era, sync.self = sync.era + 1, false
    if sync.count > 0 then
        close()
    end
end

return sync
