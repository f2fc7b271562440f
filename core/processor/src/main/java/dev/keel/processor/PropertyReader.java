package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import dev.keel.reflect.Expose;
import dev.keel.reflect.ReadOnly;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the properties that a descriptor declares: fields, and getters with or without setters. */
final class PropertyReader {
    private static final Pattern GETTER = Pattern.compile("(?:get|is)(\\p{Lu}.*)");

    private final Reading reading;
    private final Lineage lineage;
    private final boolean isRecord;
    private final Set<String> inherited = new HashSet<>();
    private final Map<String, TypeModel.Value> properties = new LinkedHashMap<>();

    PropertyReader(Reading reading, Lineage lineage) {
        this.reading = reading;
        this.lineage = lineage;
        this.isRecord = reading.type.getKind() == ElementKind.RECORD;
        lineage.inheritedFields()
                .forEach(field -> inherited.add(field.getSimpleName().toString()));
    }

    List<TypeModel.Value> read() {
        if (reading.type.getKind() == ElementKind.ENUM) {
            return List.of();
        }
        for (TypeElement owner : lineage.owners()) {
            List<ExecutableElement> methods = ElementFilter.methodsIn(owner.getEnclosedElements());
            Map<String, Pair> pairs = pairsIn(methods);
            for (VariableElement field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
                Pair pair = isRecord ? null : pairs.remove(field.getSimpleName().toString());
                if (pair != null && pair.isMarked()) {
                    readPair(pair, List.of(field));
                } else {
                    readField(field);
                }
            }
            pairs.values().stream()
                    .filter(pair ->
                            pair.isMarked() || reading.request.fields().names().contains(pair.name()))
                    .filter(pair -> !properties.containsKey(pair.name()))
                    .forEach(pair -> readPair(pair, List.of()));
        }
        checkFormerNames();
        List<TypeModel.Value> ordered = new ArrayList<>(properties.values());
        if (!isRecord) {
            ordered.sort(Comparator.comparingInt(
                    property -> reading.request.fields().names().indexOf(property.name())));
        }
        return ordered;
    }

    private void readField(VariableElement field) {
        String name = field.getSimpleName().toString();
        if (field.getModifiers().contains(Modifier.STATIC)
                || field.getModifiers().contains(Modifier.TRANSIENT)) {
            if (field.getAnnotation(Expose.class) != null) {
                reading.refuse(
                        field,
                        "'" + name + "' is not part of a value, so it is no property",
                        "remove @Expose, or 'static' and 'transient'");
            }
            return;
        }
        boolean taken = reading.request.fields().takes(field);
        if (field.getConstantValue() != null && (taken || reading.request.component())) {
            reading.refuse(
                    field,
                    "javac copies the constant '" + name
                            + "' into the code that reads it, so a stored value would be ignored",
                    "remove 'final', or add 'static'");
        } else if (taken) {
            if (inherited.contains(name) || properties.containsKey(name)) {
                reading.refuse(field, "a base class has a field '" + name + "' too", "rename one, or mark one @Hidden");
            }
            add(
                    name,
                    field,
                    Optional.empty(),
                    reading.typeOf(field),
                    List.of(field),
                    "mark the field @Hidden or transient");
        } else if (isRecord) {
            reading.refuse(
                    field,
                    "a record is built from all its components, '" + name + "' too",
                    "reflect it, or use a class");
        } else if (field.getAnnotation(Expose.class) != null) {
            reading.refuse(
                    field,
                    "'" + name + "' is marked @Expose, but @Hidden or fields = NONE keeps it out",
                    "remove one of them");
        }
    }

    private record Pair(String name, ExecutableElement getter, Optional<ExecutableElement> setter) {
        boolean isMarked() {
            return setter.isPresent()
                    ? getter.getAnnotation(Expose.class) != null || setter.get().getAnnotation(Expose.class) != null
                    : getter.getAnnotation(Expose.class) != null && getter.getAnnotation(ReadOnly.class) != null;
        }
    }

    private Map<String, Pair> pairsIn(List<ExecutableElement> methods) {
        Map<String, Pair> pairs = new LinkedHashMap<>();
        for (ExecutableElement getter : methods) {
            Matcher named = GETTER.matcher(getter.getSimpleName());
            if (named.matches()
                    && isInstanceMethod(getter, 0)
                    && getter.getReturnType().getKind() != TypeKind.VOID) {
                String stem = named.group(1);
                Optional<ExecutableElement> setter = methods.stream()
                        .filter(method -> !isRecord
                                && method.getSimpleName().contentEquals("set" + stem)
                                && isInstanceMethod(method, 1))
                        .filter(method -> reading.compilation
                                .types()
                                .isSameType(method.getParameters().get(0).asType(), getter.getReturnType()))
                        .findFirst();
                // As JavaBeans has it: getURL is URL, and getSpeed is speed.
                boolean acronym = stem.length() > 1 && Character.isUpperCase(stem.charAt(1));
                String name = acronym ? stem : Character.toLowerCase(stem.charAt(0)) + stem.substring(1);
                pairs.put(name, new Pair(name, getter, setter));
            }
        }
        return pairs;
    }

    private static boolean isInstanceMethod(ExecutableElement method, int parameters) {
        return method.getParameters().size() == parameters
                && !method.getModifiers().contains(Modifier.STATIC);
    }

    private void readPair(Pair pair, List<VariableElement> backingField) {
        List<Element> declarations = new ArrayList<>(List.of(pair.getter()));
        pair.setter().ifPresent(declarations::add);
        declarations.addAll(backingField);
        TypeMirror type = ((ExecutableType) reading.typeOf(pair.getter())).getReturnType();
        add(pair.name(), pair.getter(), pair.setter(), type, declarations, "remove @Expose");
    }

    private void add(
            String name,
            Element element,
            Optional<ExecutableElement> setter,
            TypeMirror type,
            List<? extends Element> declarations,
            String wayOut) {
        CodeBlock metadata = reading.metadata(declarations, type);
        reading.valueType(element, type, wayOut)
                .ifPresent(valueType ->
                        properties.put(name, new TypeModel.Value(name, element, setter, type, valueType, metadata)));
    }

    private void checkFormerNames() {
        Set<String> taken = new HashSet<>(inherited);
        taken.addAll(properties.keySet());
        for (TypeModel.Value property : properties.values()) {
            for (String former : MetadataReader.formerNames(property.element())) {
                if (!taken.add(former)) {
                    reading.refuse(
                            property.element(),
                            "the former name '" + former + "' already means a property",
                            "remove it, or rename that property");
                }
            }
        }
    }
}
