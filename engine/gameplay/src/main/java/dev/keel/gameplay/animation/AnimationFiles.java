package dev.keel.gameplay.animation;

import dev.keel.ecs.World;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.reflect.Problem;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a world's animators share: their files, their working room, and what has been reported. */
final class AnimationFiles {
    final Scratch scratch = new Scratch();
    private final World world;
    private final Assets assets;
    private final Set<List<?>> reported = new HashSet<>();

    private AnimationFiles(World world) {
        this.world = world;
        assets = Assets.of(world);
        assets.addLoader(Skeleton.class, Skeleton.NONE, Skeleton::read);
        assets.addLoader(GltfClips.class, GltfClips.NONE, file -> new GltfClips(Gltf.read(file)));
        assets.addLoader(PiccoloClip.class, PiccoloClip.NONE, PiccoloClip::read);
        assets.addLoader(PiccoloClip.BoneMap.class, PiccoloClip.BoneMap.BY_NAME, PiccoloClip.BoneMap::read);
        assets.addLoader(MaskFile.class, MaskFile.NONE, MaskFile::read);
        assets.addLoader(MachineFile.class, MachineFile.NONE, MachineFile::read);
        assets.reloaded().connect(unused -> {
            reported.clear();
            world.query().includeDisabled().forEach((Animator animator) -> animator.forgetFiles());
        });
    }

    static AnimationFiles of(World world) {
        return world.findSingleton(AnimationFiles.class).orElseGet(() -> {
            AnimationFiles files = new AnimationFiles(world);
            world.setSingleton(files);
            return files;
        });
    }

    /** Empty for no file, and for one that is of no use, which the user has then been told. */
    <T> Optional<T> find(@Nullable Asset file, Class<T> type) {
        return file == null ? Optional.empty() : assets.find(file, type);
    }

    void preloadClip(@Nullable Asset file) {
        if (file != null) {
            assets.preload(file, Gltf.isGltf(file) ? GltfClips.class : PiccoloClip.class);
        }
    }

    /** Once for each place in the files, however many objects are made from it. */
    void report(Problem problem) {
        Object place =
                problem.location() != null ? problem.location() : problem.path().replaceFirst(".*/", "");
        if (reported.add(List.of(place, problem.cause()))) {
            world.report(problem);
        }
    }
}
