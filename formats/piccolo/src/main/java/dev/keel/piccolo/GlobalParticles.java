package dev.keel.piccolo;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;

/** Piccolo's global particle file as Keel's {@code ParticleSettings}. Its emitters have a rate of 1, so the density is theirs. */
final class GlobalParticles {
    private static final List<String> KEYS = List.of(
            "emit_gap",
            "emit_count",
            "time_step",
            "max_life",
            "gravity",
            "particle_billboard_texture_path",
            "piccolo_logo_texture_path");

    /** Piccolo moves particles by one time step in each frame, however long that takes. */
    private static final float FRAMES_A_SECOND = 60;

    private GlobalParticles() {}

    static Optional<Node> read(ProjectFiles files, Asset file, Translator translator, Problems problems) {
        try {
            return problems.mapping(files.readJson(file), "").map(root -> translate(root, files, translator, problems));
        } catch (ProblemException e) {
            e.problems().forEach(problems);
            return Optional.empty();
        }
    }

    private static Node translate(Node.Mapping root, ProjectFiles files, Translator translator, Problems problems) {
        problems.warnOfUnknownKeys(root, KEYS, "");
        float step = positive(root, "time_step", 0.004f, problems);
        float burstsASecond = 1 / (positive(root, "emit_gap", 10, problems) * step);
        float density = positive(root, "emit_count", 100_000, problems) * burstsASecond;
        List<Node.Entry> settings = new ArrayList<>();
        settings.add(new Node.Entry("timeScale", ValuePatcher.number(Math.min(1000, step * FRAMES_A_SECOND))));
        settings.add(new Node.Entry("density", ValuePatcher.number(Math.min(Float.MAX_VALUE, density))));
        root.get("gravity")
                .filter(gravity -> !(gravity instanceof Node.Null))
                .map(gravity -> translator.value(gravity, ValueType.of(Vector3f.class), new Vector3f()))
                .ifPresent(gravity -> settings.add(new Node.Entry("acceleration", gravity)));
        Urls.get(root, "particle_billboard_texture_path", files, problems)
                .ifPresent(url -> settings.add(new Node.Entry("texture", url)));
        // The stock logo is no part of a project's assets, so its absence is no mistake.
        Urls.get(root, "piccolo_logo_texture_path", files, problems)
                .filter(url -> files.has(new Asset(url.value())))
                .ifPresent(url -> settings.add(new Node.Entry("stencil", url)));
        return Node.Mapping.of(settings, root.location());
    }

    /** The stock file's value stands in for one that is absent, or not above 0. */
    private static float positive(Node.Mapping root, String key, float stock, Problems problems) {
        Node node = root.get(key).orElse(null);
        if (node instanceof Node.Numeral number) {
            float value = Float.parseFloat(number.spelling());
            return value > 0 && Float.isFinite(value) ? value : stock;
        } else if (node != null && !(node instanceof Node.Null)) {
            problems.mismatch(node, "a number", key);
        }
        return stock;
    }
}
