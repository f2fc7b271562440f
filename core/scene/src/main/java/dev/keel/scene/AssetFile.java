package dev.keel.scene;

import dev.keel.data.Problems;
import dev.keel.data.TextFiles;
import dev.keel.reflect.Problem;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** What an {@link AssetLoader} is given: a file that exists inside the project. */
public final class AssetFile {
    final Project project;
    final Problems problems = new Problems();
    final Set<Asset> dependencies = new HashSet<>();

    /** Other assets whose absence is among the problems. */
    final Set<Asset> missing = new HashSet<>();

    private final ProjectFiles files;
    private final Asset asset;
    private final Path path;

    AssetFile(Project project, Asset asset, Path path) {
        this(project, project.files(), asset, path);
    }

    AssetFile(Project project, ProjectFiles files, Asset asset, Path path) {
        this.files = files;
        this.project = project;
        this.asset = asset;
        this.path = path;
    }

    /** Its path in the project. */
    public Asset asset() {
        return asset;
    }

    /** Where it is on the disk. */
    public Path path() {
        return path;
    }

    /** The project's files, for a format that keeps part of its data in another. */
    public ProjectFiles files() {
        return files;
    }

    /** Its text, as {@link TextFiles#read} gives it. */
    public String text() {
        return TextFiles.read(path, asset.path());
    }

    /** Keeps another asset from being swept while this one is in use. Those in a reflected value need not be named. */
    public void dependsOn(Asset other) {
        dependencies.add(other);
    }

    /** Tells of something that leaves the value usable. */
    public void warn(Problem problem) {
        problems.accept(AssetLoad.asWarning(problem, ""));
    }
}
