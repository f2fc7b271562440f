package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.keel.reflect.EventHandler;
import dev.keel.reflect.Overrides;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes the subclass through which a plain Java call of an {@link Event} reaches a script. */
final class EventWriter {
    static final String SUBCLASS = "WithEvents";

    private EventWriter() {}

    static TypeSpec subclass(TypeModel model, Compilation compilation) {
        TypeElement type = model.request().type();
        TypeSpec.Builder subclass = TypeSpec.classBuilder(SUBCLASS)
                .addModifiers(Modifier.STATIC, Modifier.FINAL)
                .superclass(compilation.erased(type.asType()))
                .addSuperinterface(Overrides.Holder.class)
                .addField(FieldSpec.builder(Overrides.class, "overrides", Modifier.PRIVATE, Modifier.FINAL)
                        .initializer("new $T()", Overrides.class)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addException(Throwable.class)
                        .build())
                .addMethod(MethodSpec.methodBuilder("keelOverrides")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PUBLIC)
                        .returns(Overrides.class)
                        .addStatement("return overrides")
                        .build());
        for (ExecutableElement event : model.events()) {
            ExecutableType signature =
                    (ExecutableType) compilation.types().asMemberOf((DeclaredType) type.asType(), event);
            subclass.addMethod(override(event, signature, compilation));
        }
        return subclass.build();
    }

    private static MethodSpec override(ExecutableElement event, ExecutableType signature, Compilation compilation) {
        String name = event.getSimpleName().toString();
        TypeName result = compilation.erased(signature.getReturnType());
        MethodSpec.Builder method = MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(result);
        List<String> arguments = new ArrayList<>();
        for (TypeMirror parameter : signature.getParameterTypes()) {
            arguments.add("argument" + arguments.size());
            method.addParameter(compilation.erased(parameter), arguments.get(arguments.size() - 1));
        }
        signature.getThrownTypes().forEach(thrown -> method.addException(compilation.erased(thrown)));

        boolean isVoid = signature.getReturnType().getKind() == TypeKind.VOID;
        CodeBlock handle = CodeBlock.of(
                "handler.handle($T.asList(new Object[] {$L}))", Arrays.class, String.join(", ", arguments));
        method.addComment("The field is still null while the constructor of the class runs.")
                .addStatement("$T handler = overrides == null ? null : overrides.take($S)", EventHandler.class, name)
                .beginControlFlow("if (handler != null)")
                .addCode(
                        isVoid
                                ? CodeBlock.of("$L;\nreturn;\n", handle)
                                : CodeBlock.of("return ($T) $L;\n", result, handle))
                .endControlFlow();
        if (!EventReader.isAbstract(event)) {
            method.addStatement("$Lsuper.$L($L)", isVoid ? "" : "return ", name, String.join(", ", arguments));
        } else if (!isVoid) {
            TypeKind kind = signature.getReturnType().getKind();
            method.addStatement("return $L", kind == TypeKind.BOOLEAN ? "false" : kind.isPrimitive() ? "0" : "null");
        }
        return method.build();
    }
}
