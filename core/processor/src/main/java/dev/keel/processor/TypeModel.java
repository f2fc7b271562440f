package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * A checked type, ready to be written as a descriptor.
 *
 * @param constructor absent for a type that cannot be created
 */
record TypeModel(
        Request request,
        CodeBlock metadata,
        List<TypeElement> supertypes,
        Optional<ExecutableElement> constructor,
        List<Value> properties,
        List<Operation> methods) {

    /**
     * A field or a parameter.
     *
     * @param type with the type arguments of a generic base class filled in
     * @param valueType the expression for its {@code ValueType}
     */
    record Value(Element element, TypeMirror type, CodeBlock valueType, CodeBlock metadata) {
        String name() {
            return element.getSimpleName().toString();
        }
    }

    record Operation(ExecutableElement element, CodeBlock result, CodeBlock metadata, List<Value> parameters) {}

    boolean isRecord() {
        return request.type().getKind() == ElementKind.RECORD;
    }
}
