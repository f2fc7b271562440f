package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import dev.keel.reflect.FormerName;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.State;
import java.util.List;
import java.util.function.BiConsumer;
import javax.lang.model.element.Element;

/** Turns the annotations on an element into the expression for its {@link Metadata}. */
final class MetadataReader {
    private MetadataReader() {}

    /** The last argument takes the cause and the fix of each mistake. */
    static CodeBlock expression(Element element, boolean isNumber, BiConsumer<String, String> refuse) {
        CodeBlock.Builder code = CodeBlock.builder().add("$T.NONE", Metadata.class);
        if (element.getAnnotation(State.class) != null) {
            code.add(".withState()");
        }
        if (element.getAnnotation(ReadOnly.class) != null) {
            code.add(".withReadOnly()");
        }
        Range range = element.getAnnotation(Range.class);
        if (range != null) {
            if (!isNumber) {
                refuse.accept("@Range is for numbers, and '" + element.getSimpleName() + "' is none", "remove it");
            } else if (Double.isNaN(range.min()) || Double.isNaN(range.max()) || range.min() > range.max()) {
                refuse.accept("no number is in this @Range", "make min at most max");
            }
            code.add(".withRange($L, $L)", literal(range.min()), literal(range.max()));
        }
        List<String> formerNames = formerNames(element);
        if (!formerNames.isEmpty()) {
            if (!formerNames.stream().allMatch(name -> name.matches("\\S+"))) {
                refuse.accept("a former name is empty or has a space", "write it as files had it");
            }
            code.add(
                    ".withFormerNames($L)",
                    formerNames.stream().map(name -> CodeBlock.of("$S", name)).collect(CodeBlock.joining(", ")));
        }
        return code.build();
    }

    static List<String> formerNames(Element element) {
        FormerName former = element.getAnnotation(FormerName.class);
        return former == null ? List.of() : List.of(former.value());
    }

    private static CodeBlock literal(double value) {
        return Double.isInfinite(value)
                ? CodeBlock.of("$T.$L_INFINITY", Double.class, value < 0 ? "NEGATIVE" : "POSITIVE")
                : CodeBlock.of("$L", Double.toString(value));
    }
}
