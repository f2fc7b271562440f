package dev.keel.cli;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "classpath",
        description = "Prints Keel's class path, processor included, for plain javac and java.",
        footer = {
            "  javac -proc:full -cp \"$(keel classpath)\" -d out Game.java",
            "  java -cp \"$(keel classpath):out\" Game"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ClasspathCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "PROJECT", arity = "0..1", description = "Add this project's classes.")
    @Nullable
    Path project;

    @Override
    public void run() {
        Projects projects = Projects.of(command);
        if (project != null) {
            projects.open(project);
        }
        Stream<String> keel = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> new File(entry).getAbsolutePath())
                .sorted();
        Stream<String> own = projects.code().stream().map(code -> code.jar().toString());
        command.commandLine().getOut().println(Stream.concat(keel, own).collect(joining(File.pathSeparator)));
    }
}
