package dev.keel.cli.internal.packaging;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where things are in a packaged game. The launchers know the same names. */
public record GameFolder(Path root) {
    /** The folder whose launcher started this JVM, if one did. */
    public static Optional<GameFolder> launched() {
        return Optional.ofNullable(System.getProperty("keel.game.folder"))
                .map(root -> new GameFolder(Path.of(root).toAbsolutePath().normalize()));
    }

    /** What the player typed, for messages. */
    public static String launcherName() {
        return System.getProperty("keel.game.launcher", "game");
    }

    public Path project() {
        return root.resolve("game");
    }

    /** The project's own classes, if it has any. They are not on the class path. */
    public Path classes() {
        return root.resolve("game.jar");
    }

    Path libraries() {
        return root.resolve("lib");
    }

    Path runtime() {
        return root.resolve("runtime");
    }

    Path notices() {
        return root.resolve("NOTICES.txt");
    }

    /** All but the launcher. */
    List<Path> parts() {
        return List.of(project(), classes(), libraries(), runtime(), notices());
    }
}
