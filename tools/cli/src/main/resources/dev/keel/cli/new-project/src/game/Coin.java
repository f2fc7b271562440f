package game;

import dev.keel.reflect.Component;

/** Something to collect. Add a field, and scenes, saves, Lua and the command line have it too. */
@Component
public class Coin {
    /** How fast it spins, in radians a second. */
    public float spin = 3;

    /** How near the player must come, in metres. */
    public float reach = 1.2f;
}
