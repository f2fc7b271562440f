--- Sends the waves, keeps the score, and ends the game.
local game = script "Rules" {
    ship = entity(),
    fleet = entity(),
    board = entity(),
    banner = entity(),
    lives = integer(3, { min = 0 }),
    score = integer(0, { state = true }),
    wave = integer(0, { state = true }),
    outcome = enum("playing", "won", "lost", { state = true }),
}

local waves = require "waves"

local function showScore()
    game.board.Text.string = ("Score %d     Lives %d"):format(game.score, game.lives)
end

local function finish(outcome, words)
    if game.outcome == "playing" then
        game.outcome = outcome
        game.banner.Text.string = words .. "\nEnter plays again"
        game.fleet.Fleet:halt()
        game.ship.enabled = outcome == "won"
    end
end

local function nextWave()
    if game.wave == #waves then
        return finish("won", "The sky is clear!")
    end
    game.wave = game.wave + 1
    game.banner.Text.string = game.wave == 1 and "A and D move, Space fires" or "Wave " .. game.wave
    after(1.5, function()
        if game.outcome == "playing" then
            game.banner.Text.string = ""
            game.fleet.Fleet:launch(waves[game.wave])
        end
    end)
end

function start()
    local fleet = game.fleet.Fleet
    fleet.cleared:connect(nextWave)
    fleet.landed:connect(function() finish("lost", "They have landed") end)
    fleet.scored:connect(function(points)
        game.score = game.score + points
        showScore()
    end)
    game.ship.Ship.hit:connect(function()
        game.lives = game.lives - 1
        showScore()
        if game.lives == 0 then
            finish("lost", "Your ship is lost")
        end
    end)
    showScore()
    nextWave()
end

function update()
    if game.outcome ~= "playing" and Input:wasPressed("again") then
        Scenes:switchTo("scenes/main.scene.json")
    end
end
