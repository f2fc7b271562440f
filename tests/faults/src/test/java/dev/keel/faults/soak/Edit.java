package dev.keel.faults.soak;

import dev.keel.scene.Asset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A change that can be saved to the playground again and again, with a new number each time. */
enum Edit {
    SCENE(Stage.SAVES, "scenes/main.scene.json", "\"volume\": 0.35", "\"volume\": 0.35%d"),
    PREFAB(Stage.SAVES, "prefabs/coin.prefab.json", "\"radius\": 0.75", "\"radius\": 0.75%d"),
    MESH(Stage.SAVES, "meshes/rock.obj", "\nf ", "\nv 0 0.0%d 0\nf "),
    SCRIPT(Stage.SAVES, "scripts/hero.lua", "2.8", "2.8%d"),
    DECLARATION(Stage.WORLDS, "scripts/slime.lua", "integer(50)", "integer(5%d)"),
    JAVA(Stage.WORLDS, "src/Ageing.java", "+= 1", "+= 1%d");

    final Stage from;
    private final String file;
    private final String original;
    private final String changed;

    Edit(Stage from, String file, String original, String changed) {
        this.from = from;
        this.file = file;
        this.original = original;
        this.changed = changed;
    }

    /** What a reload calls it. */
    Asset asset() {
        return new Asset(this == JAVA ? "src" : file);
    }

    void save(Path pristine, Path project, int number) throws IOException {
        Files.writeString(project.resolve(file), applyTo(pristine, number));
    }

    String applyTo(Path pristine, int number) throws IOException {
        String text = Files.readString(pristine.resolve(file));
        int at = text.indexOf(original);
        if (at < 0) {
            throw new AssertionError(file + " no longer has " + original);
        }
        return text.substring(0, at) + changed.formatted(number) + text.substring(at + original.length());
    }
}
