package dev.keel.reflect;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One {@link Step} of an {@link Accessor}, resolved against the type of what it steps into. */
sealed interface Link {
    ValueType valueType();

    @Nullable
    Object get(Object container);

    /** Stores a value and returns the container, or a new one if it cannot change. */
    Object with(Object container, @Nullable Object value);

    /** Throws {@link PathException} if the step leads nowhere in a value of this type. */
    static Link resolve(ValueType container, Step step) {
        Kind kind = container.kind();
        if (step instanceof Step.Index index && (kind == Kind.LIST || kind == Kind.ARRAY)) {
            return new Element(container, index.index());
        } else if (step instanceof Step.Index index && kind == Kind.MAP) {
            return new Entry(container, requireNonNull(container.key().convert(index.index())));
        } else if (step instanceof Step.Key key && kind == Kind.MAP) {
            return new Entry(container, requireNonNull(container.key().convert(key.key())));
        }
        String fix = switch (kind) {
            case LIST, ARRAY -> "pick an element, as in [0]";
            case MAP -> "pick a value, as in [\"key\"]";
            default -> "";
        };
        throw new PathException(
                Problem.error("this is " + container + ", which has no " + step).withFix(fix));
    }

    static Link resolve(Type<?> container, Step step) {
        if (!(step instanceof Step.Member member)) {
            throw new PathException("this is " + container + ", which has no " + step);
        }
        Optional<Property> property = container.findProperty(member.name());
        if (property.isPresent()) {
            return new Field(property.get());
        }
        List<Method> overloads = container.methods(member.name());
        if (overloads.isEmpty()) {
            Stream<String> names = Stream.concat(
                    container.properties().stream().map(Property::name),
                    container.methods().stream().map(Method::name));
            throw container.noMember(container.methods().isEmpty() ? "property" : "member", member.name(), names);
        }
        return new Call(overloads);
    }

    record Field(Property property) implements Link {
        @Override
        public ValueType valueType() {
            return property.valueType();
        }

        @Override
        public @Nullable Object get(Object container) {
            return property.get(container);
        }

        @Override
        public Object with(Object container, @Nullable Object value) {
            return property.with(container, value);
        }
    }

    record Element(ValueType type, long index) implements Link {
        @Override
        public ValueType valueType() {
            return type.element();
        }

        @Override
        public @Nullable Object get(Object container) {
            int at = checked(container);
            return type.kind() == Kind.ARRAY
                    ? Array.get(container, at)
                    : type.elementsOf(container).get(at);
        }

        @Override
        @SuppressWarnings("unchecked") // The value was converted to the element type.
        public Object with(Object container, @Nullable Object value) {
            int at = checked(container);
            if (type.kind() == Kind.ARRAY) {
                Array.set(container, at, value);
                return container;
            }
            // Any other list may be immutable, or shared by every default value.
            var list = (List<@Nullable Object>)
                    (container instanceof ArrayList<?> ? container : type.containerOf(type.elementsOf(container)));
            list.set(at, value);
            return list;
        }

        private int checked(Object container) {
            int size = container instanceof Collection<?> list ? list.size() : Array.getLength(container);
            if (index < 0 || index >= size) {
                throw new PathException("there is no element " + index + " in a list of " + size);
            }
            return (int) index;
        }
    }

    record Entry(ValueType type, Object key) implements Link {
        @Override
        public ValueType valueType() {
            return type.element();
        }

        @Override
        public @Nullable Object get(Object container) {
            Map<?, ?> map = (Map<?, ?>) container;
            if (!map.containsKey(key)) {
                List<String> keys = map.keySet().stream().map(String::valueOf).toList();
                throw new PathException(Problem.error("there is no key " + Conversions.show(key))
                        .withFix(Names.suggest(key.toString(), keys)));
            }
            return map.get(key);
        }

        @Override
        @SuppressWarnings("unchecked") // The key and the value were converted to the map's types.
        public Object with(Object container, @Nullable Object value) {
            var map = (Map<Object, @Nullable Object>)
                    (container instanceof HashMap<?, ?> ? container : new LinkedHashMap<>((Map<?, ?>) container));
            map.put(key, value);
            return map;
        }
    }

    record Call(List<Method> overloads) implements Link {
        @Override
        public ValueType valueType() {
            throw notAValue();
        }

        @Override
        public Object get(Object container) {
            throw notAValue();
        }

        @Override
        public Object with(Object container, @Nullable Object value) {
            throw notAValue();
        }

        private PathException notAValue() {
            return new PathException(overloads.get(0) + " is a method, not a property");
        }
    }
}
