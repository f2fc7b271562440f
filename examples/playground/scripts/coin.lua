--- Goes to the player who touches it.
local coin = script "Coin" { points = integer(10) }

function onContact(contact)
    if contact.other == Stage.player then
        local rules = world:find("Game").Rules
        rules.coins = rules.coins + 1
        rules.score = rules.score + coin.points
        world:spawn("prefabs/sparkle.prefab.json", self.worldPosition)
        self:destroy()
    end
end
