package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.keel.reflect.Expose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Reads one declaration into a {@link TypeModel}, and finds every mistake in it. */
final class TypeReader {
    private final Request request;
    private final TypeElement type;
    private final Compilation compilation;
    private final String descriptorPackage;
    private final ValueTypes valueTypes;
    private final List<Mistake> mistakes = new ArrayList<>();
    private final Set<String> propertyNames = new HashSet<>();

    TypeReader(Request request, Compilation compilation) {
        this.request = request;
        this.type = request.type();
        this.compilation = compilation;
        this.descriptorPackage = request.descriptor(compilation).packageName();
        this.valueTypes = new ValueTypes(compilation, descriptorPackage);
    }

    List<Mistake> mistakes() {
        return mistakes;
    }

    boolean sawUnresolvedType() {
        return valueTypes.sawUnresolvedType() || type.getSuperclass().getKind() == TypeKind.ERROR;
    }

    TypeModel read() {
        checkDeclaration();
        Lineage lineage = Lineage.of(type, compilation);
        lineage.supertypes().forEach(this::checkSupertype);
        lineage.inheritedFields()
                .forEach(field -> propertyNames.add(field.getSimpleName().toString()));
        List<TypeModel.Value> properties = new ArrayList<>();
        List<TypeModel.Operation> methods = new ArrayList<>();
        for (TypeElement owner : lineage.owners()) {
            for (VariableElement field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
                readField(field).ifPresent(properties::add);
            }
            for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
                readMethod(method).ifPresent(methods::add);
            }
        }
        if (type.getKind() != ElementKind.RECORD) {
            properties.sort(
                    Comparator.comparingInt(property -> request.fields().names().indexOf(property.name())));
        }
        checkNamed(request.fields(), properties.stream().map(TypeModel.Value::element));
        checkNamed(request.methods(), methods.stream().map(TypeModel.Operation::element));
        return new TypeModel(
                request, metadata(type, type.asType()), lineage.supertypes(), constructor(), properties, methods);
    }

    private void checkDeclaration() {
        String name = type.getSimpleName().toString();
        if (!compilation.isVisible(type, descriptorPackage)) {
            String fix =
                    request.foreign() ? "name a public class" : "remove 'private' from it and the classes around it";
            refuse(type, name + " cannot be seen by its descriptor", fix);
        }
        if (type.getKind() == ElementKind.CLASS
                && type.getNestingKind() == NestingKind.MEMBER
                && !type.getModifiers().contains(Modifier.STATIC)) {
            refuse(type, name + " is an inner class, so it needs an outer object", "make it static");
        }
        if (type.getKind() == ElementKind.ANNOTATION_TYPE) {
            refuse(type, name + " is an annotation", "reflect a class, record, enum or interface");
        } else if (request.component() && !isConcrete()) {
            refuse(type, "a component must be a concrete class or a record", "mark " + name + " @Reflect instead");
        }
        if (!SourceVersion.isIdentifier(request.name())) {
            refuse(type, "'" + request.name() + "' cannot stand in a path", "use letters, digits and underscores");
        }
    }

    private void checkSupertype(TypeElement supertype) {
        if (!compilation.isVisible(supertype, descriptorPackage)) {
            refuse(type, "its reflected supertype " + supertype + " cannot be seen from here", "make that public");
        }
    }

    private boolean isConcrete() {
        return type.getKind() == ElementKind.RECORD
                || (type.getKind() == ElementKind.CLASS && !type.getModifiers().contains(Modifier.ABSTRACT));
    }

    private Optional<ExecutableElement> constructor() {
        if (!isConcrete()) {
            return Optional.empty();
        }
        List<String> wanted = erasures(type.getRecordComponents());
        Optional<ExecutableElement> found = ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .filter(constructor -> erasures(constructor.getParameters()).equals(wanted))
                .findFirst();
        if (found.isEmpty()) {
            refuse(
                    type,
                    type.getSimpleName() + " has no constructor without parameters, so Keel cannot create it",
                    "add one, which may be private, or make it a record");
        }
        return found;
    }

    private List<String> erasures(List<? extends Element> values) {
        return values.stream()
                .map(value -> TypeName.get(compilation.types().erasure(value.asType()))
                        .toString())
                .toList();
    }

    private Optional<TypeModel.Value> readField(VariableElement field) {
        String name = field.getSimpleName().toString();
        boolean isStatic = field.getModifiers().contains(Modifier.STATIC);
        if (isStatic || field.getModifiers().contains(Modifier.TRANSIENT) || type.getKind() == ElementKind.ENUM) {
            if (field.getAnnotation(Expose.class) != null) {
                refuse(
                        field,
                        "'" + name + "' is not part of a value, so it is no property",
                        "remove @Expose, or 'static' and 'transient'");
            }
            return Optional.empty();
        }
        boolean taken = request.fields().takes(field);
        if (field.getConstantValue() != null && (taken || request.component())) {
            refuse(
                    field,
                    "javac copies the constant '" + name
                            + "' into the code that reads it, so a stored value would be ignored",
                    "remove 'final', or add 'static'");
            return Optional.empty();
        }
        if (!taken) {
            if (type.getKind() == ElementKind.RECORD) {
                refuse(
                        field,
                        "a record is built from all its components, '" + name + "' too",
                        "reflect it, or use a class");
            }
            return Optional.empty();
        }
        if (!propertyNames.add(name)) {
            refuse(field, "a base class has a field '" + name + "' too", "rename one, or mark one @Hidden");
        }
        TypeMirror declared = Compilation.ownerOf(field).equals(type)
                ? field.asType()
                : compilation.types().asMemberOf((DeclaredType) type.asType(), field);
        return value(field, declared, "mark the field @Hidden or transient");
    }

    private Optional<TypeModel.Operation> readMethod(ExecutableElement method) {
        boolean asked = method.getAnnotation(Expose.class) != null;
        if (!request.methods().takes(method) || isImplied(method) || (!asked && isObjectMethod(method))) {
            return Optional.empty();
        }
        int before = mistakes.size();
        String wayOut = asked ? "remove @Expose" : "mark the method @Hidden";
        ExecutableType signature =
                (ExecutableType) compilation.types().asMemberOf((DeclaredType) type.asType(), method);
        List<TypeModel.Value> parameters = new ArrayList<>();
        for (int i = 0; i < method.getParameters().size(); i++) {
            value(method.getParameters().get(i), signature.getParameterTypes().get(i), wayOut)
                    .ifPresent(parameters::add);
        }
        CodeBlock result = method.getReturnType().getKind() == TypeKind.VOID
                ? CodeBlock.of("null")
                : valueType(method, signature.getReturnType(), wayOut).orElse(CodeBlock.of("null"));
        CodeBlock metadata = metadata(method, method.getReturnType());
        if (request.foreign()) {
            // A foreign name takes every overload that it can; the user cannot hide the others.
            boolean usable = mistakes.size() == before;
            mistakes.subList(before, mistakes.size()).clear();
            if (!usable) {
                return Optional.empty();
            }
        }
        return Optional.of(new TypeModel.Operation(method, result, metadata, parameters));
    }

    /** A record's accessors are its properties already, and an enum's methods come from javac. */
    private boolean isImplied(ExecutableElement method) {
        return compilation.elements().getOrigin(method) != Elements.Origin.EXPLICIT
                || type.getKind() == ElementKind.ENUM
                || type.getRecordComponents().stream().anyMatch(part -> method.equals(part.getAccessor()));
    }

    private boolean isObjectMethod(ExecutableElement method) {
        TypeElement object = compilation.elements().getTypeElement("java.lang.Object");
        return ElementFilter.methodsIn(object.getEnclosedElements()).stream()
                .anyMatch(inherited -> compilation.elements().overrides(method, inherited, type));
    }

    private Optional<TypeModel.Value> value(Element element, TypeMirror declared, String wayOut) {
        CodeBlock metadata = metadata(element, declared);
        return valueType(element, declared, wayOut)
                .map(valueType -> new TypeModel.Value(element, declared, valueType, metadata));
    }

    private Optional<CodeBlock> valueType(Element element, TypeMirror declared, String wayOut) {
        try {
            return Optional.of(valueTypes.expression(declared, ValueTypes.isNullable(element)));
        } catch (ValueTypes.Unsupported e) {
            refuse(
                    element,
                    "'" + element.getSimpleName() + "' cannot be reflected: " + e.getMessage(),
                    e.fix + ", or " + wayOut);
            return Optional.empty();
        }
    }

    private CodeBlock metadata(Element element, TypeMirror declared) {
        return MetadataReader.expression(
                element, valueTypes.isNumber(declared), (cause, fix) -> refuse(element, cause, fix));
    }

    private void checkNamed(Request.Selection selection, Stream<? extends Element> found) {
        List<String> names =
                found.map(member -> member.getSimpleName().toString()).toList();
        selection.names().stream()
                .filter(name -> !names.contains(name))
                .forEach(name -> refuse(
                        type, type + " has no usable member '" + name + "'", "check its spelling and its types"));
    }

    /** An element of another class may have no source here, so its mistakes show on the annotated class. */
    private void refuse(Element element, String cause, String fix) {
        Element owner = element;
        while (!(owner instanceof TypeElement)) {
            owner = Compilation.ownerOf(owner);
        }
        boolean own = owner.equals(request.origin());
        mistakes.add(new Mistake(own ? element : request.origin(), own ? cause : "in " + owner + ", " + cause, fix));
    }
}
