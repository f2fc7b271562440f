package dev.keel.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.keel.reflect.Descriptor;
import dev.keel.reflect.Event;
import dev.keel.reflect.Parameter;
import dev.keel.reflect.TypeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** Writes the source of one descriptor. */
final class DescriptorWriter {
    private final TypeModel model;
    private final Request request;
    private final Compilation compilation;
    private final MemberAccess access;
    private final List<MethodSpec> methods = new ArrayList<>();

    DescriptorWriter(TypeModel model, Compilation compilation) {
        this.model = model;
        this.request = model.request();
        this.compilation = compilation;
        this.access = new MemberAccess(request, compilation);
    }

    void write() {
        addDescribe();
        model.constructor().ifPresent(this::addConstruct);
        addProperties();
        addInvoke();
        ClassName name = request.descriptor(compilation);
        // Erased casts are what a descriptor is for, and the user's own declarations have had their warnings.
        CodeBlock suppressed = Stream.of(
                        "auxiliaryclass",
                        "cast",
                        "deprecation",
                        "overrides",
                        "rawtypes",
                        "removal",
                        "serial",
                        "unchecked")
                .map(lint -> CodeBlock.of("$S", lint))
                .collect(CodeBlock.joining(", ", "{", "}"));
        TypeSpec descriptor = TypeSpec.classBuilder(name)
                .addJavadoc(
                        "Describes {@code $L}. Written by Keel's processor; edits are lost.\n", request.qualifiedName())
                .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", suppressed)
                        .build())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(Descriptor.class)
                .addOriginatingElement(request.cause())
                .addFields(access.handles())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .build())
                .addMethods(methods)
                .addTypes(model.events().isEmpty() ? List.of() : List.of(EventWriter.subclass(model, compilation)))
                .build();
        compilation.write(name, descriptor);
    }

    private void addDescribe() {
        MethodSpec.Builder describe = MethodSpec.methodBuilder("describe")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .addParameter(TypeBuilder.class, "type")
                .addStatement("type.name($S, $L)", request.name(), model.metadata());
        if (request.component()) {
            describe.addStatement("type.component()");
        }
        model.constructor().ifPresent(constructor -> describe.addStatement("type.creatable()"));
        if (request.tuple()) {
            describe.addStatement("type.tuple($L)", request.optionalTail());
        }
        model.supertypes()
                .forEach(supertype -> describe.addStatement("type.supertype($T.class)", ClassName.get(supertype)));
        model.constants()
                .forEach(constant -> describe.addStatement(
                        "type.constant($T.$L, $L)",
                        ClassName.get(request.type()),
                        constant.name(),
                        constant.metadata()));
        for (TypeModel.Value property : model.properties()) {
            String kind = property.isComputed() ? "computed" : property.setter().isPresent() ? "pair" : "field";
            describe.addStatement("type.$L($L)", kind, declaration(property));
        }
        model.methods().forEach(method -> describe.addStatement(declaration(method)));
        methods.add(describe.build());
    }

    private static CodeBlock declaration(TypeModel.Operation method) {
        ExecutableElement element = method.element();
        String kind = element.getAnnotation(Event.class) != null
                ? "event"
                : element.getModifiers().contains(Modifier.STATIC) ? "staticMethod" : "method";
        CodeBlock.Builder call = CodeBlock.builder()
                .add("type.$L($S, $L, $L", kind, element.getSimpleName(), method.result(), method.metadata());
        for (TypeModel.Value parameter : method.parameters()) {
            call.add(
                    ",\nnew $T($L, $T.$L)",
                    Parameter.class,
                    declaration(parameter),
                    Parameter.Direction.class,
                    MethodReader.directionOf(parameter.type()));
        }
        return call.add(")").build();
    }

    private static CodeBlock declaration(TypeModel.Value value) {
        return CodeBlock.of("$S, $L, $L", value.name(), value.valueType(), value.metadata());
    }

    private void addConstruct(ExecutableElement constructor) {
        CodeBlock call = !model.events().isEmpty()
                ? CodeBlock.of("new $L()", EventWriter.SUBCLASS)
                : access.call(
                        constructor,
                        constructor.getParameters().stream()
                                .map(Element::asType)
                                .toList());
        if (!model.isRecord()) {
            MethodSpec.Builder create = MethodSpec.methodBuilder("create")
                    .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                    .returns(Object.class);
            if (model.events().isEmpty()
                    && access.isNameable(constructor)
                    && constructor.getThrownTypes().isEmpty()) {
                create.addStatement("return $L", call);
            } else {
                create.beginControlFlow("try")
                        .addStatement("return $L", call)
                        .nextControlFlow("catch ($T thrown)", Throwable.class)
                        .addStatement("throw unchecked(thrown)")
                        .endControlFlow();
            }
            methods.add(create.build());
        }
        methods.add(override("construct", Object.class)
                .addParameter(Object[].class, "arguments")
                .addStatement("return $L", model.isRecord() ? call : "create()")
                .build());
    }

    private void addProperties() {
        addGetter("get", Object.class, property -> true);
        if (model.isRecord()) {
            return;
        }
        addSetter("set", Object.class, property -> true);
        Predicate<TypeModel.Value> whole = kindIn(TypeKind.BYTE, TypeKind.SHORT, TypeKind.INT, TypeKind.LONG);
        Predicate<TypeModel.Value> number = whole.or(kindIn(TypeKind.FLOAT, TypeKind.DOUBLE));
        addGetter("getDouble", double.class, number);
        addSetter("setDouble", double.class, number);
        addGetter("getLong", long.class, whole);
        addSetter("setLong", long.class, whole);
    }

    private static Predicate<TypeModel.Value> kindIn(TypeKind... kinds) {
        return property -> List.of(kinds).contains(property.type().getKind());
    }

    private void addGetter(String name, Class<?> result, Predicate<TypeModel.Value> applies) {
        addSwitch(
                bySlot(name, result),
                model.properties(),
                applies,
                property -> CodeBlock.of("return $L;", access.read(property)));
    }

    private void addSetter(String name, Class<?> value, Predicate<TypeModel.Value> applies) {
        addSwitch(
                bySlot(name, void.class).addParameter(value, "value"),
                model.properties(),
                applies.and(property -> !property.isComputed()),
                property -> CodeBlock.of("$L; return;", access.write(property, access.cast(property.type(), "value"))));
    }

    private void addInvoke() {
        addSwitch(
                bySlot("invoke", Object.class)
                        .addParameter(Object[].class, "arguments")
                        .addParameter(boolean.class, "accepted"),
                model.methods(),
                method -> true,
                method -> {
                    CodeBlock call = access.call(
                            method.element(),
                            method.parameters().stream()
                                    .map(TypeModel.Value::type)
                                    .toList());
                    boolean returnsNothing = method.element().getReturnType().getKind() == TypeKind.VOID;
                    return CodeBlock.builder()
                            .add(
                                    "\n$>if (!accepted && !($L)) return NOT_PLAIN;\n",
                                    ArgumentCheck.of(method, compilation))
                            .add(returnsNothing ? "$L; return null;$<" : "return $L;$<", call)
                            .build();
                });
    }

    private <M> void addSwitch(
            MethodSpec.Builder method, List<M> members, Predicate<M> applies, Function<M, CodeBlock> body) {
        if (members.stream().noneMatch(applies)) {
            return;
        }
        method.beginControlFlow("switch (slot)");
        for (int slot = 0; slot < members.size(); slot++) {
            if (applies.test(members.get(slot))) {
                method.addCode("case $L: $L\n", slot, body.apply(members.get(slot)));
            }
        }
        methods.add(method.addStatement("default: throw undeclared()")
                .endControlFlow()
                .build());
    }

    private static MethodSpec.Builder bySlot(String name, Class<?> result) {
        return override(name, result).addParameter(Object.class, "target").addParameter(int.class, "slot");
    }

    private static MethodSpec.Builder override(String name, Class<?> result) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(result)
                .addException(Throwable.class);
    }
}
