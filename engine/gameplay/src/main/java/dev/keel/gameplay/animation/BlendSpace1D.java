package dev.keel.gameplay.animation;

import dev.keel.reflect.Reflect;
import java.util.ArrayList;
import java.util.List;

/** A blend whose weights follow a parameter, as a walk turns into a run with speed. */
@Reflect
public final class BlendSpace1D extends BlendState {
    /** The name of the parameter. */
    public String key = "";

    /** For each motion, the value of the parameter at which it plays alone; ascending. */
    public List<Float> values = new ArrayList<>();

    public BlendSpace1D() {}
}
