package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import dev.keel.reflect.Reference;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reads one declaration into a {@link TypeModel}, and finds every mistake in it. */
final class TypeReader {
    private final Reading reading;
    private final Request request;
    private final TypeElement type;
    private final Compilation compilation;

    TypeReader(Reading reading) {
        this.reading = reading;
        this.request = reading.request;
        this.type = reading.type;
        this.compilation = reading.compilation;
    }

    TypeModel read() {
        checkDeclaration();
        Lineage lineage = Lineage.of(type, compilation);
        for (TypeElement supertype : lineage.supertypes()) {
            if (!compilation.isVisible(supertype, reading.descriptorPackage)) {
                reading.refuse(
                        type, "its reflected supertype " + supertype + " cannot be seen from here", "make that public");
            }
        }
        List<TypeModel.Value> properties = new PropertyReader(reading, lineage).read();
        List<TypeModel.Operation> methods = new MethodReader(reading).read(lineage);
        checkNamed(request.fields(), properties.stream().map(TypeModel.Value::name));
        checkNamed(
                request.methods(),
                methods.stream().map(method -> method.element().getSimpleName().toString()));
        if (request.optionalTail() != 0 && (!request.tuple() || request.optionalTail() < 0)) {
            reading.refuse(
                    type,
                    "optionalTail counts the last properties of a tuple",
                    "add tuple = true and a count from 0, or remove it");
        }
        EventReader events = new EventReader(reading);
        boolean creatable = isConcrete() || (type.getKind() == ElementKind.CLASS && events.areAllThatIsAbstract());
        Optional<ExecutableElement> constructor = creatable ? constructor() : Optional.empty();
        return new TypeModel(
                request,
                reading.metadata(List.of(type), type.asType()),
                lineage.supertypes(),
                constructor,
                constants(),
                properties,
                methods,
                events.overridable(constructor));
    }

    private void checkDeclaration() {
        String name = type.getSimpleName().toString();
        if (!compilation.isVisible(type, reading.descriptorPackage)) {
            String fix =
                    request.foreign() ? "name a public class" : "remove 'private' from it and the classes around it";
            reading.refuse(type, name + " cannot be seen by its descriptor", fix);
        }
        if (type.getKind() == ElementKind.CLASS
                && type.getNestingKind() == NestingKind.MEMBER
                && !type.getModifiers().contains(Modifier.STATIC)) {
            reading.refuse(type, name + " is an inner class, so it needs an outer object", "make it static");
        }
        if (type.getKind() == ElementKind.ANNOTATION_TYPE) {
            reading.refuse(type, name + " is an annotation", "reflect a class, record, enum or interface");
        } else if (request.component() && !isConcrete()) {
            reading.refuse(
                    type, "a component must be a concrete class or a record", "mark " + name + " @Reflect instead");
        } else if (request.component() && type.getAnnotation(Reference.class) != null) {
            reading.refuse(
                    type,
                    "a component is a value, and a behaviour or other @Reference is not",
                    "mark " + name + " @Reflect instead");
        }
        if (!SourceVersion.isIdentifier(request.name())) {
            reading.refuse(
                    type, "'" + request.name() + "' cannot stand in a path", "use letters, digits and underscores");
        }
    }

    private boolean isConcrete() {
        return type.getKind() == ElementKind.RECORD
                || (type.getKind() == ElementKind.CLASS && !type.getModifiers().contains(Modifier.ABSTRACT));
    }

    private Optional<ExecutableElement> constructor() {
        List<String> wanted = erasures(type.getRecordComponents());
        Optional<ExecutableElement> found = ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .filter(constructor -> erasures(constructor.getParameters()).equals(wanted))
                .findFirst();
        if (found.isEmpty() && isConcrete()) {
            reading.refuse(
                    type,
                    type.getSimpleName() + " has no constructor without parameters, so Keel cannot create it",
                    "add one, which may be private, or make it a record");
        }
        return found;
    }

    private List<String> erasures(List<? extends Element> values) {
        return values.stream()
                .map(value -> compilation.erased(value.asType()).toString())
                .toList();
    }

    private List<TypeModel.Value> constants() {
        return type.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .map(constant -> new TypeModel.Value(
                        constant.getSimpleName().toString(),
                        constant,
                        Optional.empty(),
                        type.asType(),
                        CodeBlock.of(""),
                        reading.metadata(List.of(constant), type.asType())))
                .toList();
    }

    private void checkNamed(Request.Selection selection, Stream<String> found) {
        List<String> names = found.toList();
        selection.names().stream()
                .filter(name -> !names.contains(name))
                .forEach(name -> reading.refuse(
                        type, type + " has no usable member '" + name + "'", "check its spelling and its types"));
    }
}
