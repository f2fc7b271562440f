-- Vectors and rotations. A plain one is a table of x, y, z and w; a view of one has the same
-- operators and methods, and they all give plain ones.

local VEC2, VEC3, VEC4, QUAT = proxies.VEC2, proxies.VEC3, proxies.VEC4, proxies.QUAT
local NAMES = { [VEC2] = "vec2", [VEC3] = "vec3", [VEC4] = "vec4", [QUAT] = "quat" }

local vectors = {
    SIZES = { [VEC2] = 2, [VEC3] = 3, [VEC4] = 4, [QUAT] = 4 },
    -- By kind.
    methods = {},
    -- The kind of each metatable, plain or not.
    kinds = {},
}

local getmetatable, setmetatable, type, sqrt, raise = debug.getmetatable, setmetatable, type, math.sqrt, failures.raise
local kinds, plain = vectors.kinds, {}

local function new(kind, x, y, z, w)
    if kind == VEC3 then
        return setmetatable({ x = x, y = y, z = z }, plain[VEC3])
    elseif kind == VEC2 then
        return setmetatable({ x = x, y = y }, plain[VEC2])
    end
    return setmetatable({ x = x, y = y, z = z, w = w }, plain[kind])
end
vectors.new = new

local function found(value)
    return value == nil and "nil" or "a " .. (NAMES[kinds[getmetatable(value)]] or type(value))
end

-- The kind, and four numbers, of which those that it lacks are zero.
local function open(value)
    local kind = kinds[getmetatable(value)]
    if kind == VEC3 then
        return kind, value.x, value.y, value.z, 0
    elseif kind == VEC2 then
        return kind, value.x, value.y, 0, 0
    elseif kind then
        return kind, value.x, value.y, value.z, value.w
    end
    raise("expected a vector, found " .. found(value))
end

local function open_rotation(value)
    if kinds[getmetatable(value)] ~= QUAT then
        raise("expected a quat, found " .. found(value))
    end
    return value.x, value.y, value.z, value.w
end

local function number(value)
    return math.type(value) and value or raise("expected a number, found " .. found(value))
end

-- A vec2 that meets a vec3 is one with a z of zero.
local function wider(first, second)
    if first == QUAT or second == QUAT then
        raise("a quat has only the operator *", "combine two with a * b, and turn a vector with q * v")
    end
    return first > second and first or second
end

local function turn(rotation, other)
    local x, y, z, w = open_rotation(rotation)
    local kind, a, b, c, d = open(other)
    if kind == QUAT then
        return new(QUAT, w * a + x * d + y * c - z * b, w * b - x * c + y * d + z * a, w * c + x * b - y * a + z * d, w * d - x * a - y * b - z * c)
    end
    local twice = 2 / (x * x + y * y + z * z + w * w)
    local i, j, k = twice * (y * c - z * b), twice * (z * a - x * c), twice * (x * b - y * a)
    return new(kind, a + w * i + y * k - z * j, b + w * j + z * i - x * k, c + w * k + x * j - y * i, d)
end

-- The commonest cases come first, written out.
local operators = {}

function operators.__add(first, second)
    if kinds[getmetatable(first)] == VEC3 and kinds[getmetatable(second)] == VEC3 then
        return setmetatable({ x = first.x + second.x, y = first.y + second.y, z = first.z + second.z }, plain[VEC3])
    end
    local kind, x, y, z, w = open(first)
    local other, a, b, c, d = open(second)
    return new(wider(kind, other), x + a, y + b, z + c, w + d)
end

function operators.__sub(first, second)
    if kinds[getmetatable(first)] == VEC3 and kinds[getmetatable(second)] == VEC3 then
        return setmetatable({ x = first.x - second.x, y = first.y - second.y, z = first.z - second.z }, plain[VEC3])
    end
    local kind, x, y, z, w = open(first)
    local other, a, b, c, d = open(second)
    return new(wider(kind, other), x - a, y - b, z - c, w - d)
end

function operators.__mul(first, second)
    if kinds[getmetatable(first)] == VEC3 and type(second) == "number" then
        return setmetatable({ x = first.x * second, y = first.y * second, z = first.z * second }, plain[VEC3])
    elseif type(first) == "number" then
        first, second = second, first
    end
    local kind, x, y, z, w = open(first)
    if type(second) == "number" then
        return new(wider(kind, kind), x * second, y * second, z * second, w * second)
    elseif kind == QUAT then
        return turn(first, second)
    end
    local other, a, b, c, d = open(second)
    return new(wider(kind, other), x * a, y * b, z * c, w * d)
end

function operators.__div(first, second)
    local kind, x, y, z, w = open(first)
    if type(second) == "number" then
        return new(wider(kind, kind), x / second, y / second, z / second, w / second)
    end
    local other, a, b, c, d = open(second)
    return new(wider(kind, other), x / a, y / b, z / c, w / d)
end

function operators.__unm(vector)
    local kind, x, y, z, w = open(vector)
    return new(kind, -x, -y, -z, -w)
end

function operators.__eq(first, second)
    if kinds[getmetatable(first)] ~= kinds[getmetatable(second)] then
        return false
    end
    local _, x, y, z, w = open(first)
    local _, a, b, c, d = open(second)
    return x == a and y == b and z == c and w == d
end

local common = {}

function common.copy(vector)
    return new(open(vector))
end

function common.unpack(vector)
    local kind, x, y, z, w = open(vector)
    return table.unpack({ x, y, z, w }, 1, vectors.SIZES[kind])
end

function operators.__tostring(vector)
    local words = { common.unpack(vector) }
    for index, value in ipairs(words) do
        -- Adding zero drops the sign of a negative zero.
        words[index] = string.format("%.7g", number(value) + 0.0)
    end
    return NAMES[open(vector)] .. "(" .. table.concat(words, ", ") .. ")"
end

function operators.__concat(first, second)
    return tostring(first) .. tostring(second)
end

function operators.__pairs(vector)
    return next, common.copy(vector), nil
end

function common.dot(first, second)
    local _, x, y, z, w = open(first)
    local _, a, b, c, d = open(second)
    return x * a + y * b + z * c + w * d
end

function common.lengthSquared(vector)
    local _, x, y, z, w = open(vector)
    return x * x + y * y + z * z + w * w
end

function common.length(vector)
    return sqrt(common.lengthSquared(vector))
end

-- Zero stays zero.
function common.normalized(vector)
    local kind, x, y, z, w = open(vector)
    local length = sqrt(x * x + y * y + z * z + w * w)
    length = length > 0 and length or 1
    return new(kind, x / length, y / length, z / length, w / length)
end

local linear = {}

function linear.distance(first, second)
    return common.length(operators.__sub(first, second))
end

function linear.lerp(from, to, share)
    return operators.__sub(to, from) * number(share) + from
end

function linear.moveToward(from, to, most)
    local distance = linear.distance(from, to)
    return distance <= math.max(number(most), 0) and common.copy(to) or linear.lerp(from, to, most / distance)
end

function linear.cross(first, second)
    local _, x, y, z = open(first)
    local _, a, b, c = open(second)
    return new(VEC3, y * c - z * b, z * a - x * c, x * b - y * a)
end

local angular = {}

function angular.inverse(rotation)
    local x, y, z, w = open_rotation(rotation)
    local squared = x * x + y * y + z * z + w * w
    return new(QUAT, -x / squared, -y / squared, -z / squared, w / squared)
end

-- The angles that quat.euler takes. Straight up or down, y and z turn about one line, and y gets it all.
function angular.toEuler(rotation)
    open_rotation(rotation)
    local _, x, y, z, w = open(common.normalized(rotation))
    local sine, cosine = 2 * (x * y + w * z), 1 - 2 * (x * x + z * z)
    local level = sqrt(sine * sine + cosine * cosine)
    local pitch = math.atan(2 * (w * x - y * z), level)
    if level < 1e-4 then
        return new(VEC3, pitch, math.atan(2 * (w * y - x * z), 1 - 2 * (y * y + z * z)), 0.0)
    end
    return new(VEC3, pitch, math.atan(2 * (x * z + w * y), 1 - 2 * (x * x + y * y)), math.atan(sine, cosine))
end

-- By the shorter way round.
function angular.slerp(from, to, share)
    local x, y, z, w = open_rotation(from)
    local a, b, c, d = open_rotation(to)
    local cosine = x * a + y * b + z * c + w * d
    local old, young = 1 - number(share), share
    if math.abs(cosine) < 0.999999 then
        local angle = math.acos(math.abs(cosine))
        old, young = math.sin(old * angle), math.sin(young * angle)
    end
    young = cosine < 0 and -young or young
    return common.normalized(new(QUAT, old * x + young * a, old * y + young * b, old * z + young * c, old * w + young * d))
end

local rotations = {}
vectors.rotations = rotations

function rotations.axisAngle(axis, radians)
    local _, x, y, z = open(common.normalized(axis))
    if x == 0 and y == 0 and z == 0 then
        raise("the axis of a rotation cannot be zero")
    end
    local sine = math.sin(number(radians) / 2)
    return new(QUAT, x * sine, y * sine, z * sine, math.cos(radians / 2))
end

-- About the fixed z axis, then x, then y, as in scenes and the inspector.
function rotations.euler(x, y, z)
    if kinds[getmetatable(x)] == VEC3 then
        x, y, z = x.x, x.y, x.z
    end
    return rotations.axisAngle(new(VEC3, 0, 1, 0), y or 0) * rotations.axisAngle(new(VEC3, 1, 0, 0), x or 0)
        * rotations.axisAngle(new(VEC3, 0, 0, 1), z or 0)
end

function rotations.between(from, to)
    from, to = common.normalized(from), common.normalized(to)
    local axis, w = linear.cross(from, to), 1 + common.dot(from, to)
    if w < 1e-12 then
        -- Opposite directions: any axis across them will do, and z keeps a flat game flat.
        local _, x, y, z = open(from)
        axis, w = z == 0 and new(VEC3, 0, 0, 1) or new(VEC3, 0, -z, y), 0
    end
    return common.normalized(new(QUAT, axis.x, axis.y, axis.z, w))
end

-- Raises the error for a key that is neither a number of this kind nor a method.
function vectors.no_member(kind, key)
    local names = { table.unpack({ "x", "y", "z", "w" }, 1, vectors.SIZES[kind]) }
    local numbers = #names
    for name in pairs(vectors.methods[kind]) do
        names[#names + 1] = name
    end
    key = type(key) == "string" and string.sub(key, 1, 100) or type(key) == "number" and tostring(key) or type(key)
    raise(NAMES[kind] .. " has no member '" .. key .. "'", host.suggest(key, table.unpack(names, 1, #key == 1 and numbers or #names)))
end

-- Gives a metatable the operators of a kind.
function vectors.equip(kind, metatable)
    for name, operator in pairs(operators) do
        metatable[name] = operator
    end
    metatable.__name, metatable.__metatable = NAMES[kind], false
    kinds[metatable] = kind
    return metatable
end

builtins.add_all("vector.", common)
builtins.add_all("vector.", linear)
builtins.add_all("vector.", angular)

for kind, name in pairs(NAMES) do
    local methods = {}
    for _, source in ipairs({ common, kind == QUAT and angular or linear }) do
        for key, method in pairs(source) do
            methods[key] = method
        end
    end
    vectors.methods[kind] = methods
    plain[kind] = builtins.add("metatable " .. name, vectors.equip(kind, {
        __index = function(_, key)
            return methods[key] or vectors.no_member(kind, key)
        end,
        __newindex = function(_, key)
            vectors.no_member(kind, key)
        end,
    }))

    -- Takes numbers, another vector, a colour or a table of numbers. What is left out is zero, but a quat's w is one.
    vectors[name] = function(x, y, z, w)
        if kinds[getmetatable(x)] then
            x, y, z, w = select(2, open(x))
        elseif type(x) == "table" then
            local from = proxies.kind_of(x) and views.copy(x) or x
            x, y, z, w = from.x or from.r or from[1], from.y or from.g or from[2], from.z or from.b or from[3], from.w or from.a or from[4]
            if not (x or y or z or w) and next(from) then
                raise(name .. " takes numbers, a vector, a colour or a table of numbers")
            end
        end
        z, w = kind == VEC2 and 0 or z, kind < VEC4 and 0 or w
        return new(kind, number(x or 0), number(y or 0), number(z or 0), number(w or kind == QUAT and 1 or 0))
    end
end

return vectors
