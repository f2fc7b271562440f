---@meta
---@diagnostic disable
-- Definitions for the Lua Language Server, written by 'keel types --lua'. Keel never runs this file.

-- Objects and the world

---@class GameObject: keel.Parts

--- The object that owns the script.
---@type GameObject
self = nil

--- Piccolo's name for `self`.
---@type GameObject
GameObject = nil

---@type GameWorld
world = nil

do
---@class GameObject
local class = {}

--- Adds a component or behaviour, or changes the one that is there, and gives it.
---@generic T
---@param part `T`|keel.Part
---@param values? table
---@return T
function class:add(part, values) end
end

--- Properties and parts of a new object, by their names.
---@class keel.Settings: keel.Parts
---@field name? string
---@field parent? GameObject
---@field enabled? boolean

--- Narrows a query. Each of `any` and `without` is a name or a list of names.
---@class keel.Conditions
---@field any? keel.Part|keel.Part[]
---@field without? keel.Part|keel.Part[]
---@field includeDisabled? boolean Whether disabled objects count too.

do
---@class GameWorld
local class = {}

--- Makes an object from a prefab's file, or from a table of parts. A vector in place of the settings is its position.
---@param what string|keel.Settings
---@param settings? keel.Settings|vec3
---@return GameObject
function class:spawn(what, settings) end

--- The objects that have all these parts.
---@param ... keel.Part|keel.Conditions
---@return GameObject[]
function class:query(...) end

--- How many objects have all these parts.
---@param ... keel.Part|keel.Conditions
---@return integer
function class:count(...) end

--- For a loop over the objects that have all these parts: gives each object, and then the parts.
---@generic A, B, C, D
---@param a? `A`|keel.Part|keel.Conditions
---@param b? `B`|keel.Part|keel.Conditions
---@param c? `C`|keel.Part|keel.Conditions
---@param d? `D`|keel.Part|keel.Conditions
---@param ... keel.Part|keel.Conditions
---@return fun(): GameObject, A, B, C, D
function class:each(a, b, c, d, ...) end
end

--- Plain data that no longer follows the world. Objects and signals in it stay themselves.
---@generic T
---@param value T
---@return T
function copy(value) end

-- What Keel calls

--- Define it to act once, before the first update. It can wait.
function start() end

--- Define it to act in every tick.
---@param dt number The seconds that have passed on the object's clock.
function update(dt) end

--- Define it to act when the script ends.
function stop() end

--- Define it to act after `start`, and again after a snapshot is restored.
function loaded() end

--- In a function that replaces an event, runs the event's Java body. With no arguments it passes the event's own on.
---@param ... any
---@return any ...
function super(...) end

-- Time and signals

do
--- A connection to a signal, or a function that was started with `run`.
---@class keel.Handle
local class = {}

--- False once it has ended or been cancelled.
---@type boolean
class.active = nil

function class:cancel() end
end

do
---@class keel.Timer: keel.Handle
local class = {}

--- The seconds until it fires.
---@type number
class.remaining = nil
end

--- A signal that carries nothing.
---@class keel.Signal
---@field connect fun(self: keel.Signal, listener: fun()): keel.Handle
---@field emit fun(self: keel.Signal)

--- Calls a function once, later.
---@param seconds number
---@param action fun()
---@return keel.Timer
function after(seconds, action) end

--- Calls a function again and again.
---@param seconds number
---@param action fun()
---@return keel.Timer
function every(seconds, action) end

--- Calls a function now, in a way that lets it wait.
---@param action function
---@param ... any
---@return keel.Handle
function run(action, ...) end

--- Pauses for some seconds, or until a signal, whose value it gives. With nothing, it pauses until the next tick.
---@param what? number|{ connect: function }
---@return any
function wait(what) end

-- Vectors and rotations

do
---@class vec3
---@operator add(vec3): vec3
---@operator sub(vec3): vec3
---@operator mul(number|vec3): vec3
---@operator div(number|vec3): vec3
---@operator unm: vec3
---@operator concat(any): string
local class = {}

---@type number
class.x = nil
---@type number
class.y = nil
---@type number
class.z = nil

--- A plain one, which no longer follows the world.
---@generic V
---@param self V
---@return V
function class.copy(self) end

---@return number ...
function class:unpack() end

---@param other vec3|vec4
---@return number
function class:dot(other) end

---@param other vec3
---@return vec3
function class:cross(other) end

---@return number
function class:length() end

---@return number
function class:lengthSquared() end

--- The same direction, with a length of one. Zero stays zero.
---@generic V
---@param self V
---@return V
function class.normalized(self) end

---@param other vec3|vec4
---@return number
function class:distance(other) end

--- The point that is this share of the way to another.
---@generic V
---@param self V
---@param to vec3|vec4
---@param share number
---@return V
function class.lerp(self, to, share) end

--- The point that is at most this much nearer to another, and never past it.
---@generic V
---@param self V
---@param to vec3|vec4
---@param most number
---@return V
function class.moveToward(self, to, most) end
end

--- It has only x and y, and serves wherever a vec3 does.
---@class vec2: vec3
---@operator add(vec2): vec2
---@operator add(vec3): vec3
---@operator sub(vec2): vec2
---@operator sub(vec3): vec3
---@operator mul(number|vec2): vec2
---@operator div(number|vec2): vec2
---@operator unm: vec2
---@operator concat(any): string

do
---@class vec4: vec3
---@operator add(vec4): vec4
---@operator sub(vec4): vec4
---@operator mul(number|vec4): vec4
---@operator div(number|vec4): vec4
---@operator unm: vec4
---@operator concat(any): string
local class = {}

---@type number
class.w = nil
end

do
--- A rotation. `a * b` is b and then a; `q * v` turns a vector.
---@class quat
---@operator mul(quat): quat
---@operator mul(vec3): vec3
---@operator concat(any): string
local class = {}

---@type number
class.x = nil
---@type number
class.y = nil
---@type number
class.z = nil
---@type number
class.w = nil

--- A plain one, which no longer follows the world.
---@return quat
function class:copy() end

---@return number ...
function class:unpack() end

---@param other quat
---@return number
function class:dot(other) end

---@return number
function class:length() end

---@return number
function class:lengthSquared() end

---@return quat
function class:normalized() end

--- The rotation that undoes it.
---@return quat
function class:inverse() end

--- The radians that `quat.euler` takes.
---@return vec3
function class:toEuler() end

--- The rotation that is this share of the shorter way to another.
---@param to quat
---@param share number
---@return quat
function class:slerp(to, share) end
end

--- From numbers, a table of them or another vector. What is left out is zero.
---@param x? number|table
---@param y? number
---@param options? keel.Options Only in a declaration.
---@return vec2
function vec2(x, y, options) end

--- From numbers, a table of them or another vector. What is left out is zero.
---@param x? number|table
---@param y? number
---@param z? number
---@param options? keel.Options Only in a declaration.
---@return vec3
function vec3(x, y, z, options) end

--- From numbers, a table of them or another vector. What is left out is zero.
---@param x? number|table
---@param y? number
---@param z? number
---@param w? number
---@return vec4
function vec4(x, y, z, w) end

--- `quat(x, y, z, w)` makes a rotation, and `quat()` one that turns nothing.
---@class keel.Rotations
---@overload fun(x?: number|table, y?: number, z?: number, w?: number, options?: keel.Options): quat
quat = {}

---@param axis vec3
---@param radians number
---@return quat
function quat.axisAngle(axis, radians) end

--- Radians about each axis, or a vec3 of them. As in a scene, z turns first, then x, then y.
---@param x? number|vec3
---@param y? number
---@param z? number
---@return quat
function quat.euler(x, y, z) end

--- The shortest turn from one direction to another.
---@param from vec3
---@param to vec3
---@return quat
function quat.between(from, to) end

-- Declaring types

---@class keel.Options
---@field min? number
---@field max? number
---@field state? boolean The running game computes it: it is in snapshots, and not in scenes.
---@field readOnly? boolean Only a scene or a prefab sets it.
---@field unit? string
---@field label? string
---@field category? string
---@field formerName? string|string[] What old scenes and saves call it.
---@field default? string Of an enum.

--- Declares a component, and makes this file run for each object that has one. Gives that object's.
---@generic T
---@param name `T`
---@param fields? table
---@param options? keel.Options
---@return T
function script(name, fields, options) end

--- Declares a component that is plain data.
---@param name string
---@param fields? table
---@param options? keel.Options
---@return fun(fields: table)
function component(name, fields, options) end

--- A field that holds a number.
---@param default? number|keel.Options
---@param options? keel.Options
---@return any
function number(default, options) end

--- A field that holds a whole number.
---@param default? integer|keel.Options
---@param options? keel.Options
---@return any
function integer(default, options) end

--- A field that is true or false.
---@param default? boolean|keel.Options
---@param options? keel.Options
---@return any
function boolean(default, options) end

--- A field that holds text.
---@param default? string|keel.Options
---@param options? keel.Options
---@return any
function text(default, options) end

--- A field that holds an object, or nil.
---@param options? keel.Options
---@return any
function entity(options) end

--- A field that holds the path of a file in the project, or nil.
---@param default? string|keel.Options
---@param options? keel.Options
---@return any
function asset(default, options) end

--- A field that holds one of these texts.
---@param ... string|keel.Options
---@return any
function enum(...) end

--- A field that holds a list of what the first argument is.
---@param element any
---@param default? table
---@param options? keel.Options
---@return any
function list(element, default, options) end

--- A field that holds what the first argument is, by keys that are text.
---@param element any
---@param default? table
---@param options? keel.Options
---@return any
function map(element, default, options) end

--- A field that holds a reflected Java class or enum. The default is written as in a scene.
---@param type string
---@param default? any
---@param options? keel.Options
---@return any
function struct(type, default, options) end

--- A signal that carries nothing, or what the first argument is.
---@param carried? any
---@param options? keel.Options
---@return any
function signal(carried, options) end

-- From reflection
