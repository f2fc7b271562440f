local keeper = script "Keeper" { crate = entity(), told = "", dice = 0 }
local diary = require("diary").new()

function start()
    local beats = 0
    every(0.4, function()
        beats = beats + 1
        diary:add("beat " .. beats)
        keeper.dice = keeper.dice + math.random()
    end)
    local place = keeper.crate.Transform.position
    after(1.9, function() diary:add(("箱 at %.1f"):format(place.y)) end)
    world:find("Player").Motor.landed:connect(function() diary:add("landed") end)
end

function update()
    keeper.told = diary:text()
end
