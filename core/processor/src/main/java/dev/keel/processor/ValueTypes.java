package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import dev.keel.reflect.Reference;
import dev.keel.reflect.Signal;
import dev.keel.reflect.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Decides which Java types a property may have, and writes the expression for each one's {@link ValueType}. */
final class ValueTypes {
    private static final Set<String> NUMBERS =
            names(Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class);
    private static final Set<String> OTHER_LEAVES = names(Boolean.class, Character.class, String.class);
    private static final Set<String> MAPS = names(Map.class, HashMap.class, LinkedHashMap.class);
    private static final Set<String> OTHER_CONTAINERS = names(
            Collection.class,
            List.class,
            ArrayList.class,
            Set.class,
            HashSet.class,
            LinkedHashSet.class,
            Optional.class,
            Signal.class);

    private final Compilation compilation;
    private final String descriptorPackage;
    private boolean sawUnresolvedType;

    ValueTypes(Compilation compilation, String descriptorPackage) {
        this.compilation = compilation;
        this.descriptorPackage = descriptorPackage;
    }

    /** Why a type will not do. */
    static final class Unsupported extends Exception {
        private static final long serialVersionUID = 1;

        final String fix;

        Unsupported(String cause, String fix) {
            super(cause);
            this.fix = fix;
        }
    }

    private static Set<String> names(Class<?>... classes) {
        return Arrays.stream(classes).map(Class::getName).collect(Collectors.toUnmodifiableSet());
    }

    /** Any library's annotation of that name counts, on the declaration or on the type. */
    static boolean isNullable(javax.lang.model.AnnotatedConstruct annotated) {
        return annotated.getAnnotationMirrors().stream()
                .anyMatch(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
    }

    boolean sawUnresolvedType() {
        return sawUnresolvedType;
    }

    boolean isNumber(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? type.getKind() != TypeKind.BOOLEAN && type.getKind() != TypeKind.CHAR
                : Compilation.elementOf(type)
                        .filter(element ->
                                NUMBERS.contains(element.getQualifiedName().toString()))
                        .isPresent();
    }

    CodeBlock expression(TypeMirror type, boolean nullable) throws Unsupported {
        if (type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
            return expression(wildcard.getExtendsBound(), nullable);
        }
        List<CodeBlock> arguments = new ArrayList<>(List.of(CodeBlock.of("$T.class", compilation.erased(type))));
        for (TypeMirror content : contents(type)) {
            if (!Compilation.isClass(type, Signal.class) || !Compilation.isClass(content, Void.class)) {
                arguments.add(expression(content, false));
            }
        }
        Optional<TypeElement> leaf = Compilation.elementOf(type)
                .filter(element -> !isBuiltIn(element) && !Request.isAnnotated(element) && compilation.isLeaf(element));
        leaf.ifPresent(element -> arguments.add(CodeBlock.of("$T.PARSER", LeafWriter.holderOf(element, compilation))));
        String suffix = nullable || isNullable(type) ? ".orNull()" : "";
        return CodeBlock.of(
                "$T.$L($L)$L",
                ValueType.class,
                leaf.isPresent() ? "leaf" : "of",
                CodeBlock.join(arguments, ", "),
                suffix);
    }

    private List<? extends TypeMirror> contents(TypeMirror type) throws Unsupported {
        if (type.getKind().isPrimitive()) {
            return List.of();
        } else if (type instanceof ArrayType array) {
            return List.of(array.getComponentType());
        }
        sawUnresolvedType |= type.getKind() == TypeKind.ERROR;
        TypeElement element = Compilation.elementOf(type)
                .orElseThrow(() -> new Unsupported("'" + type + "' could be any class", "name one"));
        String name = element.getQualifiedName().toString();
        if (MAPS.contains(name) || OTHER_CONTAINERS.contains(name)) {
            List<? extends TypeMirror> contents = ((DeclaredType) type).getTypeArguments();
            if (contents.isEmpty()) {
                throw new Unsupported(
                        "a raw " + element.getSimpleName() + " could hold anything", "give its type arguments");
            }
            return contents;
        }
        if (!compilation.isVisible(element, descriptorPackage)) {
            throw new Unsupported(name + " cannot be seen by the descriptor", "make that class more visible");
        }
        boolean known = isBuiltIn(element)
                || element.getKind() == ElementKind.ENUM
                || element.getAnnotation(Reference.class) != null
                || compilation.isReflected(element)
                || compilation.isLeaf(element);
        if (!known) {
            throw new Unsupported(name + " is not a reflected type", fixFor(element));
        }
        return List.of();
    }

    private static boolean isBuiltIn(TypeElement element) {
        String name = element.getQualifiedName().toString();
        return Stream.of(NUMBERS, OTHER_LEAVES, MAPS, OTHER_CONTAINERS).anyMatch(names -> names.contains(name));
    }

    private String fixFor(TypeElement element) {
        return compilation.packageOf(element).startsWith("java.")
                ? "use a primitive, String, enum, array, List, Set, Map or Optional, or give it a @Leaf parser"
                : "mark " + element.getSimpleName() + " @Reflect (if it is a library's, name it in @ReflectForeign)";
    }
}
