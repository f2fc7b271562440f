package galaxy;

import dev.keel.reflect.Component;
import dev.keel.reflect.Unit;

/** Where a star is, from the middle of the galaxy, and where it is going. */
@Component
class Body {
    @Unit("px")
    float x, y;
    @Unit("px/s")
    float speedX, speedY;
}
