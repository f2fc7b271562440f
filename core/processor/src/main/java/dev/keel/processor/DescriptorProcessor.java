package dev.keel.processor;

import dev.keel.reflect.Leaf;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Writes a descriptor for each reflected type. javac finds it by itself on the processor path.
 * {@code -Akeel.editorMetadata=false} leaves out tooltips, labels, categories and units.
 */
public final class DescriptorProcessor extends AbstractProcessor {
    private final List<String> postponed = new ArrayList<>();
    private final Set<String> described = new HashSet<>();
    private final Set<String> foreign = new HashSet<>();
    private final Set<String> leaves = new HashSet<>();

    /** For javac. */
    public DescriptorProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("dev.keel.*");
    }

    @Override
    public Set<String> getSupportedOptions() {
        return Set.of(Compilation.EDITOR_METADATA_OPTION);
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, Keel's own would trip -Xlint:processing in users' builds.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Compilation compilation = new Compilation(processingEnv, foreign, leaves);
        Set<TypeElement> annotated = new LinkedHashSet<>();
        postponed.forEach(name -> annotated.add(compilation.elements().getTypeElement(name)));
        postponed.clear();
        annotated.addAll(Request.annotatedIn(round));

        // Leaves and foreign classes first, since any type may have a field of one that a later class asks for.
        ElementFilter.methodsIn(round.getElementsAnnotatedWith(Leaf.class))
                .forEach(parser -> LeafWriter.write(parser, compilation));
        List<Request> requests = new ArrayList<>();
        annotated.forEach(type -> requests.addAll(Request.allOf(type, compilation)));
        requests.stream().filter(Request::foreign).forEach(request -> foreign.add(request.qualifiedName()));
        requests.forEach(request -> describe(request, compilation, round.processingOver()));
        return true;
    }

    private void describe(Request request, Compilation compilation, boolean lastRound) {
        if (described.contains(request.qualifiedName()) || isUpToDate(request, compilation)) {
            return;
        }
        Reading reading = new Reading(request, compilation);
        TypeModel model = new TypeReader(reading).read();
        if (reading.sawUnresolvedType()) {
            // Another processor may yet write the class; if none does, javac has its own error for it.
            if (!lastRound) {
                postponed.add(request.cause().getQualifiedName().toString());
            }
            return;
        }
        described.add(request.qualifiedName());
        reading.mistakes().forEach(compilation::report);
        if (reading.mistakes().isEmpty()) {
            new DescriptorWriter(model, compilation).write();
        }
    }

    private boolean isUpToDate(Request request, Compilation compilation) {
        return Sources.isClassFile(request.cause(), processingEnv)
                && Sources.isClassFile(request.type(), processingEnv)
                && compilation
                                .elements()
                                .getTypeElement(request.descriptor(compilation).toString())
                        != null;
    }
}
