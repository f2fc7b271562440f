package dev.keel.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.keel.reflect.internal.IndexEntry;
import dev.keel.reflect.internal.Indexes;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/**
 * Writes the index of each package, and checks that no two types share a name. It stands apart from
 * {@link DescriptorProcessor} because it alone needs every type, which Gradle's incremental builds must be told.
 * {@code -Akeel.module=NAME} puts the types in one module in place of one for each package.
 */
public final class IndexProcessor extends AbstractProcessor {
    private static final String MODULE_OPTION = "keel.module";

    private final Map<String, Map<String, IndexEntry>> packages = new TreeMap<>();
    private final Map<String, String> classesByName = new HashMap<>();

    /** For javac. */
    public IndexProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Request.ANNOTATIONS.stream().map(Class::getCanonicalName).collect(Collectors.toSet());
    }

    @Override
    public Set<String> getSupportedOptions() {
        return Set.of(MODULE_OPTION);
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Compilation compilation = new Compilation(processingEnv, Set.of(), Set.of());
        Request.annotatedIn(round)
                .forEach(type -> Request.allOf(type, compilation).forEach(request -> add(request, compilation)));
        if (round.processingOver()) {
            packages.forEach((owner, entries) -> write(owner, entries, compilation));
        }
        return false;
    }

    private void add(Request request, Compilation compilation) {
        String rival = classesByName.putIfAbsent(request.name(), request.qualifiedName());
        if (rival != null && !rival.equals(request.qualifiedName())) {
            compilation.report(new Mistake(
                    request.origin(),
                    "files could not tell " + request.qualifiedName() + " from " + rival + ": both are named '"
                            + request.name() + "'",
                    "give one another name, with name = \"...\" in its annotation"));
        }
        String owner = compilation.packageOf(request.origin());
        String module = Objects.requireNonNullElse(processingEnv.getOptions().get(MODULE_OPTION), owner)
                .replaceAll("\\s", "-");
        IndexEntry entry = new IndexEntry(
                owner,
                module.isEmpty() ? "default" : module,
                compilation.binaryName(request.type()),
                request.qualifiedName(),
                request.name(),
                MetadataReader.formerNames(request.type()));
        packages.computeIfAbsent(owner, unused -> new TreeMap<>()).put(entry.binaryName(), entry);
    }

    /** With the types that an incremental build did not compile again. */
    private void write(String owner, Map<String, IndexEntry> entries, Compilation compilation) {
        String resource = Indexes.resourceOf(owner);
        for (IndexEntry earlier : IndexEntry.parse(owner, readEarlier(resource))) {
            TypeElement type = compilation.elements().getTypeElement(earlier.qualifiedName());
            if (type != null && compilation.isReflected(type)) {
                entries.putIfAbsent(earlier.binaryName(), earlier);
            }
        }
        try (var out = processingEnv
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", resource)
                .openOutputStream()) {
            out.write(entries.values().stream()
                    .map(IndexEntry::toLine)
                    .collect(joining())
                    .getBytes(UTF_8));
        } catch (IOException e) {
            compilation.cannotWrite(resource, e);
        }
    }

    private String readEarlier(String resource) {
        try (InputStream in = processingEnv
                .getFiler()
                .getResource(StandardLocation.CLASS_OUTPUT, "", resource)
                .openInputStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException firstBuild) {
            return "";
        }
    }
}
