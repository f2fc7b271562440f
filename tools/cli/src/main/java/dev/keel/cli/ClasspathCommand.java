package dev.keel.cli;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "classpath",
        description = "Prints Keel's class path, processor included, for plain javac and java.",
        footer = {
            "  javac -proc:full -cp \"$(keel classpath)\" -d out Game.java",
            "  java -cp \"$(keel classpath):out\" Game"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the field.
final class ClasspathCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Override
    public void run() {
        command.commandLine()
                .getOut()
                .println(Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getProperty("java.class.path"))
                        .map(entry -> new File(entry).getAbsolutePath())
                        .sorted()
                        .collect(joining(File.pathSeparator)));
    }
}
