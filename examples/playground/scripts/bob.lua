-- The whole script runs on every tick, and its globals last from one tick to the next.
ticks = (ticks or 0) + 1

set_float(GameObject, "Transform.position.y", 6 + 0.25 * math.sin(ticks / 30))

-- A turn about Y, as a quaternion.
local halfAngle = ticks / 100
set_float(GameObject, "Transform.rotation.y", math.sin(halfAngle))
set_float(GameObject, "Transform.rotation.w", math.cos(halfAngle))
