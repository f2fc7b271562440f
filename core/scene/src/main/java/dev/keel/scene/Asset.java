package dev.keel.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.data.References;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Reference;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A file of the project, such as a mesh or a script.
 *
 * @param path from the project's folder; backslashes become slashes
 */
@Reference
public record Asset(String path) {
    /** Reads and writes assets as their paths, without asking whether the files are there. It knows no other reference. */
    public static final References PATHS = new References() {
        @Override
        public @Nullable Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
            return text.isEmpty() ? null : kind == Asset.class ? new Asset(text) : NONE.resolve(kind, text, problems);
        }

        @Override
        public Optional<String> nameOf(Object reference) {
            return reference instanceof Asset asset ? Optional.of(asset.path()) : Optional.empty();
        }
    };

    public Asset {
        path = path.replace('\\', '/');
    }

    /** Whether the path has this ending, such as {@code ".lua"}, in any letter case. */
    public boolean endsWith(String ending) {
        return path.regionMatches(true, path.length() - ending.length(), ending, 0, ending.length());
    }

    /** Where the scene of this name is by convention: {@code scenes/NAME.scene.json}. */
    public static Asset ofScene(String name) {
        return new Asset("scenes/" + portable(name) + ".scene.json");
    }

    /** Where the prefab of this name is by convention: {@code prefabs/NAME.prefab.json}. */
    public static Asset ofPrefab(String name) {
        return new Asset("prefabs/" + portable(name) + ".prefab.json");
    }

    /** Any text as a part of a file's name that every system takes, encoded as in a URL. */
    @Internal
    public static String portable(String name) {
        return URLEncoder.encode(name, UTF_8)
                .replace("*", "%2A")
                .replace("%2C", ",")
                .replaceFirst("^\\.", "%2E");
    }

    @Override
    public String toString() {
        return path;
    }
}
