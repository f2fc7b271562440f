package dev.keel.gameplay.input;

import dev.keel.reflect.Reflect;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector2f;

/** What changed for one tick. */
@Reflect
final class Edges {
    final Set<String> pressed = new HashSet<>();
    final Set<String> released = new HashSet<>();
    final Vector2f look = new Vector2f();

    void clear() {
        pressed.clear();
        released.clear();
        look.zero();
    }
}
