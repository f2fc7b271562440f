package dev.keel.gameplay.animation;

import dev.keel.data.Node;
import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.AssetFile;
import java.util.BitSet;
import java.util.stream.Stream;

/** Says which bones a motion moves: by name, each with all that is below it, or as Piccolo does with a 0 or 1 each. */
final class MaskFile {
    static final MaskFile NONE = new MaskFile(JsonCursor.of(Node.Mapping.of()));

    private final JsonCursor root;

    private MaskFile(JsonCursor root) {
        this.root = root;
    }

    static MaskFile read(AssetFile file) {
        JsonCursor root = PiccoloJson.rootOf(file);
        if (Stream.of("bones", "except", "enabled")
                .noneMatch(key -> root.get(key).isPresent())) {
            throw root.fail("this is not a mask", "list the names of its bones as \"bones\"");
        }
        return new MaskFile(root);
    }

    /** The bones that it leaves alone. Throws a {@link ProblemException} if it is not for that skeleton. */
    BitSet excluded(Skeleton skeleton) {
        JsonCursor flags = root.get("enabled");
        if (flags.isPresent() && flags.size() < skeleton.size()) {
            throw flags.fail("it has " + flags.size() + " entries for " + skeleton.size() + " bones");
        }
        BitSet listed = named(root.get("bones"), skeleton);
        BitSet excepted = named(root.get("except"), skeleton);
        BitSet excluded = new BitSet();
        for (int bone = 0; bone < skeleton.size(); bone++) {
            int parent = skeleton.parent(bone);
            boolean inherited = parent < 0 ? root.get("bones").isPresent() : excluded.get(parent);
            excluded.set(
                    bone,
                    flags.isPresent()
                            ? flags.at(bone).number(0) == 0
                            : excepted.get(bone) || (inherited && !listed.get(bone)));
        }
        return excluded;
    }

    private static BitSet named(JsonCursor names, Skeleton skeleton) {
        BitSet bones = new BitSet();
        for (JsonCursor name : names.elements()) {
            int bone = skeleton.indexOf(name.text(""));
            if (bone < 0) {
                throw new ProblemException(name.place(skeleton.noSuchBone(name.text(""))));
            }
            bones.set(bone);
        }
        return bones;
    }
}
