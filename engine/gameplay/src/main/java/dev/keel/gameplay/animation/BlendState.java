package dev.keel.gameplay.animation;

import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Several motions mixed by weight. Each list has an element for each motion, and may have more. */
@Reflect
public class BlendState extends Clip {
    public int clipCount;
    public List<@Nullable Asset> blendClipFilePath = new ArrayList<>();

    /** In seconds. */
    public List<Float> blendClipFileLength = new ArrayList<>();

    public List<@Nullable Asset> blendAnimSkelMapPath = new ArrayList<>();
    public List<@Nullable Asset> blendMaskFilePath = new ArrayList<>();
    public List<Float> blendWeight = new ArrayList<>();

    /** How far through each motion is, from 0 to 1. */
    public List<Float> blendRatio = new ArrayList<>();

    public BlendState() {}
}
