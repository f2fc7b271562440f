-- Writes Lua values, with all that they lead to, as text for a snapshot. docs/script-limits.md has the format.
-- It runs no script's code, and no recursion, since data may be of any depth.

local PLACE <const> = "\0"
local HANDLE <const> = "\1"

local writing = {}

local LONG_STRING = 40
local RANKS = { boolean = 1, number = 2, string = 3 }

local function escape(byte)
    return string.format("%%%02X", string.byte(byte))
end

local function text(value)
    return "s" .. string.gsub(value, utf8.len(value) and "[\0- %%\127]" or "[\0- %%\127-\255]", escape)
end

local function rank(key)
    return RANKS[type(key)] or proxies.kind_of(key) and 4 or 5
end

local function before(a, b)
    local first, second = rank(a), rank(b)
    if first ~= second then
        return first < second
    elseif first == 4 then
        return a[HANDLE] < b[HANDLE]
    end
    return first == 1 and b and not a or (first == 2 or first == 3) and a < b
end

-- So that the same data gives the same text.
function writing.sorted_keys(value)
    local keys, in_order = {}, true
    for key in next, value do
        keys[#keys + 1] = key
        in_order = in_order and rawequal(key, #keys)
    end
    if not in_order then
        table.sort(keys, before)
    end
    return keys
end

local Writer = {}
Writer.__index = Writer

function writing.new()
    return setmetatable({ numbers = {}, items = {}, lines = {}, cells = {} }, Writer)
end

function Writer:token(value)
    local kind = type(value)
    if kind == "nil" or kind == "boolean" then
        return value and "t" or value == nil and "n" or "f"
    elseif kind == "number" then
        return math.type(value) == "integer" and "i" .. value or "d" .. string.unpack("<i8", string.pack("<d", value))
    elseif kind == "string" and #value <= LONG_STRING then
        return text(value)
    elseif not self.numbers[value] then
        self.items[#self.items + 1] = value
        self.numbers[value] = #self.items
    end
    return "#" .. self.numbers[value]
end

local CELL = {}

function Writer:lose(what)
    self.lost = self.lost or what
    return { "lost" }
end

function Writer:closure(value)
    local source, position = prototypes.find(value, self.source)
    if not source then
        return self:lose("a function of a file that has changed")
    end
    local words = { "function", self:token(source.name), self:token(sources.hash(source)), self:token(position) }
    for index = 1, debug.getinfo(value, "u").nups do
        local id = debug.upvalueid(value, index)
        local name, content = debug.getupvalue(value, index)
        if not prototypes.is_meter(value, index) then
            self.cells[id] = self.cells[id] or setmetatable({ content }, CELL)
            words[#words + 1] = text(name)
            words[#words + 1] = self:token(self.cells[id])
        end
    end
    return words
end

function Writer:view(value)
    local sort, name, path = host.address(value[PLACE], value[HANDLE])
    if not sort then
        return self:lose("a value that a Java method gave it")
    end
    return { "view", text(sort), text(name), text(path), self:token(value[HANDLE]) }
end

function Writer:words_for(value)
    local kind, origin = type(value), views.origins[value]
    if kind == "string" then
        return { "text", text(value) }
    elseif builtins.names[value] then
        return { "builtin", text(builtins.names[value]) }
    elseif worlds.enum_names[value] then
        return { "enum", text(worlds.enum_names[value]) }
    elseif origin then
        return { "method", text(origin.name), self:token(origin.view) }
    elseif kind == "function" and failures.is_script(debug.getinfo(value, "S")) then
        return self:closure(value)
    elseif kind == "thread" and coroutine.status(value) == "dead" then
        return { "finished" }
    elseif kind ~= "table" then
        return self:lose(kind == "thread" and "a function that is waiting" or "a coroutine or an iterator")
    elseif proxies.kind_of(value) == proxies.OBJECT then
        return { "object", self:token(value[HANDLE]) }
    elseif proxies.kind_of(value) then
        return self:view(value)
    elseif debug.getmetatable(value) == CELL then
        return { "cell", self:token(value[1]) }
    end
    local words = { "table", self:token(debug.getmetatable(value)) }
    for _, key in ipairs(writing.sorted_keys(value)) do
        words[#words + 1] = self:token(key)
        words[#words + 1] = self:token(rawget(value, key))
    end
    return words
end

-- Writes a table and all that it leads to. Gives its number, and what could not be written, if anything.
function Writer:add(root, source)
    self.source, self.lost = source, nil
    self:token(root)
    while #self.lines < #self.items do
        self.lines[#self.lines + 1] = table.concat(self:words_for(self.items[#self.lines + 1]), " ")
    end
    return self.numbers[root], self.lost
end

function Writer:text()
    return table.concat(self.lines, "\n")
end

return writing
