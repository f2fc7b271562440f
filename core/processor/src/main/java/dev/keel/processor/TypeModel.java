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
 * @param events the bodies, its own or inherited, that a subclass must override for scripts to reach them
 */
record TypeModel(
        Request request,
        CodeBlock metadata,
        List<TypeElement> supertypes,
        Optional<ExecutableElement> constructor,
        List<Value> constants,
        List<Value> properties,
        List<Operation> methods,
        List<ExecutableElement> events) {

    /**
     * A property, a parameter or an enum constant.
     *
     * @param element for a property, its field or its getter
     * @param type with the type arguments of a generic base class filled in
     * @param valueType the expression for its {@code ValueType}
     */
    record Value(
            String name,
            Element element,
            Optional<ExecutableElement> setter,
            TypeMirror type,
            CodeBlock valueType,
            CodeBlock metadata) {
        boolean isComputed() {
            return element instanceof ExecutableElement && setter.isEmpty();
        }
    }

    record Operation(ExecutableElement element, CodeBlock result, CodeBlock metadata, List<Value> parameters) {}

    boolean isRecord() {
        return request.type().getKind() == ElementKind.RECORD;
    }
}
