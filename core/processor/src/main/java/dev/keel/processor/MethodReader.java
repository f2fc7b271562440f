package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import dev.keel.reflect.Event;
import dev.keel.reflect.Expose;
import dev.keel.reflect.InOut;
import dev.keel.reflect.Out;
import dev.keel.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Reads the methods that a descriptor declares. */
final class MethodReader {
    private final Reading reading;

    MethodReader(Reading reading) {
        this.reading = reading;
    }

    List<TypeModel.Operation> read(Lineage lineage) {
        return lineage.owners().stream()
                .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
                .filter(this::isTaken)
                .flatMap(method -> read(method).stream())
                .toList();
    }

    private boolean isTaken(ExecutableElement method) {
        if (method.getAnnotation(Event.class) != null) {
            return true;
        }
        return reading.request.methods().takes(method)
                && !isImplied(method)
                && (method.getAnnotation(Expose.class) != null || !isObjectMethod(method));
    }

    /** A record's accessors are its properties already, and an enum's constants are not walked into. */
    private boolean isImplied(ExecutableElement method) {
        return reading.compilation.elements().getOrigin(method) != Elements.Origin.EXPLICIT
                || reading.type.getKind() == ElementKind.ENUM
                || reading.type.getRecordComponents().stream().anyMatch(part -> method.equals(part.getAccessor()));
    }

    private boolean isObjectMethod(ExecutableElement method) {
        Elements elements = reading.compilation.elements();
        return ElementFilter.methodsIn(
                        elements.getTypeElement("java.lang.Object").getEnclosedElements())
                .stream()
                .anyMatch(inherited -> elements.overrides(method, inherited, reading.type));
    }

    private Optional<TypeModel.Operation> read(ExecutableElement method) {
        List<Mistake> mistakes = reading.mistakes();
        int before = mistakes.size();
        String wayOut = method.getAnnotation(Event.class) != null
                ? "remove @Event"
                : method.getAnnotation(Expose.class) != null ? "remove @Expose" : "mark the method @Hidden";
        ExecutableType signature = (ExecutableType) reading.typeOf(method);
        List<TypeModel.Value> parameters = new ArrayList<>();
        for (int i = 0; i < method.getParameters().size(); i++) {
            parameter(
                            method.getParameters().get(i),
                            signature.getParameterTypes().get(i),
                            wayOut)
                    .ifPresent(parameters::add);
        }
        Optional<CodeBlock> result = method.getReturnType().getKind() == TypeKind.VOID
                ? Optional.empty()
                : reading.valueType(method, signature.getReturnType(), wayOut);
        // On a setter, @Range speaks of the property.
        TypeMirror ranged =
                result.isEmpty() && parameters.size() == 1 ? parameters.get(0).type() : method.getReturnType();
        CodeBlock metadata = reading.metadata(List.of(method), ranged);
        if (reading.request.foreign() && mistakes.size() > before) {
            // A foreign name takes every overload that it can; the user cannot hide the others.
            mistakes.subList(before, mistakes.size()).clear();
            return Optional.empty();
        }
        return Optional.of(new TypeModel.Operation(method, result.orElse(CodeBlock.of("null")), metadata, parameters));
    }

    private Optional<TypeModel.Value> parameter(VariableElement parameter, TypeMirror declared, String wayOut) {
        TypeMirror held = declared;
        if (directionOf(declared) != Parameter.Direction.IN) {
            List<? extends TypeMirror> arguments = ((DeclaredType) declared).getTypeArguments();
            if (arguments.isEmpty()) {
                reading.refuse(parameter, "a raw Out or InOut could hold anything", "give its type argument");
                return Optional.empty();
            }
            held = arguments.get(0);
        }
        CodeBlock metadata = reading.metadata(List.of(parameter), held);
        return reading.valueType(parameter, held, wayOut)
                .map(valueType -> new TypeModel.Value(
                        parameter.getSimpleName().toString(),
                        parameter,
                        Optional.empty(),
                        declared,
                        valueType,
                        metadata));
    }

    static Parameter.Direction directionOf(TypeMirror parameter) {
        if (Compilation.isClass(parameter, Out.class)) {
            return Parameter.Direction.OUT;
        }
        return Compilation.isClass(parameter, InOut.class) ? Parameter.Direction.IN_OUT : Parameter.Direction.IN;
    }
}
