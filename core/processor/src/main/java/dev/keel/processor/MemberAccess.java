package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * Writes the expressions that reach a type's members: plain Java where the descriptor can name the member, and a method
 * handle in a constant where it cannot.
 */
final class MemberAccess {
    private final TypeElement type;
    private final Compilation compilation;
    private final String descriptorPackage;
    private final Map<String, FieldSpec> handles = new LinkedHashMap<>();

    MemberAccess(Request request, Compilation compilation) {
        this.type = request.type();
        this.compilation = compilation;
        this.descriptorPackage = request.descriptor(compilation).packageName();
    }

    /** The constants that the expressions so far need. */
    Collection<FieldSpec> handles() {
        return handles.values();
    }

    /** A value of the given class from an {@code Object}. */
    CodeBlock cast(TypeMirror to, String expression) {
        return CodeBlock.of("($T) $L", compilation.erased(to), expression);
    }

    CodeBlock read(TypeModel.Value property) {
        Element field = property.element();
        if (field instanceof ExecutableElement getter) {
            return call(getter, List.of());
        } else if (type.getKind() == ElementKind.RECORD) {
            return CodeBlock.of("$L.$L()", target(field), property.name());
        } else if (isNameable(field)) {
            return CodeBlock.of("$L.$L", target(field), property.name());
        }
        String handle = handle("GET", field, CodeBlock.of("getter($L, $S)", ownerOf(field), property.name()));
        return CodeBlock.of("$L$L.invokeExact(target)", resultCast(field.asType()), handle);
    }

    /** A statement; the value must have the field's own type. */
    CodeBlock write(TypeModel.Value property, CodeBlock value) {
        Element field = property.element();
        if (property.setter().isPresent()) {
            return callWith(property.setter().get(), List.of(value), List.of(CodeBlock.of("value")));
        } else if (isNameable(field) && !field.getModifiers().contains(Modifier.FINAL)) {
            return CodeBlock.of("$L.$L = $L", target(field), property.name(), value);
        }
        String handle = handle("SET", field, CodeBlock.of("setter($L, $S)", ownerOf(field), property.name()));
        return CodeBlock.of(
                "$L.invokeExact(target, $L)", handle, field.asType().getKind().isPrimitive() ? value : "value");
    }

    /** Calls a method or constructor with the elements of {@code arguments}. */
    CodeBlock call(ExecutableElement executable, List<? extends TypeMirror> parameterTypes) {
        List<CodeBlock> typed = new ArrayList<>();
        List<CodeBlock> untyped = new ArrayList<>();
        for (int i = 0; i < parameterTypes.size(); i++) {
            typed.add(cast(parameterTypes.get(i), "arguments[" + i + "]"));
            untyped.add(CodeBlock.of("arguments[$L]", i));
        }
        return callWith(executable, typed, untyped);
    }

    /** Each argument comes both cast and as an {@code Object}, since a handle takes objects as they are. */
    private CodeBlock callWith(ExecutableElement executable, List<CodeBlock> typed, List<CodeBlock> untyped) {
        boolean constructor = executable.getKind() == ElementKind.CONSTRUCTOR;
        boolean isStatic = executable.getModifiers().contains(Modifier.STATIC);
        boolean direct = isNameable(executable);
        List<CodeBlock> arguments = new ArrayList<>();
        for (int i = 0; i < typed.size(); i++) {
            boolean primitive =
                    executable.getParameters().get(i).asType().getKind().isPrimitive();
            arguments.add((direct || primitive ? typed : untyped).get(i));
        }
        if (direct) {
            TypeName owner = compilation.erased(Compilation.ownerOf(executable).asType());
            CodeBlock callee = constructor
                    ? CodeBlock.of("new $T", owner)
                    : CodeBlock.of(
                            "$L.$L",
                            isStatic ? CodeBlock.of("$T", owner) : target(executable),
                            executable.getSimpleName());
            return CodeBlock.of("$L($L)", callee, CodeBlock.join(arguments, ", "));
        }
        CodeBlock.Builder link = constructor
                ? CodeBlock.builder().add("constructor($L", ownerOf(executable))
                : CodeBlock.builder().add("method($L, $S", ownerOf(executable), executable.getSimpleName());
        executable.getParameters().forEach(parameter -> link.add(", $T.class", compilation.erased(parameter.asType())));
        String handle =
                handle(constructor ? "NEW" : "CALL", executable, link.add(")").build());
        if (!constructor && !isStatic) {
            arguments.add(0, CodeBlock.of("target"));
        }
        return CodeBlock.of(
                "$L$L.invokeExact($L)",
                resultCast(executable.getReturnType()),
                handle,
                CodeBlock.join(arguments, ", "));
    }

    boolean isNameable(Element member) {
        return compilation.isVisible(member, descriptorPackage);
    }

    private CodeBlock target(Element member) {
        return CodeBlock.of(
                "(($T) target)", compilation.erased(Compilation.ownerOf(member).asType()));
    }

    private static CodeBlock resultCast(TypeMirror result) {
        return result.getKind().isPrimitive() ? CodeBlock.of("($T) ", TypeName.get(result)) : CodeBlock.of("");
    }

    /** A base class may be out of the descriptor's sight, so it is reached from the type itself. */
    private CodeBlock ownerOf(Element member) {
        CodeBlock.Builder code = CodeBlock.builder().add("$T.class", compilation.erased(type.asType()));
        for (TypeElement at = type; !at.equals(Compilation.ownerOf(member)); ) {
            at = Compilation.elementOf(at.getSuperclass()).orElseThrow();
            code.add(".getSuperclass()");
        }
        return code.build();
    }

    private String handle(String verb, Element member, CodeBlock initializer) {
        String stem = member.getKind() == ElementKind.CONSTRUCTOR ? verb : verb + "_" + member.getSimpleName();
        return handles.computeIfAbsent(
                        initializer.toString(),
                        unused -> FieldSpec.builder(
                                        MethodHandle.class,
                                        stem + "_" + handles.size(),
                                        Modifier.PRIVATE,
                                        Modifier.STATIC,
                                        Modifier.FINAL)
                                .initializer(initializer)
                                .build())
                .name();
    }
}
