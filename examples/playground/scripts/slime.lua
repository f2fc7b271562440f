--- Paces to and fro, and chases a player who comes near. Landing on it is the end of it.
local slime = script "Slime" {
    beat = vec3(2, 0, 0),                       -- How far it paces to either side.
    range = number(3, { min = 0, unit = "m" }), -- How far from home it gives chase.
    points = integer(50),
}

local home = self.worldPosition
local side = 1

function update()
    local prey = Stage.player.worldPosition
    if prey:distance(home) < slime.range then
        self.Motor:moveTo(prey)
    elseif not self.Motor.destination then
        side = -side
        self.Motor:moveTo(home + slime.beat * side)
    end
end

function onContact(contact)
    local player = Stage.player
    if contact.other ~= player or player.Hero.isDown then
        return
    end
    if player.worldPosition.y < self.worldPosition.y + 0.4 then
        player.Hero:hurt()
        return
    end
    local rules = world:find("Game").Rules
    rules.score = rules.score + slime.points
    player.Motor:launch(vec3(0, 8, 0))
    world:spawn("prefabs/puff.prefab.json", self.worldPosition)
    self:destroy()
end
