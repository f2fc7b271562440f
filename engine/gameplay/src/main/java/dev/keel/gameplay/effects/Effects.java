package dev.keel.gameplay.effects;

import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import dev.keel.reflect.Unit;
import java.util.ArrayList;
import java.util.List;

/** The effects that are running on an object. One that ends leaves the list, and its changes stay. */
@Component
public final class Effects {
    public List<Effect> playing = new ArrayList<>();

    /** Multiplies the time of them all. */
    @Range(min = 0)
    public float speed = 1;

    /** How far each is advanced as it is added. */
    @Unit("s")
    @Range(min = 0)
    public float headStart;

    public Effects() {}

    public Effects(Effect... playing) {
        this.playing.addAll(List.of(playing));
    }
}
