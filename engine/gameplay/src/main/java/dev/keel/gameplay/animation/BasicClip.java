package dev.keel.gameplay.animation;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** One recorded motion. */
@Reflect
public final class BasicClip extends Clip {
    /** A glTF file, or a clip in Piccolo's format. Without one, the skeleton's file. */
    public @Nullable Asset clipFilePath;

    /** Which of a glTF file's animations. If empty, the one with this clip's name, or the only one. */
    public String animation = "";

    /** In seconds. At 0 it takes as long as its file says. */
    @Range(min = 0)
    public float clipFileLength;

    /** The file that says which bone each channel of a Piccolo clip moves. Without one they are matched by name. */
    public @Nullable Asset animSkelMapPath;

    public BasicClip() {}
}
