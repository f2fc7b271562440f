package dev.keel.cli;

import dev.keel.reflect.Problem;
import dev.keel.scene.Project;
import java.util.LinkedHashSet;
import java.util.Set;

/** Lets the fuzz targets run {@code keel check} itself, and see its problems before they become text. */
public final class Checks {
    private Checks() {}

    public static Set<Problem> of(Project project) {
        Set<Problem> problems = new LinkedHashSet<>();
        CheckCommand.check(project, problems);
        return problems;
    }
}
