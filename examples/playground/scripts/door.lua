--- Sinks into the ground for a player who brings enough coins.
local door = script "Door" {
    price = integer(10, { min = 0 }),
    isOpen = boolean(false, { state = true }),
}

function start()
    self:find("Leaf/Price").Text.string = tostring(door.price)
end

function onContact(contact)
    if contact.other ~= Stage.player or door.isOpen then
        return
    end
    local rules = world:find("Game").Rules
    if rules.coins < door.price then
        rules.said:emit(("The door wants %d coins, and you have %d"):format(door.price, rules.coins))
        return
    end
    door.isOpen = true
    self.Effects:play("open")
    self.Sounds:play("door")
    self.ParticleEmitter.emitting = true
end
