--- The player's ship.
local ship = script "Ship" {
    speed = number(14, { min = 0 }),
    reload = number(0.25, { min = 0, unit = "s" }),
    hit = signal(),
}

local ready, shielded = true, false

function update(dt)
    local position = self.Transform.position
    position.x = math.max(-15, math.min(15, position.x + Input:axis("moveX") * ship.speed * dt))
    if ready and Input:isDown("fire") then
        ready = false
        after(ship.reload, function() ready = true end)
        world:spawn("prefabs/shot.prefab.json", position + vec2(0, 0.8))
    end
end

function onContact(contact)
    contact.other:destroy()
    if not shielded then
        shielded = true
        after(1.5, function() shielded = false end)
        self.Picture:burst()
        self.Picture:flash()
        ship.hit:emit()
    end
end
