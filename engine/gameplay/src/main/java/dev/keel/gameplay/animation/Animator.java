package dev.keel.gameplay.animation;

import dev.keel.reflect.Component;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The skeleton of an object, and the clips that can pose it. */
@Component
public final class Animator {
    public @Nullable Asset skeletonFilePath;

    /** What plays when there are no named clips. */
    public BlendState blendState = new BlendState();

    public float framePosition;

    /** The clips that a state machine chooses from by name. */
    public List<Clip> clips = new ArrayList<>();

    public Animator() {}
}
