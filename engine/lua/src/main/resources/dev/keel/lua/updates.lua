-- Calls `update`, which is where scripts spend most of their time. With thousands of them the cost is in
-- fetching their tables from memory, so this touches few. And since Java calls Lua far more cheaply than
-- Lua calls Java, the vector that a script usually writes comes in as arguments and goes back as results.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"
local KEEPS <const> = "\2"
local COPY <const> = "\3"
local MIRROR <const> = "\4"
local WRITTEN <const> = "\5"

-- The items of a runner.
local SCRIPT <const> = 1
local ENV <const> = 2
local SELF <const> = 3
local SHAPE <const> = 4
local USUAL <const> = 5
local PART <const> = 6

local updates = {}

local guard, sync = guard, sync
local copies, first, fallen = sync.copies, sync.copies[1], guard.fallen
local runners = {}
table.insert(memory.of_scripts, runners)

-- For a script that is new to Java's loop, or whose object has other parts than before.
function updates.enrol(script)
    local environment = script.env
    if environment and script.repeats then
        environment = {
            update = function()
                if script.frame ~= tasks.frame then
                    return script.source.chunk(script.env)
                end
            end,
        }
    end
    runners[script.id] = environment and { script, environment, script.self, objects.shape_of(script.self), false, false }
end

function updates.drop(script)
    runners[script.id] = nil
end

-- Has Java bring a vector of the script's own object that it has used, if possible one that it has written.
local function choose_usual(runner)
    local chosen = runner[USUAL] and runner[USUAL][COPY]
    if runner[USUAL] and not (chosen and not chosen[WRITTEN]) then
        return
    end
    local before = chosen
    for index = 1, sync.count do
        local copy = copies[index]
        if copy[MIRROR][HANDLE] == runner[SELF][HANDLE] and (not chosen or copy[WRITTEN] and not chosen[WRITTEN]) then
            chosen = copy
        end
    end
    if chosen ~= before then
        runner[USUAL], runner[PART] = chosen[MIRROR], chosen[MIRROR][KEEPS]
        host.bring(runner[SCRIPT].id, chosen[MIRROR][PLACE])
    end
end

-- For Java. Gives false if the script has no update, or else the usual vector if Java is to store that.
function updates.run(id, dt, x, y, z, w)
    local runner = runners[id]
    if not runner then
        return false
    end
    local usual = x and runner[USUAL]
    if usual then
        -- The script would fetch these tables one after another. Asked for together, they come from memory at once.
        local _, _, _, _ = runner[SELF][HANDLE], runner[PART][PLACE], usual[PLACE], runner[ENV].self
    end
    local body = runner[ENV].update
    if not body then
        return false
    elseif usual then
        first.x, first.y, first.z, first.w = x, y, z or false, w or false
        usual[COPY], first[MIRROR], sync.count = first, usual, 1
    end
    guard.running, guard.turn, sync.self, sync.shape = runner[SCRIPT], guard.turn + 1, runner[SELF], runner[SHAPE]
    body(dt)
    if not (usual and sync.count == 1 and usual[COPY]) or #fallen > 0 then
        choose_usual(runner)
        return guard.finish(runner[SCRIPT], false, true)
    end
    local written = first[WRITTEN]
    usual[COPY], first[MIRROR], first[WRITTEN], guard.running = false, false, false, false
    sync.count, sync.written, sync.self, sync.era = 0, false, false, sync.era + 1
    if written then
        return first.x, first.y, first.z, first.w
    end
end

-- For Java, whose call of updates.run has ended with what failures.here gave.
function updates.failed(failure)
    guard.finish(guard.running, false, false, failure)
end

return updates
