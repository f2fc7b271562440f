package dev.keel.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Values;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** JSON text to {@link Node}s and back. Comments and trailing commas are accepted. */
public final class Json {
    /** Reading a whole number takes time that grows with the square of its digits. */
    static final int MOST_DIGITS = 1000;

    // Every bound is given, since an embedding program can change Jackson's defaults for the whole JVM.
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            // Keys whose hashes collide are valid. Jackson then stops sharing their strings.
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Values.MAX_DEPTH)
                    .maxNumberLength(MOST_DIGITS)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final int WORTH_A_THREAD = 1 << 19;

    private Json() {}

    /**
     * Reads one value.
     *
     * @param file what locations call the text
     * @throws ProblemException with line, column and cause, if the text is not JSON or repeats a key
     */
    public static Node parse(String text, String file) {
        return Heap.reading(file, () -> JsonTreeReader.read(text, file));
    }

    /**
     * Reads an object with one long list, whose elements are handed over as they are read and are not kept. That
     * happens on the calling thread, though another may parse a large text.
     *
     * @param listKey a key of the outermost object; the result has an empty list there
     */
    public static Node parse(String text, String file, String listKey, Consumer<Node> elements) {
        return Heap.reading(
                file,
                () -> text.length() >= WORTH_A_THREAD && Runtime.getRuntime().availableProcessors() > 1
                        ? ReadAhead.run(taker -> JsonTreeReader.read(text, file, listKey, taker), elements)
                        : JsonTreeReader.read(text, file, listKey, elements));
    }

    /** On one line, without spaces. */
    public static String compact(Node node) {
        return write(node, null);
    }

    /** Indented, with one key a line. */
    public static String pretty(Node node) {
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return write(
                node,
                new DefaultPrettyPrinter(separators)
                        .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                        .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance));
    }

    private static String write(Node node, @Nullable DefaultPrettyPrinter printer) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text).setPrettyPrinter(printer)) {
            emit(node, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void emit(Node node, JsonGenerator out) throws IOException {
        if (node instanceof Node.Mapping mapping) {
            out.writeStartObject();
            for (Node.Entry entry : mapping.entries()) {
                out.writeFieldName(entry.key());
                emit(entry.value(), out);
            }
            out.writeEndObject();
        } else if (node instanceof Node.Sequence sequence) {
            out.writeStartArray();
            for (Node element : sequence.elements()) {
                emit(element, out);
            }
            out.writeEndArray();
        } else if (node instanceof Node.Text text) {
            out.writeString(text.value());
        } else if (node instanceof Node.Numeral numeral) {
            out.writeNumber(numeral.spelling());
        } else if (node instanceof Node.Bool bool) {
            out.writeBoolean(bool.value());
        } else {
            out.writeNull();
        }
    }
}
