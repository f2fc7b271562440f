package dev.keel.cli.internal.packaging;

import dev.keel.data.AtomicFiles;
import dev.keel.data.Json;
import dev.keel.data.JsonFile;
import dev.keel.data.Node;
import dev.keel.data.Resources;
import dev.keel.data.TextFiles;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Conversion;
import dev.keel.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Packages one project for the platform that this JVM runs on. */
public final class Packager {
    private static final int LONGEST_NAME = 60;

    private final Platform platform = Platform.current();
    private final Project project;
    private final String name;
    private final String mainClass;
    private final GameFolder folder;

    /**
     * @param root where to write, or null for a folder named after the game
     * @throws ProblemException if that folder has files, or is in the project
     */
    public Packager(Project project, @Nullable Path root, String mainClass) {
        this.project = project;
        this.mainClass = mainClass;
        name = fileName(project.name());
        folder = new GameFolder(root != null ? root.normalize() : usualRoot());
        AtomicFiles.requireEmptyFolder(folder.root());
        if (isInProject(folder.root())) {
            throw new ProblemException(Problem.error("this is inside the project, whose files it would be taken for")
                    .at(Location.of(folder.root().toString()))
                    .withFix("name a folder outside it"));
        }
    }

    /** Plain enough for any shell and any file system, and not the name of a folder beside it. */
    private static String fileName(String title) {
        String plain = Normalizer.normalize(title, Normalizer.Form.NFD)
                .replaceAll("[\\p{M}']", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        String name = plain.substring(0, Math.min(plain.length(), LONGEST_NAME)).replaceAll("^-|-$", "");
        return name.matches("|game|lib|runtime|con|prn|aux|nul|(com|lpt)\\d") ? "play" : name;
    }

    private Path usualRoot() {
        Path here = Path.of(name + "-" + platform);
        return isInProject(here) ? project.files().root().resolveSibling(here) : here;
    }

    /** A project of one file takes only the files that it names, so its folder may hold anything. */
    private boolean isInProject(Path path) {
        try {
            return !project.files().isOneFile()
                    && nearestExisting(path)
                            .toRealPath()
                            .startsWith(project.files().root());
        } catch (IOException e) {
            throw cannotWrite(path, e);
        }
    }

    private static Path nearestExisting(Path path) {
        return Stream.iterate(path.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(path);
    }

    /**
     * Writes the folder, and returns its launcher.
     *
     * @param classes the jar of the project's Java, if it has any
     * @throws ProblemException if it cannot; no file is then left
     */
    public Path write(@Nullable Path classes, Collection<String> extraModules, Consumer<Problem> warnings) {
        boolean existed = Files.exists(folder.root());
        try {
            Jar game = classes == null ? new Jar(new HashMap<>()) : Jar.read(classes);
            GameClasses own = new GameClasses(game);
            own.removeTools(warnings);
            JavaRuntime runtime = new JavaRuntime(own.packagesUsed(), extraModules);
            Files.createDirectories(folder.root());
            Conversion.write(project, folder.project()).forEach(warnings);
            keepName(folder.project().resolve("keel.json"));
            removeSources(folder.project().resolve("src"));
            if (classes != null) {
                EditorMetadata.strip(game);
                game.write(folder.classes());
            }
            Libraries.copy(folder.libraries(), platform);
            runtime.link(folder.runtime());
            Files.writeString(folder.notices(), Resources.text(Packager.class, "NOTICES.txt"));
            // Last, so that what a kill leaves cannot be started.
            return writeLauncher();
        } catch (IOException e) {
            throw takeBack(cannotWrite(folder.root(), e), existed);
        } catch (RuntimeException e) {
            throw takeBack(e, existed);
        }
    }

    /** A project with no name goes by its folder's, which the window and the saved games must not lose. */
    private void keepName(Path settingsFile) throws IOException {
        if (Json.parse(TextFiles.read(settingsFile, "keel.json"), "keel.json") instanceof Node.Mapping settings
                && settings.get("name").isEmpty()) {
            List<Node.Entry> entries = new ArrayList<>(settings.entries());
            entries.add(new Node.Entry("name", new Node.Text(project.name(), null)));
            Files.write(settingsFile, JsonFile.format(Node.Mapping.of(entries, null)));
        }
    }

    /** Any other file there may be an asset. */
    private static void removeSources(Path sources) throws IOException {
        remove(sources, path -> {
            String[] inside = path.toFile().list();
            return inside == null ? path.toString().endsWith(".java") : inside.length == 0;
        });
    }

    private Path writeLauncher() throws IOException {
        boolean isWindows = platform.system().equals("windows");
        String script = Resources.text(Packager.class, isWindows ? "launcher.cmd" : "launcher.sh")
                .replace("@NAME@", name)
                .replace("@MAIN@", mainClass)
                .replace("@FIRST_THREAD@", platform.system().equals("macos") ? " -XstartOnFirstThread" : "");
        String extension = switch (platform.system()) {
            case "windows" -> ".cmd";
            case "macos" -> ".command";
            default -> "";
        };
        Path launcher = Files.writeString(folder.root().resolve(name + extension), script);
        launcher.toFile().setExecutable(true, false);
        return launcher;
    }

    private RuntimeException takeBack(RuntimeException failure, boolean keepRoot) {
        try {
            for (Path part : folder.parts()) {
                remove(part, path -> true);
            }
            if (!keepRoot && Files.isDirectory(folder.root())) {
                Files.delete(folder.root());
            }
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
        return failure;
    }

    /** Asks about a folder after what is in it. */
    private static void remove(Path tree, Predicate<Path> unwanted) throws IOException {
        if (Files.exists(tree)) {
            try (Stream<Path> paths = Files.walk(tree)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    if (unwanted.test(path)) {
                        Files.delete(path);
                    }
                }
            }
        }
    }

    private static ProblemException cannotWrite(Path root, IOException cause) {
        return new ProblemException(
                Problem.error("cannot write the game here: " + cause).at(Location.of(root.toString())));
    }
}
