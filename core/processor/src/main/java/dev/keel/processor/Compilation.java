package dev.keel.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.keel.reflect.Descriptor;
import java.io.IOException;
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
 * @param leaves the classes that this compilation has a parser for
 */
record Compilation(ProcessingEnvironment environment, Set<String> foreign, Set<String> leaves) {
    static final String EDITOR_METADATA_OPTION = "keel.editorMetadata";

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

    boolean keepsEditorMetadata() {
        return !"false".equalsIgnoreCase(environment.getOptions().get(EDITOR_METADATA_OPTION));
    }

    void write(ClassName name, TypeSpec type) {
        try {
            JavaFile.builder(name.packageName(), type).indent("    ").build().writeTo(environment.getFiler());
        } catch (IOException e) {
            cannotWrite(name.toString(), e);
        }
    }

    void cannotWrite(String what, IOException e) {
        environment.getMessager().printMessage(Diagnostic.Kind.ERROR, "cannot write " + what + ": " + e.getMessage());
    }

    /** A generated class keeps the dollar signs of a nested class's binary name. */
    static ClassName topLevelClass(String binaryName) {
        int dot = binaryName.lastIndexOf('.');
        return ClassName.get(binaryName.substring(0, Math.max(dot, 0)), binaryName.substring(dot + 1));
    }

    TypeName erased(TypeMirror type) {
        return TypeName.get(types().erasure(type));
    }

    static boolean isClass(TypeMirror type, Class<?> wanted) {
        return elementOf(type)
                .filter(element -> element.getQualifiedName().contentEquals(wanted.getName()))
                .isPresent();
    }

    boolean isLeaf(TypeElement type) {
        return leaves.contains(type.getQualifiedName().toString())
                || elements().getTypeElement(Descriptor.leafNameFor(binaryName(type))) != null;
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
