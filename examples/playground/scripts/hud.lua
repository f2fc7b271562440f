--- Shows the score, the hints and the ending.
script "Hud"

local rules = world:find("Game").Rules
local coins, score = self:find("Coins"), self:find("Score")
local allCoins = world:count("Coin")

local function showCounts()
    coins.Text.string = ("Coins  %d / %d"):format(rules.coins, allCoins)
    score.Text.string = ("Score  %d"):format(rules.score)
end

local function showHint(words)
    local hint = self:find("Hint")
    hint.Text = { string = words, alpha = 1 }
    hint.Effects:stop("fade")
    hint.Effects:play("fade")
end

local function showEnding()
    local ending = self:find("Ending")
    local minutes, seconds = rules.seconds // 60, math.floor(rules.seconds % 60)
    ending:find("Result").Text.string =
        ("Score %d   ·   Time %d:%02d   ·   Falls %d"):format(rules.score, minutes, seconds, rules.falls)
    ending.enabled = true
end

rules.said:connect(showHint)
rules.won:connect(showEnding)
start = showCounts
update = showCounts
