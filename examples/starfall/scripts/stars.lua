--- Fills the sky with stars that drift down.
local sky = script "Stars" { count = integer(80) }

component "Star" { speed = 1 }

function start()
    for _ = 1, sky.count do
        local near = math.random()
        world:spawn({
            Transform = { position = vec3(math.random() * 32 - 16, math.random() * 18 - 9, -1) },
            Sprite = { size = vec2(1, 1) * (0.04 + 0.06 * near), alpha = 0.3 + 0.5 * near },
            Star = { speed = 0.3 + 1.5 * near },
        })
    end
end

function update(dt)
    for _, star, transform in world:each("Star", "Transform") do
        transform.position.y = (transform.position.y - star.speed * dt + 9) % 18 - 9
    end
end
