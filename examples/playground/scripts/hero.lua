--- What the motor leaves to the game: the stride, the sounds, and coming to grief.
local hero = script "Hero" {
    seaLevel = -9,
    isDown = boolean(false, { state = true }),
}

local body = self:find("Body")
local leftLeg, rightLeg = body:find("LeftLeg"), body:find("RightLeg")
local leftArm, rightArm = body:find("LeftArm"), body:find("RightArm")
local stride = 0

-- Timers call global functions, which a save still finds after this file has changed.
function giveUp()
    world:find("Game").Rules:lose()
end

function hop()
    self.Motor:jump()
end

local function goDown(burst)
    hero.isDown = true
    self.Motor.obeysInput = false
    body.enabled = false
    world:spawn(burst, self.worldPosition)
    after(0.7, giveUp)
end

local function swing(limb, radians)
    limb.Transform.rotation = quat.euler(radians, 0, 0)
end

function update(dt)
    local motor = self.Motor
    stride = stride + 2.8 * motor.speed * dt
    local reach = motor.grounded and math.sin(stride) * math.min(motor.speed / 5, 1) or 0.8
    swing(leftLeg, reach)
    swing(rightLeg, -reach)
    swing(leftArm, -reach)
    swing(rightArm, reach)

    if self.worldPosition.y < hero.seaLevel and not hero.isDown then
        goDown("prefabs/splash.prefab.json")
        -- The view stays above the water.
        View.camera = world:spawn({ worldPosition = View.eye, worldRotation = View.rotation, Camera = self.Camera })
    end
end

function onJumped()
    self.Sounds:play("jump")
end

function onLanded(speed)
    if speed > 3 then
        self.Sounds:play("land")
        self.ParticleEmitter:emit(10)
        body.Effects:play("squash")
    end
end

function hurt()
    if not hero.isDown then
        self.Sounds:play("hurt")
        goDown("prefabs/puff.prefab.json")
    end
end

function appear(place)
    self.Motor:teleport(place)
    self.ParticleEmitter:emit(30)
    body.Effects:play("squash")
end

function celebrate()
    self.Motor.obeysInput = false
    self.Motor:face(vec3(0, 0, 1))
    every(1.2, hop)
end
