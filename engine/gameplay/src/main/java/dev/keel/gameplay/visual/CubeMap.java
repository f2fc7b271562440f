package dev.keel.gameplay.visual;

import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** Six square pictures of one size, each showing what is seen along one of the world's axes. */
@Reflect
public final class CubeMap {
    public @Nullable Asset positiveXMap;
    public @Nullable Asset negativeXMap;
    public @Nullable Asset positiveYMap;
    public @Nullable Asset negativeYMap;
    public @Nullable Asset positiveZMap;
    public @Nullable Asset negativeZMap;
}
