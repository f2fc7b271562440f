package galaxy;

import com.badlogic.gdx.graphics.Color;
import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReflectForeign;
import dev.keel.reflect.Unit;

/** How a star looks. libGDX's own colour is stored, saved and inspected as Keel's types are. */
@Component
@ReflectForeign(
        value = Color.class,
        fields = {"r", "g", "b", "a"})
class Glow {
    Color tint = new Color(Color.WHITE);

    /** The width of its sprite. */
    @Range(min = 1, max = 200)
    @Unit("px")
    float size = 3;
}
