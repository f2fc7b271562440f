package dev.keel.gameplay.effects.internal;

import dev.keel.gameplay.effects.Effect;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import java.util.LinkedHashMap;
import java.util.Map;

/** The shared effects that are running somewhere, as they were first drawn. */
@Reflect
final class SharedEffects {
    @State
    @ReadOnly
    Map<String, Effect> byName = new LinkedHashMap<>();
}
