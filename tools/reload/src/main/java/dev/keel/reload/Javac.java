package dev.keel.reload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.keel.processor.DescriptorProcessor;
import dev.keel.processor.IndexProcessor;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler over all of a project's sources, and puts its errors as problems. */
final class Javac {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    /** Kept open, since each new one would index every jar again. It is for one thread at a time. */
    private static final StandardJavaFileManager CLASS_PATH = openClassPath();

    private Javac() {}

    private static StandardJavaFileManager openClassPath() {
        StandardJavaFileManager disk = COMPILER.getStandardFileManager(unused -> {}, Locale.ROOT, UTF_8);
        try {
            // Or javac would compile any source that it came across on the class path.
            disk.setLocation(StandardLocation.SOURCE_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return disk;
    }

    static synchronized Build compile(Sources sources) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        StringWriter remarks = new StringWriter();
        MemoryFiles files = new MemoryFiles(CLASS_PATH);
        List<JavaFileObject> units = sources.texts().entrySet().stream()
                .map(source -> files.source(source.getKey(), source.getValue()))
                .toList();
        ModuleFinder modules = new ModuleFinder();
        JavaCompiler.CompilationTask task =
                COMPILER.getTask(remarks, files, diagnostics, List.of("-g", "-nowarn"), null, units);
        task.setProcessors(List.of(modules, new IndexProcessor(), new DescriptorProcessor()));
        if (!task.call()) {
            List<Problem> errors = diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                    .map(error -> problem(error, sources))
                    .toList();
            throw new ProblemException(errors.isEmpty() ? List.of(crash(remarks.toString())) : errors);
        }
        return new Build(files.output(), modules.found());
    }

    private static Problem problem(Diagnostic<? extends JavaFileObject> error, Sources sources) {
        String cause = error.getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceFirst(": +", ": "))
                .collect(joining("; "));
        if (error.getSource() == null) {
            return Problem.error(cause).at(Location.of(Sources.FOLDER));
        }
        String file = error.getSource().getName();
        int line = (int) Math.max(0, error.getLineNumber());
        return Problem.error(cause)
                .at(new Location(file, line, column(sources.texts().getOrDefault(file, ""), error.getPosition())));
    }

    /** In characters, as in every other problem: javac counts a tab as up to eight. */
    private static int column(String text, long position) {
        if (position < 0 || position > text.length()) {
            return 0;
        }
        int before = (int) position - 1;
        return (int) position - Math.max(text.lastIndexOf('\n', before), text.lastIndexOf('\r', before));
    }

    private static Problem crash(String remarks) {
        return Problem.error("the compiler failed: "
                        + remarks.strip().lines().findFirst().orElse("it gave no reason"))
                .at(Location.of(Sources.FOLDER));
    }
}
