--- Keeps the score, and puts the game back to the last checkpoint after a fall.
local rules = script "Rules" {
    coins = integer(0, { state = true }),
    score = integer(0, { state = true }),
    falls = integer(0, { state = true }),
    seconds = number(0, { state = true }),
    hasWon = boolean(false, { state = true }),
    said = signal(text()), -- A hint for the player.
    won = signal(),
}

local hero = Stage.player
local home = hero.worldPosition
local fallsWhenSaved = 0

function start()
    -- A checkpoint puts back everything else: coins, slimes, rafts and the score.
    Saves:keep("Game/Rules.falls")
    Saves:keep("Game/Rules.seconds")
    Saves:keep("Game/Sounds.list[0].time")
    Saves:checkpoint("start")
    Saves:checkpoint("latest")
end

function loaded()
    if rules.falls > fallsWhenSaved then
        fallsWhenSaved = rules.falls
        hero.Hero:appear(home)
    end
end

function update(dt)
    if not rules.hasWon then
        rules.seconds = rules.seconds + dt
    end
    if Input:wasPressed("restart") then
        rules.falls, rules.seconds = 0, 0
        Saves:returnTo("start")
        Saves:checkpoint("latest")
    end
end

function reach(flag)
    home = flag.worldPosition
    Saves:checkpoint("latest")
end

function lose()
    rules.falls = rules.falls + 1
    Saves:returnTo("latest")
end

function win()
    rules.hasWon = true
    rules.score = rules.score + 500
    hero.Hero:celebrate()
    self.Sounds:stop("tune")
    self.Sounds:play("win")
    rules.won:emit()
end
