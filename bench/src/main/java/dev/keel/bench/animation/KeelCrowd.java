package dev.keel.bench.animation;

import dev.keel.ecs.World;
import dev.keel.gameplay.animation.AnimationModule;
import dev.keel.gameplay.animation.Animator;
import dev.keel.scene.Project;
import dev.keel.scene.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;

/** Objects of one prefab, each with an {@link Animator} at a phase of its own. */
final class KeelCrowd {
    private final World world = new World();
    private final Animator[] animators;

    /** The format is {@code gltf} or {@code piccolo}. */
    KeelCrowd(Dancer dancer, int size, String format) throws IOException {
        animators = new Animator[size];
        Path folder = Files.createTempDirectory("keel-bench");
        Map<String, String> files = files(new DancerFiles(dancer), format);
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue().replace('\'', '"'));
        }
        Project.open(folder).load(world);
        world.install(new AnimationModule());
        for (int i = 0; i < size; i++) {
            animators[i] = world.get(Scenes.of(world).spawn("dancer.prefab.json"), Animator.class);
            animators[i].seek((float) i / size);
        }
        for (String file : files.keySet()) {
            Files.delete(folder.resolve(file));
        }
        Files.delete(folder);
    }

    private static Map<String, String> files(DancerFiles dancer, String format) {
        Map<String, String> files = new HashMap<>();
        String skeleton;
        String motions;
        if (format.equals("gltf")) {
            skeleton = "dancer.gltf";
            files.put(skeleton, dancer.gltf());
            motions = "'motions': ['clip0', 'clip1']";
        } else {
            skeleton = "dancer.skeleton.json";
            files.put(skeleton, dancer.piccoloSkeleton());
            files.put("0.json", dancer.piccoloClip(0));
            files.put("1.json", dancer.piccoloClip(1));
            motions = "'clipCount': 2, 'blendClipFilePath': ['0.json', '1.json'], 'blendClipFileLength': [1, 1]";
        }
        files.put("keel.json", "{'keel': 1, 'scene': 'main.scene.json'}");
        files.put("main.scene.json", "{'keel': 1}");
        files.put(
                "dancer.prefab.json",
                "{'keel': 1, 'components': {'Animator': {'skeletonFilePath': '" + skeleton + "', 'blendState': {"
                        + motions + ", 'blendWeight': [" + (1 - Dancer.BLEND) + ", " + Dancer.BLEND + "]}}}}");
        return files;
    }

    /** A whole tick of the world, and then every bone of every skeleton. */
    void pose(float dt) {
        world.step(dt);
        for (Animator animator : animators) {
            animator.pose();
        }
    }

    Vector3f placeOf(int dancer, int bone) {
        return animators[dancer].bone("b" + bone).position;
    }
}
