-- Gives running scripts the edited text of their files, and leaves all others alone. As after a
-- restore, the new top runs and merging.lua gives it the old data; but here nothing is written out,
-- so a function that waits can go on.

local reloading = {}

local all = guard.scripts

local function sorted(values)
    local list = {}
    for index, key in ipairs(writing.sorted_keys(values)) do
        list[index] = values[key]
    end
    return list
end

-- The new sources by name: of each file that has changed, and of each that requires such a one.
local function stale_sources()
    local current, stale, pending = {}, {}, {}
    for _, holders in ipairs({ all, modules.loaded }) do
        for _, holder in pairs(holders) do
            local source = holder.source
            if source then
                if current[source.name] == nil then
                    current[source.name] = modules.compile(source.name) or false
                end
                if current[source.name] and current[source.name] ~= source then
                    pending[#pending + 1] = source.name
                end
            end
        end
    end
    for _, name in ipairs(pending) do
        if current[name] and not stale[name] then
            stale[name] = current[name]
            for user in pairs(modules.users[name] or {}) do
                pending[#pending + 1] = user
            end
        end
    end
    return stale
end

-- Runs a script's code so that an error in it leaves the script alive. Gives the failure, if any.
local function attempt(script, body, ...)
    local failure
    guard.run(script, function(...)
        local finished, problem = xpcall(body, failures.here, ...)
        script.booting = nil
        failure = not finished and not script.failure and failures.explain(problem) or nil
    end, ...)
    return failure
end

local function cancel(script, unwanted)
    for _, timer in ipairs(script.timers) do
        timer.action = not unwanted(timer, "made") and timer.action or nil
    end
    tasks.tidy(script)
    for _, link in pairs(script.links) do
        if not link.automatic and unwanted(link, "linked") then
            links.cut(link)
        end
    end
end

local function run_tops(stale, old_scripts, old_modules)
    for _, script in ipairs(sorted(all)) do
        local source = script.env and not script.repeats and stale[script.source.name]
        if source then
            table.insert(old_scripts, { script = script, source = script.source, env = script.env, made = script.made, linked = links.made })
            script.source, script.env = source, environments.new(source, script.self)
            local failure = attempt(script, scripts.run_top, script)
            if failure then
                return failure
            end
        end
    end
    -- No top requires these, and yet they are in use.
    for _, file in ipairs(writing.sorted_keys(old_modules)) do
        local script = not modules.loaded[file] and sorted(all)[1]
        local failure = script and attempt(script, modules.load, file)
        if failure then
            return failure
        end
    end
end

local function turn_back(old_scripts, old_modules)
    for file, module in pairs(old_modules) do
        modules.loaded[file] = module
    end
    for _, old in ipairs(old_scripts) do
        if old.script.env then
            old.script.source, old.script.env = old.source, old.env
            old.script.repeats = nil
            cancel(old.script, function(record, mark)
                return record.number > old[mark]
            end)
        end
    end
end

-- By the id of each old variable, a new function and the index of the upvalue that stands for it.
local function new_cells(successors)
    local cells = {}
    for old, new in pairs(successors) do
        if type(old) == "function" then
            local indexes = {}
            for index = 1, debug.getinfo(new, "u").nups do
                indexes[debug.getupvalue(new, index)] = index
            end
            for index = 1, debug.getinfo(old, "u").nups do
                local same = indexes[debug.getupvalue(old, index)]
                if same then
                    cells[debug.upvalueid(old, index)] = { new, same }
                end
            end
        end
    end
    return cells
end

-- Has all that scripts hold refer to the successors, and old code that lives on share the new variables.
local function redirect(successors)
    local cells, seen, queue = new_cells(successors), {}, {}

    local function visit(value)
        local kind = type(value)
        if (kind == "table" or kind == "function" or kind == "thread") and not seen[value] then
            seen[value], queue[#queue + 1] = true, value
        end
        return value
    end

    local function now(value)
        return visit(value ~= nil and successors[value] or value)
    end

    local function in_table(item)
        local moved = {}
        for key, value in next, item do
            rawset(item, key, now(value))
            moved[key] = not rawequal(now(key), key) or nil
        end
        for key in next, moved do
            rawset(item, now(key), rawget(item, key))
            rawset(item, key, nil)
        end
        debug.setmetatable(item, now(debug.getmetatable(item)))
    end

    local function in_closure(item)
        for index = 1, debug.getinfo(item, "u").nups do
            local cell = cells[debug.upvalueid(item, index)]
            if cell then
                debug.upvaluejoin(item, index, cell[1], cell[2])
            end
            debug.setupvalue(item, index, now((select(2, debug.getupvalue(item, index)))))
        end
    end

    local function in_thread(item)
        local level, frame = 0, debug.getinfo(item, 0, "f")
        while frame do
            local index = merging.is_closure(visit(frame.func)) and 1
            while index and debug.getlocal(item, level, index) do
                debug.setlocal(item, level, index, now((select(2, debug.getlocal(item, level, index)))))
                index = index + 1
            end
            level = level + 1
            frame = debug.getinfo(item, level, "f")
        end
    end

    for _, script in pairs(all) do
        visit(script.env)
        visit(script.timers)
        visit(script.links)
    end
    for _, module in pairs(modules.loaded) do
        visit(module.env)
        module.value = now(module.value)
    end
    for _, item in ipairs(queue) do
        if type(item) == "thread" then
            in_thread(item)
        elseif merging.is_closure(item) then
            in_closure(item)
        elseif merging.is_plain_table(item) then
            in_table(item)
        end
    end
end

local function carry_data(old_scripts, old_modules)
    local successors, copiers = {}, {}
    for _, file in ipairs(writing.sorted_keys(old_modules)) do
        local old, new = old_modules[file], modules.loaded[file]
        if new then
            local holder = { env = new.env, value = new.value }
            local copy = merging.match({ env = old.env, value = old.value }, holder, old.source.initial or {}, successors)
            table.insert(copiers, function(now)
                copy(now)
                new.value = holder.value
                if type(old.value) == "table" and type(new.value) == "table" then
                    successors[old.value] = new.value
                end
            end)
        end
    end
    for _, old in ipairs(old_scripts) do
        if old.script.env then
            table.insert(copiers, merging.match(old.env, old.script.env, old.source.initial or {}, successors))
        end
    end
    for _, copy in ipairs(copiers) do
        copy(function(value)
            return value
        end)
    end
    redirect(successors)
end

-- The new top has set its own again. A script with `loaded` takes up its waiting there, as after a restore.
local function retire_old_records(old)
    local restarts = old.script.env and environments.own_function(old.script.env, "loaded")
    cancel(old.script, function(record, mark)
        local waits = type(record.action) == "thread"
        return record.number <= old[mark] and (record.top or waits and (restarts or tasks.of_tops[record.action]))
    end)
end

-- For Java. Gives the ids of the scripts that have new code, and of those whose top must run in the next tick.
-- If a top fails, all stay as they were, and it gives that failure's file, line and message too.
function reloading.reload()
    local stale, old_scripts, old_modules = stale_sources(), {}, {}
    if not next(stale) then
        return "", ""
    end
    for file in pairs(stale) do
        old_modules[file], modules.loaded[file] = modules.loaded[file], nil
    end
    local failure = run_tops(stale, old_scripts, old_modules)
    if failure then
        turn_back(old_scripts, old_modules)
        return "", "", failure.file, failure.line, failure.message
    end
    local renewed, repeating = {}, {}
    for index, old in ipairs(old_scripts) do
        retire_old_records(old)
        renewed[index] = old.script.id
    end
    carry_data(old_scripts, old_modules)
    for _, script in pairs(all) do
        local source = script.repeats and script.source and stale[script.source.name]
        if source and source ~= script.source then
            script.source, script.repeats, repeating[#repeating + 1] = source, nil, script.id
        end
    end
    sync.release()
    return table.concat(renewed, " "), table.concat(repeating, " ")
end

return reloading
