package dev.keel.gameplay.visual;

import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** Six square pictures of one size, each showing what is seen along one of the world's axes. */
@Reflect
public final class CubeMap {
    /** What is seen along +X. */
    public @Nullable Asset positiveXMap;
    /** What is seen along -X. */
    public @Nullable Asset negativeXMap;
    /** What is seen along +Y. */
    public @Nullable Asset positiveYMap;
    /** What is seen along -Y. */
    public @Nullable Asset negativeYMap;
    /** What is seen along +Z. */
    public @Nullable Asset positiveZMap;
    /** What is seen along -Z. */
    public @Nullable Asset negativeZMap;
}
