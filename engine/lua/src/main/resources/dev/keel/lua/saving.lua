-- What a snapshot holds of the scripts of a world, and how they go on from it.

local saving = {}

local all = guard.scripts
local FIELDS = { "env", "random", "timers", "made", "links", "repeats" }

local function warn(script, cause, fix)
    host.warn(script.id, "", 0, cause, fix, cause)
end

local function sorted_scripts()
    local list = {}
    for _, id in ipairs(writing.sorted_keys(all)) do
        list[#list + 1] = id ~= console.ID and all[id].env and all[id] or nil
    end
    return list
end

-- For Java. Gives the text, and the number of the table that leads to all the rest.
function saving.save()
    local writer, root = writing.new(), { scripts = {}, modules = {}, links = links.made }
    for _, script in ipairs(sorted_scripts()) do
        local saved = { hash = sources.hash(script.source), initial = script.source.initial }
        for _, field in ipairs(FIELDS) do
            saved[field] = rawget(script, field)
        end
        root.scripts[script.id] = saved
        local _, lost = writer:add(saved, script.source)
        if lost and script.repeats then
            saved = { random = script.random }
            root.scripts[script.id] = saved
            warn(script, "after a restore this script starts afresh, because it holds " .. lost, "keep its progress in plain variables")
        elseif lost and not environments.own_function(script.env, "loaded") then
            warn(script, "a snapshot cannot hold " .. lost, "use after, every or connect, which are saved, or start it again in a function `loaded`")
        end
    end
    for file, module in pairs(modules.loaded) do
        root.modules[file] = { hash = sources.hash(module.source), env = module.env, value = module.value }
    end
    local number = writer:add(root)
    return writer:text(), number
end

-- The sources of the saved modules by file, or nil if any has changed.
local function unchanged_modules(saved)
    local found = {}
    for file, module in pairs(saved) do
        found[file] = modules.compile(file)
        if not found[file] or sources.hash(found[file]) ~= module.hash then
            return nil
        end
    end
    return found
end

local function read(text, number)
    local usable = {}
    for _, script in pairs(all) do
        usable[script.source.name .. sources.hash(script.source)] = script.source
    end
    local graph = reading.read(text, function(name, hash)
        if usable[name .. hash] == nil then
            local source = modules.compile(name)
            usable[name .. hash] = source and sources.hash(source) == hash and source or false
        end
        return usable[name .. hash] or nil
    end)
    return graph, graph.values[number]
end

local function adopt(script, saved)
    script.env, script.timers, script.repeats = saved.env, saved.timers, saved.repeats
    script.source.initial = script.source.initial or saved.initial
end

-- Runs the new top, which sets its own timers and links again. Those that were set later go on.
local function upgrade(script, saved, successors)
    scripts.boot(script.id)
    if not script.env then
        return function() end
    end
    local copy_data = merging.match(saved.env, script.env, saved.initial or {}, successors)
    local lost = false
    script.timers, saved.timers, saved.links = rawget(script, "timers") or {}, saved.timers or {}, saved.links or {}
    for _, records in ipairs({ saved.timers, saved.links }) do
        for _, record in pairs(records) do
            record.action = not record.top and not record.automatic and record.action or nil
            lost = lost or reading.is_lost(record.action) and record.action.closure and not successors[record.action]
        end
    end
    for _, timer in ipairs(script.timers) do
        timer.frame = nil
    end
    table.move(saved.timers, 1, #saved.timers, #script.timers + 1, script.timers)
    if lost then
        warn(script, "this script has changed since the snapshot, so its timers and connections that call a function with no name are gone",
            "give them global functions, or set them at the top of the file")
    end
    return copy_data
end

local function reconnect(saved_scripts)
    local pending = {}
    for id, saved in pairs(saved_scripts) do
        for number, link in pairs(all[id] and saved.links or {}) do
            pending[number] = link
        end
    end
    for _, number in ipairs(writing.sorted_keys(pending)) do
        local link = pending[number]
        if not (link.action and link.view and pcall(links.establish, all[link.script], link)) then
            link.action = nil
        end
    end
end

-- For Java, once it has prepared the scripts. Gives the ids of those that must start afresh.
function saving.restore(text, number)
    local graph, root = read(text, number)
    local kept_modules = unchanged_modules(root.modules)
    for file, source in pairs(kept_modules or {}) do
        modules.loaded[file] = { source = source, env = root.modules[file].env, value = root.modules[file].value }
    end
    links.made = math.max(links.made, root.links)
    local afresh, changed = {}, {}
    for _, script in ipairs(sorted_scripts()) do
        local saved = root.scripts[script.id] or { random = script.random }
        script.random = saved.random
        if not saved.env then
            afresh[#afresh + 1] = script.id
        else
            script.made = saved.made
            if kept_modules and saved.hash == sources.hash(script.source) then
                adopt(script, saved)
            elseif saved.repeats then
                -- Running its top now would be a tick too many.
                script.env = saved.env
                afresh[#afresh + 1] = script.id
            else
                changed[#changed + 1] = script
            end
        end
    end
    local successors, copiers = {}, {}
    for index, script in ipairs(changed) do
        copiers[index] = upgrade(script, root.scripts[script.id], successors)
    end
    local now = reading.settle(graph, successors)
    for _, copy_data in ipairs(copiers) do
        copy_data(now)
    end
    reconnect(root.scripts)
    for _, script in ipairs(sorted_scripts()) do
        if script.timers[1] then
            tasks.tidy(script)
        end
        wiring.recover(script)
    end
    sync.release()
    return table.concat(afresh, " ")
end

return saving
