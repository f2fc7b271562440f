package dev.keel.scene;

import dev.keel.reflect.Component;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.State;
import org.jspecify.annotations.Nullable;

/** Which scene and prefab an entity came from. Loading adds it, and no file can. */
@Component
public final class Provenance {
    /** The {@link Scene#number} of the scene that it is unloaded with, or 0 for none. */
    @State
    @ReadOnly
    public int scene;

    /** The scene that was loaded, or the prefab that was spawned. */
    @State
    @ReadOnly
    public @Nullable Asset file;

    /** Whether {@link #file} is a prefab that code spawned. */
    @State
    @ReadOnly
    public boolean spawned;

    /** Which of that file's objects it is, from 0, with prefabs expanded and parents before children. */
    @State
    @ReadOnly
    public int position;

    /** The prefab that this very object is an instance of. */
    @State
    @ReadOnly
    public @Nullable Asset prefab;

    public Provenance() {}
}
