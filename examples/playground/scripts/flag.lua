--- A checkpoint.
local flag = script "Flag" { isRaised = boolean(false, { state = true }) }

function onContact(contact)
    if contact.other == Stage.player and not flag.isRaised and not contact.other.Hero.isDown then
        flag.isRaised = true
        self.Effects:play("raise")
        self.Sounds:play("flag")
        self.ParticleEmitter:emit(40)

        local rules = world:find("Game").Rules
        rules.said:emit("Checkpoint")
        rules:reach(self)
    end
end
