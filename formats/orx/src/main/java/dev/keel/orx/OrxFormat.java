package dev.keel.orx;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.orx.internal.translate.OrxDocuments;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.Documents;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectFiles;
import dev.keel.scene.ProjectFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Orx's config files. Pass one to {@link Project#open} with an {@code .ini}; scenes and prefabs then go by their sections' names. */
public final class OrxFormat implements ProjectFormat {
    private static final int FOLDERS_ABOVE = 3;

    public OrxFormat() {}

    /** The sections of a project in this format: each key's items, with inheritance and references resolved. */
    public static Node sectionsOf(Project project) {
        return new OrxDocuments(project.files(), Type.of(OrxSections.class), new Problems()).sections();
    }

    @Override
    public String description() {
        return "an Orx .ini file";
    }

    @Override
    public boolean recognises(Path path) {
        return Files.isRegularFile(path)
                && path.toString().toLowerCase(Locale.ROOT).endsWith(".ini");
    }

    @Override
    public int foldersAbove() {
        return FOLDERS_ABOVE;
    }

    @Override
    public Documents open(ProjectFiles files, TypeRegistry types, Problems problems) {
        return new OrxDocuments(files, Type.of(OrxSections.class), problems);
    }
}
