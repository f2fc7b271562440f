package dev.keel.faults.fuzz;

import dev.keel.data.References;
import dev.keel.data.TextForm;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A value as a person types it, read as each kind. What is read must come back the same from its own text. */
final class ValueHarness implements Harness {
    private final TextForm form = new TextForm(TypeRegistry.load(getClass().getClassLoader()), References.NONE);
    private final Type<Everything> all = Type.of(Everything.class);
    private final List<ValueType> types = Stream.concat(
                    Stream.of(all.valueType()), all.properties().stream().map(Property::valueType))
            .toList();

    @Override
    public List<String> seeds() {
        return all.properties().stream()
                .map(property -> form.write(property.get(all.defaultValue()), property.valueType()))
                .toList();
    }

    @Override
    public void read(String input) throws IOException {
        for (ValueType type : types) {
            Judge.attempt(() -> requireRoundTrip(form.read(Latin1.text(input), type), type), Judge::inText);
        }
    }

    private void requireRoundTrip(Object value, ValueType type) {
        String text = form.write(value, type);
        try {
            if (!Values.equal(value, form.read(text, type), type)) {
                throw new AssertionError("another value comes back from " + text + " as " + type);
            }
        } catch (ProblemException e) {
            throw new AssertionError("its own text is refused: " + text, e);
        }
    }
}
