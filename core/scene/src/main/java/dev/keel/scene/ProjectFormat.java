package dev.keel.scene;

import dev.keel.data.Problems;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.TypeRegistry;
import java.nio.file.Path;
import java.util.Optional;

/** Another engine's way to lay out a project. It only translates: Keel's own code turns its documents into entities. */
public interface ProjectFormat {
    /** What to look for, to finish the sentence "expected ...". */
    String description();

    /** Whether the folder or file looks like a project of this format. */
    boolean recognises(Path path);

    /** How many folders above a project's own its files may reach. */
    default int foldersAbove() {
        return 0;
    }

    /** Starts to read a project. What is wrong with it goes to {@code problems}, or is thrown as a {@link dev.keel.reflect.ProblemException}. */
    Documents open(ProjectFiles files, TypeRegistry types, Problems problems);

    /** The path in Keel's names, if this is one in the format's own. It is asked only of parts that Keel does not know. */
    default Optional<PropertyPath> resolveAlias(PropertyPath path) {
        return Optional.empty();
    }
}
