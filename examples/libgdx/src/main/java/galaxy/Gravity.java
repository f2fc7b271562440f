package galaxy;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** What holds the galaxy together. */
@Reflect
class Gravity {
    /** The acceleration towards the middle, for each pixel of distance from it. */
    @Range(min = 0, max = 4)
    float pull = 0.25f;
}
