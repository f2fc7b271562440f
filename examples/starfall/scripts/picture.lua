--- Draws its object from rows of text, in which # is a dot.
local picture = script "Picture" {
    rows = list(text()),
    color = struct("Color", { 1, 1, 1 }),
    dot = 0.2, -- The side of one dot.
}

function start()
    local rows, dot = copy(picture.rows), picture.dot
    for y, row in ipairs(rows) do
        for first, after in row:gmatch("()#+()") do
            local middle = vec2((first + after - #row) / 2 - 1, (#rows + 1) / 2 - y)
            world:spawn({
                parent = self,
                Transform = { position = middle * dot },
                Sprite = { size = vec2(after - first, 1) * dot, color = picture.color },
            })
        end
    end
end

function tint(color)
    for _, piece in ipairs(self.children) do
        piece.Sprite.color = color
    end
end

function flash()
    tint({ 1, 1, 1 })
    after(0.1, function() tint(picture.color) end)
end

function burst()
    world:spawn("prefabs/burst.prefab.json", {
        worldPosition = self.worldPosition,
        ParticleEmitter = { color = picture.color },
    })
end
