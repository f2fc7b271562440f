--- Touching it wins the game.
local star = script "Star" {
    camera = entity(), -- What the ending is seen through.
}

function onContact(contact)
    local rules = world:find("Game").Rules
    if contact.other == Stage.player and not rules.hasWon then
        self.Effects:play("rise")
        world:spawn("prefabs/confetti.prefab.json", self.worldPosition)
        View.camera = star.camera
        rules:win()
    end
end
