package dev.keel.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.keel.reflect.Descriptor;
import java.util.function.Function;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Checks a {@link Leaf} parser, and writes the class by whose name any later compilation finds it. */
final class LeafWriter {
    private LeafWriter() {}

    static ClassName holderOf(TypeElement leaf, Compilation compilation) {
        return Compilation.topLevelClass(Descriptor.leafNameFor(compilation.binaryName(leaf)));
    }

    static void write(ExecutableElement parser, Compilation compilation) {
        TypeElement leaf = Compilation.elementOf(parser.getReturnType()).orElse(null);
        boolean takesText = parser.getParameters().size() == 1
                && Compilation.isClass(parser.getParameters().get(0).asType(), String.class);
        if (leaf == null || !takesText || !parser.getModifiers().contains(Modifier.STATIC)) {
            compilation.report(new Mistake(
                    parser,
                    "a @Leaf method turns text into an object",
                    "declare it as: static T " + parser.getSimpleName() + "(String text)"));
        } else if (!compilation.leaves().add(leaf.getQualifiedName().toString())) {
            compilation.report(new Mistake(parser, leaf + " has a @Leaf method already", "keep one of them"));
        } else {
            ClassName holder = holderOf(leaf, compilation);
            TypeElement owner = (TypeElement) Compilation.ownerOf(parser);
            FieldSpec field = FieldSpec.builder(
                            com.palantir.javapoet.ParameterizedTypeName.get(Function.class, String.class, Object.class),
                            "PARSER",
                            Modifier.PUBLIC,
                            Modifier.STATIC,
                            Modifier.FINAL)
                    .initializer(
                            "$T.parser($T.class, $S, $S)",
                            Descriptor.class,
                            holder,
                            compilation.binaryName(owner),
                            parser.getSimpleName())
                    .build();
            compilation.write(
                    holder,
                    TypeSpec.classBuilder(holder)
                            .addJavadoc(
                                    "Parses {@code $L}. Written by Keel's processor; edits are lost.\n",
                                    leaf.getQualifiedName())
                            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                            .addOriginatingElement(owner)
                            .addField(field)
                            .addMethod(MethodSpec.constructorBuilder()
                                    .addModifiers(Modifier.PRIVATE)
                                    .build())
                            .build());
        }
    }
}
