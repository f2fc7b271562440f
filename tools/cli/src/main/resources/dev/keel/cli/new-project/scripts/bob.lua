--- Floats up and down.
local bob = script "Bob" { height = number(0.3, { unit = "m" }), speed = 3 }

local rest, time = 0, 0

function start()
    rest = self.Transform.position.y
end

function update(dt)
    time = time + dt
    self.Transform.position.y = rest + bob.height * math.sin(bob.speed * time)
end
