package dev.keel.data;

import dev.keel.reflect.Internal;
import java.nio.file.Path;
import java.util.Optional;

/** Where Keel keeps a user's files, outside any project. The folders may not exist yet. */
@Internal
public final class UserFolders {
    private UserFolders() {}

    /** For saved games. */
    public static Path saves() {
        boolean mac = System.getProperty("os.name", "").startsWith("Mac");
        return folder("KEEL_SAVES", "XDG_DATA_HOME", "APPDATA", mac ? "Library/Application Support" : ".local/share");
    }

    /** For what can be made again. */
    public static Path cache() {
        return folder("KEEL_CACHE", "XDG_CACHE_HOME", "LOCALAPPDATA", ".cache");
    }

    /** For what tools remember between runs. */
    public static Path state() {
        return folder("KEEL_STATE", "XDG_STATE_HOME", "LOCALAPPDATA", ".local/state");
    }

    private static Path folder(String own, String xdg, String windows, String underHome) {
        return variable(own)
                .orElseGet(() -> variable(xdg)
                        .or(() -> variable(windows))
                        .orElseGet(() -> home().resolve(underHome))
                        .resolve("keel"));
    }

    private static Path home() {
        return variable("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
