package dev.keel.processor;

import dev.keel.reflect.Descriptor;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;

/**
 * What one round of javac knows about types.
 *
 * @param foreign the foreign classes that this compilation reflects
 */
record Compilation(ProcessingEnvironment environment, Set<String> foreign) {
    Elements elements() {
        return environment.getElementUtils();
    }

    Types types() {
        return environment.getTypeUtils();
    }

    void report(Mistake mistake) {
        environment
                .getMessager()
                .printMessage(Diagnostic.Kind.ERROR, mistake.cause() + ". Fix: " + mistake.fix(), mistake.where());
    }

    String binaryName(TypeElement type) {
        return elements().getBinaryName(type).toString();
    }

    String packageOf(Element element) {
        return elements().getPackageOf(element).getQualifiedName().toString();
    }

    boolean isReflected(TypeElement type) {
        return Request.isAnnotated(type)
                || foreign.contains(type.getQualifiedName().toString())
                || hasReflectedSealedParent(type)
                || elements().getTypeElement(Descriptor.nameFor(binaryName(type), true)) != null;
    }

    private boolean hasReflectedSealedParent(TypeElement type) {
        return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .flatMap(parent -> elementOf(parent).stream())
                .anyMatch(parent -> parent.getModifiers().contains(Modifier.SEALED)
                        && (Request.isAnnotated(parent) || hasReflectedSealedParent(parent)));
    }

    static Element ownerOf(Element member) {
        return Objects.requireNonNull(member.getEnclosingElement());
    }

    static Optional<TypeElement> elementOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                ? Optional.of((TypeElement) ((DeclaredType) type).asElement())
                : Optional.empty();
    }

    /** Whether code in the package can name the type or member. */
    boolean isVisible(Element element, String fromPackage) {
        for (Element at = element; at.getKind() != ElementKind.PACKAGE; at = ownerOf(at)) {
            Set<Modifier> modifiers = at.getModifiers();
            if (modifiers.contains(Modifier.PRIVATE)
                    || (!modifiers.contains(Modifier.PUBLIC) && !packageOf(at).equals(fromPackage))) {
                return false;
            }
        }
        return true;
    }
}
