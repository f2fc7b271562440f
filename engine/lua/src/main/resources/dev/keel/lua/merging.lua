-- Gives saved data to a script whose text has changed, once its top has run again. The code is the new
-- text's. Variables are matched by name: globals, the locals that functions use, and the fields of
-- tables that have functions. One that still had the value that the old top gave it keeps the new top's,
-- so that an edited constant takes effect.

local merging = {}

local MAX_FINGERPRINTED = 2000

local function is_closure(value)
    return type(value) == "function" and failures.is_script(debug.getinfo(value, "S")) or reading.is_lost(value) and value.closure
end

local function is_plain_table(value)
    return type(value) == "table" and not proxies.kind_of(value) and not reading.is_lost(value)
        and not builtins.names[value] and not worlds.enum_names[value]
end

merging.is_closure, merging.is_plain_table = is_closure, is_plain_table

-- A module, a class, or a script's globals.
local function has_code(value)
    if is_plain_table(value) then
        for _, item in next, value do
            if is_closure(item) then
                return true
            end
        end
    end
    return is_closure(value) or environments.is_one(value)
end

-- Equal data gives equal text. Nil for what is too large to compare.
local function fingerprint(value)
    local words, pending = {}, { { value } }
    while pending[1] and #words < MAX_FINGERPRINTED do
        local item = table.remove(pending)[1]
        if is_plain_table(item) then
            local keys = writing.sorted_keys(item)
            if #keys > MAX_FINGERPRINTED then
                return nil
            end
            words[#words + 1] = "{" .. #keys
            for _, key in ipairs(keys) do
                table.insert(pending, { key })
                table.insert(pending, { rawget(item, key) })
            end
        else
            local kind = type(item)
            local literal = kind == "string" or kind == "number" or kind == "boolean"
            words[#words + 1] = literal and string.format("%q", item) or item == nil and "nil" or "?"
        end
    end
    return not pending[1] and host.hash(table.concat(words, " ")) or nil
end

-- The variables of what has code, by name. Each is a table and a key, or a function and the index of an upvalue.
local function variables(holder)
    local found = {}
    if reading.is_lost(holder) then
        for name, cell in pairs(holder.cells) do
            found[name] = { cell, 1 }
        end
    elseif type(holder) == "function" then
        for index = 1, debug.getinfo(holder, "u").nups do
            found[debug.getupvalue(holder, index)] = not prototypes.is_meter(holder, index) and { holder, index } or nil
        end
    else
        for key in next, holder do
            if type(key) == "string" or type(key) == "number" then
                found[key] = { holder, key }
            end
        end
    end
    return found
end

local function get(variable)
    if type(variable[1]) == "function" then
        return (select(2, debug.getupvalue(variable[1], variable[2])))
    end
    return rawget(variable[1], variable[2])
end

local function set(variable, value)
    if type(variable[1]) == "function" then
        debug.setupvalue(variable[1], variable[2], value)
    else
        rawset(variable[1], variable[2], value)
    end
end

-- A local has one name, through whichever function it is reached.
local function title(holder, holder_title, name)
    return is_closure(holder) and "local " .. name or holder_title .. "." .. name
end

-- The fingerprint of each variable, by its title.
function merging.fingerprints(environment)
    local result, seen, queue = {}, { [environment] = true }, { { environment, "" } }
    for position, entry in ipairs(queue) do
        local found = variables(entry[1])
        for _, name in ipairs(position < MAX_FINGERPRINTED and writing.sorted_keys(found) or {}) do
            local value, key = get(found[name]), title(entry[1], entry[2], name)
            -- A function has one too, so that one which is deleted from the text does not live on as data.
            if not has_code(value) or is_closure(value) then
                result[key] = result[key] or fingerprint(value)
            end
            if has_code(value) and not seen[value] then
                seen[value], queue[#queue + 1] = true, { value, key }
            end
        end
    end
    return result
end

-- Thousands of scripts may share one long table, which must not be gone through for each of them.
local function once_for_each_table(ask)
    local by_round = setmetatable({}, { __mode = "k" })
    return function(value, round)
        if type(value) ~= "table" then
            return ask(value)
        end
        local answers = by_round[round] or {}
        by_round[round] = answers
        if answers[value] == nil then
            answers[value] = ask(value) or false
        end
        return answers[value]
    end
end

local known_code, known_fingerprint = once_for_each_table(has_code), once_for_each_table(fingerprint)

-- Notes in `successors` what now stands for each old function and table of code.
-- Gives a function that copies the data, to call once the old values refer to their successors.
function merging.match(old_environment, new_environment, initial, successors)
    local queue, copies = { { old_environment, new_environment, "" } }, {}
    successors[old_environment] = new_environment
    for _, entry in ipairs(queue) do
        local old, new = entry[1], entry[2]
        local old_variables, new_variables = variables(old), variables(new)
        for _, name in ipairs(writing.sorted_keys(old_variables)) do
            local target = new_variables[name] or type(new) == "table" and { new, name }
            local was, is, key = get(old_variables[name]), target and get(target), title(old, entry[3], name)
            local is_code = known_code(is, successors)
            if is_code and known_code(was, successors) and is_closure(was) == is_closure(is) then
                if not successors[was] and not rawequal(was, is) then
                    successors[was], queue[#queue + 1] = is, { was, is, key }
                end
            elseif target and not is_code and (initial[key] == nil or initial[key] ~= known_fingerprint(was, successors)) then
                copies[#copies + 1] = { target, was }
            end
        end
        -- What the game has set to nil stays so.
        for name, target in pairs(new_variables) do
            if not old_variables[name] and type(new) == "table" and initial[title(old, entry[3], name)] and not has_code(get(target)) then
                copies[#copies + 1] = { target }
            end
        end
    end
    return function(now)
        for _, copy in ipairs(copies) do
            if not reading.is_lost(copy[2]) or now(copy[2]) then
                set(copy[1], now(copy[2]))
            end
        end
    end
end

return merging
