--- Marches the raiders, which are its children, to and fro and down.
local fleet = script "Fleet" {
    scored = signal(integer()),
    cleared = signal(),
    landed = signal(),
}

local PREFABS = { r = "prefabs/raider.prefab.json", C = "prefabs/captain.prefab.json" }
local EDGE, GROUND = 8, -6.5

local speed, left, bombing = 0, 0, nil

local function dropBomb()
    local raiders = self.children
    raiders[math.random(#raiders)].Raider:bomb()
end

local function countLoss(points)
    left = left - 1
    fleet.scored:emit(points)
    if left == 0 then
        halt()
        fleet.cleared:emit()
    end
end

function launch(wave)
    self.Transform.position = vec2(0, 6.5)
    for y, row in ipairs(wave.rows) do
        for x, letter in row:gmatch("()(%a)") do
            local place = vec2(1.4 * (x - (#row + 1) / 2), -1.8 * (y - 1))
            local raider = world:spawn(PREFABS[letter], { parent = self, Transform = { position = place } })
            raider.Raider.downed:connect(countLoss)
            left = left + 1
        end
    end
    speed, bombing = wave.speed, every(wave.bombEvery, dropBomb)
end

function halt()
    speed = 0
    bombing:cancel()
end

function update(dt)
    local position = self.Transform.position
    position.x = position.x + speed * dt
    if position.x * speed > EDGE * math.abs(speed) then
        speed, position.y = -speed, position.y - 1
        for _, raider in ipairs(self.children) do
            if raider.worldPosition.y < GROUND then
                return fleet.landed:emit()
            end
        end
    end
end
