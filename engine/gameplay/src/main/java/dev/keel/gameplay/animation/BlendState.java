package dev.keel.gameplay.animation;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Several motions, played in step and mixed by weight. They are the first {@code clipCount} files, and then the
 * {@code motions}. The other lists have an element for each motion, and may be longer or shorter.
 */
@Reflect
public class BlendState extends Clip {
    /** The names of basic clips, or of animations in the skeleton's file. */
    public List<String> motions = new ArrayList<>();

    /** How many of the files play. */
    @Range(min = 0)
    public int clipCount;

    /** The files of the motions. */
    public List<@Nullable Asset> blendClipFilePath = new ArrayList<>();

    /** In seconds. A motion without one keeps its own. */
    public List<Float> blendClipFileLength = new ArrayList<>();

    /** For each file, the one that says which bones its channels move. */
    public List<@Nullable Asset> blendAnimSkelMapPath = new ArrayList<>();

    /** The bones that each motion moves. One without a mask moves all. */
    public List<@Nullable Asset> blendMaskFilePath = new ArrayList<>();

    /** Only their proportions count. A motion without one has 1. */
    public List<Float> blendWeight = new ArrayList<>();

    /** The first is the phase that the blend starts at, from 0 to 1. */
    public List<Float> blendRatio = new ArrayList<>();

    public BlendState() {}
}
