package dev.keel.gameplay.animation;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.Origins;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads what an animator names. Whatever is wrong is reported, and the bind pose plays in its place. */
final class RigBuilder {
    /** The name of the animator's own blend, unless it has another. */
    private static final String BLEND_STATE = "blendState";

    private final Animator animator;
    private final AnimationFiles files;
    private final GltfClips model;
    private final Skeleton skeleton;
    private final Map<String, Playable> clips = new LinkedHashMap<>();

    /** Each clip with the path to it, by name, in the order in which one is picked to start with. */
    private final Map<String, Map.Entry<String, Clip>> declared = new LinkedHashMap<>();

    private RigBuilder(Animator animator) {
        this.animator = animator;
        files = AnimationFiles.of(animator.world());
        if (animator.blendState.clipCount > 0 || !animator.blendState.motions.isEmpty()) {
            declare(BLEND_STATE, animator.blendState, BLEND_STATE);
        }
        for (int i = 0; i < animator.clips.size(); i++) {
            declare("clips[" + i + "]", animator.clips.get(i), "clip" + i);
        }
        Asset file = animator.skeletonFilePath;
        boolean isGltf = file != null && Gltf.isGltf(file);
        model = files.find(isGltf ? file : null, GltfClips.class).orElse(GltfClips.NONE);
        skeleton = isGltf ? model.skeleton : files.find(file, Skeleton.class).orElse(Skeleton.NONE);
    }

    static Rig build(Animator animator) {
        return new RigBuilder(animator).rig();
    }

    private void declare(String path, Clip clip, String unnamed) {
        String name = clip.name.isEmpty() ? unnamed : clip.name;
        if (declared.putIfAbsent(name, Map.entry(path, clip)) != null) {
            report(path + ".name", Problem.warning("a second clip named '" + name + "' is ignored"));
        } else if (clip instanceof BasicClip basic) {
            files.preloadClip(basic.clipFilePath);
        } else if (clip instanceof BlendState blend) {
            blend.blendClipFilePath.stream().limit(Math.max(0, blend.clipCount)).forEach(files::preloadClip);
        }
    }

    private Rig rig() {
        if (animator.skeletonFilePath == null && !declared.isEmpty()) {
            report(
                    "skeletonFilePath",
                    Problem.error("there are clips, and no skeleton for them to move")
                            .withFix("name a glTF file or a .skeleton.json here"));
        }
        loadClips();
        Map<String, Rig.Slot> slots = new LinkedHashMap<>();
        StateMachine machine = machine();
        checkKeys(Parameters.namesFor(animator, machine));
        machine.states.forEach((name, state) ->
                slots.put(name, new Rig.Slot(clipOrStill(MachineFile.clipOf(name, state)), state)));
        AnimationState loop = new AnimationState();
        Stream.concat(declared.keySet().stream(), clips.keySet().stream())
                .forEach(name -> slots.putIfAbsent(name, new Rig.Slot(clipOrStill(name), loop)));
        return new Rig(skeleton, machine, slots, overlays(), start(slots.keySet()), files.scratch);
    }

    /** Blends come last, since they name the others. */
    private void loadClips() {
        model.names().forEach(name -> clips.put(name, Playable.of(new BasicClip(), model.fit(name, skeleton))));
        declared.forEach((name, entry) -> {
            if (entry.getValue() instanceof BasicClip basic) {
                Asset file = basic.clipFilePath != null ? basic.clipFilePath : animator.skeletonFilePath;
                String path = entry.getKey() + ".clipFilePath";
                if (basic.clipFilePath == null && file != null && !Gltf.isGltf(file)) {
                    report(path, Problem.error("the clip '" + name + "' has no file"));
                    file = null;
                }
                clips.put(
                        name, Playable.of(basic, recording(file, basic.animation, name, basic.animSkelMapPath, path)));
            }
        });
        Map<String, Playable> basics = new LinkedHashMap<>(clips);
        declared.forEach((name, entry) -> {
            if (entry.getValue() instanceof BlendState blend) {
                clips.put(name, blend(blend, entry.getKey(), basics));
            }
        });
    }

    private Playable blend(BlendState blend, String path, Map<String, Playable> basics) {
        int count = Math.max(0, Math.min(blend.clipCount, blend.blendClipFilePath.size()));
        if (count < blend.clipCount) {
            report(
                    path + ".clipCount",
                    Problem.error("it is " + blend.clipCount + ", and there are " + count + " files"));
        }
        List<Playable.Part> parts = new ArrayList<>();
        for (int i = 0; i < count + blend.motions.size(); i++) {
            BitSet excluded = excludedBy(elementOf(blend.blendMaskFilePath, i), path + ".blendMaskFilePath[" + i + "]");
            if (i < count) {
                Asset map = elementOf(blend.blendAnimSkelMapPath, i);
                String at = path + ".blendClipFilePath[" + i + "]";
                parts.add(
                        new Playable.Part(recording(blend.blendClipFilePath.get(i), "", "", map, at), excluded, null));
            } else {
                String name = blend.motions.get(i - count);
                Playable.Part part = named(basics, "basic clip", name, path + ".motions[" + (i - count) + "]").parts[0];
                parts.add(new Playable.Part(part.recording(), excluded, part.basic()));
            }
        }
        if (parts.isEmpty()) {
            report(
                    path,
                    Problem.error("this blend has nothing to play")
                            .withFix("name clips as its \"motions\", or set \"clipCount\""));
            return still();
        }
        for (int i = 0; i < Math.min(parts.size(), blend.blendWeight.size()); i++) {
            if (!(blend.blendWeight.get(i) >= 0)) {
                report(path + ".blendWeight[" + i + "]", Problem.error("a weight must be 0 or more"));
            }
        }
        return new Playable(
                blend, parts, blend instanceof BlendSpace1D space ? stops(space, parts.size(), path) : new float[0]);
    }

    private void checkKeys(Set<String> parameters) {
        for (Map.Entry<String, Clip> entry : declared.values()) {
            if (entry.getValue() instanceof BlendSpace1D space && !parameters.contains(space.key)) {
                report(entry.getKey() + ".key", Parameters.undeclared(space.key, parameters));
            }
        }
    }

    private float[] stops(BlendSpace1D space, int count, String path) {
        float[] stops = new float[count];
        for (int i = 0; i < count; i++) {
            stops[i] = i < space.values.size() ? space.values.get(i) : Float.NaN;
            if (!Float.isFinite(stops[i]) || (i > 0 && stops[i] <= stops[i - 1])) {
                report(
                        path + ".values",
                        Problem.error(
                                "expected " + count + " ascending values, one for each motion, found " + space.values));
                return new float[0];
            }
        }
        return stops;
    }

    private Recording recording(
            @Nullable Asset file, String animation, String clipName, @Nullable Asset map, String path) {
        if (file == null || skeleton.size() == 0) {
            return Recording.still(skeleton);
        }
        try {
            Optional<Recording> fitted = Gltf.isGltf(file)
                    ? files.find(file, GltfClips.class)
                            .flatMap(source -> pick(source, file, animation, clipName, path)
                                    .map(name -> source.fit(name, skeleton)))
                    : files.find(file, PiccoloClip.class)
                            .map(clip -> clip.fit(
                                    skeleton,
                                    files.find(map, PiccoloClip.BoneMap.class).orElse(PiccoloClip.BoneMap.BY_NAME)));
            return fitted.orElseGet(() -> Recording.still(skeleton));
        } catch (ProblemException e) {
            reportMisfit(file, path, e);
            return Recording.still(skeleton);
        }
    }

    private Optional<String> pick(GltfClips source, Asset file, String animation, String clipName, String path) {
        String wanted = animation.isEmpty() ? clipName : animation;
        if (source.names().contains(wanted)) {
            return Optional.of(wanted);
        }
        if (animation.isEmpty() && source.names().size() == 1) {
            return source.names().stream().findFirst();
        }
        report(
                path,
                Problem.error("'" + file + "' has no animation '" + wanted + "'")
                        .withFix(Names.suggest(wanted, source.names())));
        return Optional.empty();
    }

    private BitSet excludedBy(@Nullable Asset mask, String path) {
        try {
            return files.find(skeleton.size() == 0 ? null : mask, MaskFile.class)
                    .orElse(MaskFile.NONE)
                    .excluded(skeleton);
        } catch (ProblemException e) {
            reportMisfit(mask, path, e);
            return new BitSet();
        }
    }

    private StateMachine machine() {
        Optional<MachineFile> named = files.find(animator.stateMachine, MachineFile.class);
        named.ifPresent(file -> {
            file.checkStates(files::report);
            // Without its skeleton an animator lacks clips for a reason that has been given.
            if (!animator.lacksItsFile(skeleton)) {
                file.checkAgainst(clips.keySet(), Parameters.namesFor(animator, file.machine()), files::report);
            }
        });
        boolean walks = animator.stateMachine == null && MachineFile.LOCOMOTION.playsOnly(clips.keySet());
        return named.orElse(walks ? MachineFile.LOCOMOTION : MachineFile.NONE).machine();
    }

    private List<Rig.Overlay> overlays() {
        List<Rig.Overlay> overlays = new ArrayList<>();
        for (AnimationLayer layer : animator.layers) {
            String path = "layers[" + overlays.size() + "]";
            BitSet excluded = excludedBy(layer.mask, path + ".mask");
            excluded.set(0, clips.containsKey(layer.clip) ? 0 : skeleton.size());
            overlays.add(new Rig.Overlay(
                    layer.clip.isEmpty() ? still() : named(clips, "clip", layer.clip, path + ".clip"), excluded));
        }
        return overlays;
    }

    private String start(Set<String> names) {
        if (names.contains(animator.start)) {
            return animator.start;
        }
        if (!animator.start.isEmpty() && !animator.lacksItsFile(skeleton)) {
            report("start", Rig.noSuch("state or clip", animator.start, names));
        }
        return names.stream().findFirst().orElse("");
    }

    private Playable named(Map<String, Playable> among, String kind, String name, String path) {
        Playable found = among.get(name);
        if (found == null && skeleton.size() > 0) {
            report(path, Rig.noSuch(kind, name, among.keySet()));
        }
        return found != null ? found : still();
    }

    private Playable clipOrStill(String name) {
        Playable clip = clips.get(name);
        return clip != null ? clip : still();
    }

    private Playable still() {
        return Playable.of(new BasicClip(), Recording.still(skeleton));
    }

    /** At the very channel or entry, if the file has lines; otherwise where the animator names the file. */
    private void reportMisfit(@Nullable Asset file, String path, ProblemException misfit) {
        Problem why = misfit.problems().get(0);
        Problem problem = place(
                path,
                Problem.error("'" + file + "' does not fit '" + animator.skeletonFilePath + "': " + why.cause())
                        .withFix(why.fix()));
        files.report(why.location() != null ? problem.at(why.location()) : problem);
    }

    private void report(String path, Problem problem) {
        files.report(place(path, problem));
    }

    private Problem place(String path, Problem problem) {
        return Origins.place(animator.world(), animator.entity(), "Animator." + path, problem);
    }

    private static @Nullable Asset elementOf(List<@Nullable Asset> assets, int index) {
        return index < assets.size() ? assets.get(index) : null;
    }
}
