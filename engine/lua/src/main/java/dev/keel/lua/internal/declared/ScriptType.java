package dev.keel.lua.internal.declared;

import dev.keel.reflect.Metadata;
import dev.keel.reflect.Type;
import dev.keel.scene.Asset;
import java.util.Optional;

/**
 * A component type that a Lua file declares.
 *
 * @param runs whether the file runs for each object that has the component: true for {@code script}
 */
public record ScriptType(Type<?> type, Asset file, boolean runs) {
    private static final String FILE = "lua.file", RUNS = "lua.runs";

    /** Empty for a type that no Lua file declares. */
    public static Optional<ScriptType> of(Type<?> type) {
        Metadata metadata = type.metadata();
        return metadata.get(FILE)
                .map(file ->
                        new ScriptType(type, new Asset(file), metadata.get(RUNS).isPresent()));
    }

    static Metadata mark(Metadata metadata, String file, boolean runs) {
        return (runs ? metadata.with(RUNS, "true") : metadata).with(FILE, file);
    }
}
