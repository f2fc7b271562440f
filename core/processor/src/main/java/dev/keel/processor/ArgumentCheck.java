package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.keel.reflect.Range;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Writes the condition under which a method's arguments can be passed as they are, with no conversion. */
final class ArgumentCheck {
    private ArgumentCheck() {}

    static CodeBlock of(TypeModel.Operation method, Compilation compilation) {
        List<CodeBlock> conditions = new ArrayList<>();
        conditions.add(
                CodeBlock.of("arguments.length == $L", method.parameters().size()));
        for (TypeModel.Value parameter : method.parameters()) {
            if (!isPlain(parameter.type())) {
                return CodeBlock.of("false");
            }
            int position = conditions.size() - 1;
            TypeName boxed = compilation.erased(parameter.type()).box();
            conditions.add(CodeBlock.of(
                    "arguments[$L] instanceof $T$L", position, boxed, rangeOf(parameter, boxed, position)));
        }
        return CodeBlock.join(conditions, " && ");
    }

    /** What a container or a holder has inside must be looked at too. */
    private static boolean isPlain(TypeMirror type) {
        return type.getKind().isPrimitive()
                || (type instanceof DeclaredType declared
                        && declared.getTypeArguments().isEmpty());
    }

    /** Even with no range, a real number must be finite. */
    private static CodeBlock rangeOf(TypeModel.Value parameter, TypeName boxed, int position) {
        Range range = parameter.element().getAnnotation(Range.class);
        if (range == null && !boxed.equals(TypeName.FLOAT.box()) && !boxed.equals(TypeName.DOUBLE.box())) {
            return CodeBlock.of("");
        }
        CodeBlock lowest = finite(range == null ? Double.NEGATIVE_INFINITY : range.min());
        CodeBlock highest = finite(range == null ? Double.POSITIVE_INFINITY : range.max());
        return CodeBlock.of(" && within(($T) arguments[$L], $L, $L)", boxed, position, lowest, highest);
    }

    private static CodeBlock finite(double bound) {
        return Double.isFinite(bound)
                ? CodeBlock.of("$L", Double.toString(bound))
                : CodeBlock.of("$L$T.MAX_VALUE", bound < 0 ? "-" : "", Double.class);
    }
}
