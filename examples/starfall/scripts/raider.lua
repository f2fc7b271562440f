--- One of the fleet.
local raider = script "Raider" {
    armour = integer(1, { min = 0 }), -- The shots that it can still take.
    points = integer(10),
    downed = signal(integer()),       -- Carries its points.
}

function bomb()
    world:spawn("prefabs/bomb.prefab.json", self.worldPosition)
end

function onContact(contact)
    if not contact.other.alive then
        return
    end
    contact.other:destroy()
    raider.armour = raider.armour - 1
    if raider.armour > 0 then
        return self.Picture:flash()
    end
    self.Picture:burst()
    raider.downed:emit(raider.points)
    self:destroy()
end
