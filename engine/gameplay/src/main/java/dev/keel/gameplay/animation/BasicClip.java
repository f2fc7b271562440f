package dev.keel.gameplay.animation;

import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** One recorded motion. */
@Reflect
public final class BasicClip extends Clip {
    public @Nullable Asset clipFilePath;

    /** In seconds. */
    public float clipFileLength;

    /** The file that says which bone each of the clip's channels moves. */
    public @Nullable Asset animSkelMapPath;

    public BasicClip() {}
}
