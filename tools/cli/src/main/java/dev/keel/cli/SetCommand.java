package dev.keel.cli;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.SceneEditor;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "set",
        description = "Edits a scene or a prefab and saves it in its own format. Prints the files that it changed.",
        footer = "  keel set my-game Player/Motor.jumpHeight=5 Player/Transform.position.y=2")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SetCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Mixin
    ProjectOptions project;

    @Parameters(
            index = "1..*",
            paramLabel = "PATH=VALUE",
            converter = Assignment.Converter.class,
            description = "VALUE is JSON, or a bare word for text or an enum. If one does not fit, none is saved.")
    List<Assignment> assignments = new ArrayList<>();

    @Override
    public void run() {
        SceneEditor editor = project.edit();
        assignments.addAll(0, project.assignments);
        for (Assignment assignment : assignments) {
            try {
                requireDecoded(assignment.value());
                editor.set(assignment.path(), assignment.value());
            } catch (ProblemException e) {
                throw project.wrongOption(assignment.path(), e);
            }
        }
        PrintWriter out = command.commandLine().getOut();
        editor.warnings().forEach(command.commandLine().getErr()::println);
        editor.save().forEach(out::println);
    }

    /** Java puts a replacement character for bytes that are not in the locale's encoding, and that must not be saved. */
    private static void requireDecoded(String value) {
        if (value.indexOf('\uFFFD') >= 0) {
            throw new ProblemException(
                    Problem.error("the value has a character that is not in this terminal's encoding")
                            .withFix("use UTF-8, or write it in JSON with an escape, as in \"\\u00e9\""));
        }
    }
}
