package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import dev.keel.reflect.Category;
import dev.keel.reflect.FormerName;
import dev.keel.reflect.Label;
import dev.keel.reflect.Meta;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.State;
import dev.keel.reflect.Unit;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;

/** Turns the annotations and Javadoc of one thing into the expression for its {@link Metadata}. */
final class MetadataReader {
    private final Reading reading;
    private final List<? extends Element> declarations;
    private final Element first;
    private final CodeBlock.Builder code = CodeBlock.builder().add("$T.NONE", Metadata.class);

    MetadataReader(Reading reading, List<? extends Element> declarations) {
        this.reading = reading;
        this.declarations = declarations;
        this.first = declarations.get(0);
    }

    CodeBlock expression(boolean isNumber) {
        find(State.class).ifPresent(state -> code.add(".withState()"));
        find(ReadOnly.class).ifPresent(readOnly -> code.add(".withReadOnly()"));
        find(Range.class).ifPresent(range -> addRange(range, isNumber));
        find(FormerName.class).ifPresent(this::addFormerNames);
        if (reading.compilation.keepsEditorMetadata()) {
            declarations.stream()
                    .flatMap(declaration -> Tooltips.of(declaration, reading.compilation.elements()).stream())
                    .findFirst()
                    .ifPresent(tooltip -> addText(Metadata.TOOLTIP, tooltip));
            find(Label.class).ifPresent(label -> addText(Metadata.LABEL, label.value()));
            find(Category.class).ifPresent(category -> addText(Metadata.CATEGORY, category.value()));
            find(Unit.class).ifPresent(unit -> addText(Metadata.UNIT, unit.value()));
        }
        declarations.stream()
                .flatMap(declaration -> Stream.of(declaration.getAnnotationsByType(Meta.class)))
                .forEach(meta -> addText(meta.key(), meta.value()));
        return code.build();
    }

    static List<String> formerNames(Element element) {
        FormerName former = element.getAnnotation(FormerName.class);
        return former == null ? List.of() : List.of(former.value());
    }

    private <A extends Annotation> Optional<A> find(Class<A> annotation) {
        for (Element declaration : declarations) {
            A found = declaration.getAnnotation(annotation);
            if (found != null) {
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    private void addRange(Range range, boolean isNumber) {
        if (!isNumber) {
            reading.refuse(first, "@Range is for numbers, and '" + first.getSimpleName() + "' is none", "remove it");
        } else if (Double.isNaN(range.min()) || Double.isNaN(range.max()) || range.min() > range.max()) {
            reading.refuse(first, "no number is in this @Range", "make min at most max");
        }
        code.add(".withRange($L, $L)", literal(range.min()), literal(range.max()));
    }

    private void addFormerNames(FormerName former) {
        if (!Stream.of(former.value()).allMatch(name -> name.matches("\\S+"))) {
            reading.refuse(first, "a former name is empty or has a space", "write it as files had it");
        }
        code.add(
                ".withFormerNames($L)",
                Stream.of(former.value()).map(this::literal).collect(CodeBlock.joining(", ")));
    }

    private void addText(String key, String value) {
        code.add(".with($L, $L)", literal(key), literal(value));
    }

    /** javac's own escapes, which are ASCII: the text then survives a build whose encoding lacks its letters. */
    private CodeBlock literal(String text) {
        return CodeBlock.of("$L", reading.compilation.elements().getConstantExpression(text));
    }

    private static CodeBlock literal(double value) {
        return Double.isInfinite(value)
                ? CodeBlock.of("$T.$L_INFINITY", Double.class, value < 0 ? "NEGATIVE" : "POSITIVE")
                : CodeBlock.of("$L", Double.toString(value));
    }
}
