package dev.keel.reload;

import dev.keel.ecs.EngineModule;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Notes a project's engine modules while it is compiled, so that no class is ever loaded just to ask. */
final class ModuleFinder extends AbstractProcessor {
    private final SortedSet<String> found = new TreeSet<>();

    List<String> found() {
        return List.copyOf(found);
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        search(round.getRootElements());
        return false;
    }

    private void search(Collection<? extends Element> elements) {
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            if (canBeMade(type) && isModule(type)) {
                found.add(processingEnv.getElementUtils().getBinaryName(type).toString());
            }
            search(type.getEnclosedElements());
        }
    }

    private boolean isModule(TypeElement type) {
        Types types = processingEnv.getTypeUtils();
        TypeElement module = processingEnv.getElementUtils().getTypeElement(EngineModule.class.getName());
        return types.isSubtype(types.erasure(type.asType()), module.asType());
    }

    private static boolean canBeMade(TypeElement type) {
        Set<Modifier> modifiers = type.getModifiers();
        return !modifiers.contains(Modifier.ABSTRACT)
                && !modifiers.contains(Modifier.PRIVATE)
                && (type.getNestingKind() == NestingKind.TOP_LEVEL || modifiers.contains(Modifier.STATIC))
                && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .anyMatch(constructor -> constructor.getParameters().isEmpty()
                                && !constructor.getModifiers().contains(Modifier.PRIVATE));
    }
}
