-- The whole script runs on every tick, and its globals last from one tick to the next.
ticks = (ticks or 0) + 1
rest = rest or get_float(GameObject, "Transform.position.y")

set_float(GameObject, "Transform.position.y", rest + 0.3 * math.sin(ticks / 20))
