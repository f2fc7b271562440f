package dev.keel.processor;

import dev.keel.reflect.Component;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.ReflectForeign;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** The annotation processor. javac finds it by itself on the processor path. */
public final class ReflectProcessor extends AbstractProcessor {
    private final Map<String, String> classesByName = new HashMap<>();
    private final List<String> postponed = new ArrayList<>();
    private final Set<String> described = new HashSet<>();
    private final Set<String> foreign = new HashSet<>();
    private final IndexWriter indexes = new IndexWriter();

    /** For javac. */
    public ReflectProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("dev.keel.*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, Keel's own would trip -Xlint:processing in users' builds.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Compilation compilation = new Compilation(processingEnv, foreign);
        Set<TypeElement> annotated = new LinkedHashSet<>();
        postponed.forEach(name -> annotated.add(compilation.elements().getTypeElement(name)));
        postponed.clear();
        annotated.addAll(ElementFilter.typesIn(round.getElementsAnnotatedWithAny(
                Set.of(Reflect.class, Component.class, ReflectForeign.class, ReflectForeign.Several.class))));

        // All of them first, since a type may have a field of a foreign class that a later one asks for.
        List<Request> requests = new ArrayList<>();
        annotated.forEach(type -> requests.addAll(Request.allOf(type, compilation)));
        requests.stream().filter(Request::foreign).forEach(request -> foreign.add(request.qualifiedName()));
        requests.forEach(request -> describe(request, compilation, round.processingOver()));

        if (round.processingOver()) {
            indexes.write(compilation);
        }

        return true;
    }

    private void describe(Request request, Compilation compilation, boolean lastRound) {
        if (described.contains(request.qualifiedName())) {
            return;
        }
        TypeReader reader = new TypeReader(request, compilation);
        TypeModel model = reader.read();
        if (reader.sawUnresolvedType()) {
            // Another processor may yet write the class; if none does, javac has its own error for it.
            if (!lastRound) {
                postponed.add(request.origin().getQualifiedName().toString());
            }
            return;
        }
        described.add(request.qualifiedName());
        List<Mistake> mistakes = new ArrayList<>(reader.mistakes());
        String rival = classesByName.putIfAbsent(request.name(), request.qualifiedName());
        if (rival != null) {
            mistakes.add(new Mistake(
                    request.origin(),
                    "files could not tell " + request.qualifiedName() + " from " + rival + ": both are named '"
                            + request.name() + "'",
                    "give one another name, with name = \"...\" in its annotation"));
        }
        mistakes.forEach(compilation::report);
        if (mistakes.isEmpty()) {
            try {
                new DescriptorWriter(model, compilation).write();
                indexes.add(request, compilation);
            } catch (IOException e) {
                compilation.report(new Mistake(
                        request.origin(), "cannot write the descriptor: " + e.getMessage(), "check the output folder"));
            }
        }
    }
}
