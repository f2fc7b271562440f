-- Keeps what Lua remembers of the world in step with the world. A call into Java costs as much as
-- fifty instructions, so a script works on a mirror of each vector, and on a memory of which parts
-- an object has. Both last only until Java may have changed them, and Java never runs while a
-- mirror holds a write that it has not been given.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"
local STAMP <const> = "\5"
local X <const> = "\6"
local Y <const> = "\7"
local Z <const> = "\8"
local W <const> = "\9"

local sync = {
    -- These grow whenever values may change, and whenever parts may come or go.
    epoch = 1,
    era = 1,
    -- The mirrors that hold writes, and how many they are.
    written = {},
    waiting = 0,
}

local written, store = sync.written, host.store

function sync.flush()
    while sync.waiting > 0 do
        local count = sync.waiting
        local mirror = written[count]
        written[count], sync.waiting, mirror[STAMP] = false, count - 1, false
        sync.epoch = sync.epoch + 1
        store(mirror[PLACE], mirror[HANDLE], mirror[X], mirror[Y], mirror[Z], mirror[W])
    end
end

-- Call this before Java runs anything that could change the world.
function sync.release()
    if sync.waiting > 0 then
        sync.flush()
    end
    sync.epoch, sync.era = sync.epoch + 1, sync.era + 1
end

return sync
