package dev.keel.gameplay.animation;

import dev.keel.reflect.Reflect;
import java.util.ArrayList;
import java.util.List;

/** A blend whose weights follow a signal, as a walk turns into a run with speed. */
@Reflect
public final class BlendSpace1D extends BlendState {
    /** The name of the signal. */
    public String key = "";

    /** For each motion, the value of the signal at which it plays alone; ascending. */
    public List<Float> values = new ArrayList<>();

    public BlendSpace1D() {}
}
