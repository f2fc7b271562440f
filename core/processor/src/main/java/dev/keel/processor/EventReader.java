package dev.keel.processor;

import dev.keel.reflect.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Finds a type's {@link Event}s, its own and those it inherits, and checks that a subclass can override them. */
final class EventReader {
    private final Reading reading;
    private final TypeElement type;
    private final Elements elements;
    private final List<ExecutableElement> declared = new ArrayList<>();

    EventReader(Reading reading) {
        this.reading = reading;
        this.type = reading.type;
        this.elements = reading.compilation.elements();
        collect(type, new HashSet<>());
    }

    private void collect(TypeElement owner, Set<TypeElement> seen) {
        if (seen.add(owner) && !reading.compilation.packageOf(owner).startsWith("java.")) {
            ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                    .filter(method -> method.getAnnotation(Event.class) != null)
                    .forEach(declared::add);
            Stream.concat(Stream.of(owner.getSuperclass()), owner.getInterfaces().stream())
                    .flatMap(parent -> Compilation.elementOf(parent).stream())
                    .forEach(parent -> collect(parent, seen));
        }
    }

    /** Whether an abstract class lacks nothing but the bodies of events, which the generated subclass gives it. */
    boolean areAllThatIsAbstract() {
        if (declared.isEmpty() || type.getModifiers().contains(Modifier.SEALED)) {
            return false;
        }
        List<ExecutableElement> bodies = bodies();
        List<ExecutableElement> missing = methods().stream()
                .map(this::bodyOf)
                .filter(EventReader::isAbstract)
                .toList();
        return !missing.isEmpty() && bodies.containsAll(missing);
    }

    /** The methods for the generated subclass to override; none if there can be no such subclass. */
    List<ExecutableElement> overridable(Optional<ExecutableElement> constructor) {
        List<ExecutableElement> own = declared.stream()
                .filter(event -> Compilation.ownerOf(event).equals(type))
                .toList();
        own.forEach(this::check);
        boolean closed = !Collections.disjoint(type.getModifiers(), Set.of(Modifier.FINAL, Modifier.SEALED))
                || reading.request.component();
        if (declared.isEmpty() || closed || constructor.isEmpty() || reading.request.foreign()) {
            return List.of();
        }
        if (constructor.get().getModifiers().contains(Modifier.PRIVATE)) {
            reading.refuse(
                    constructor.get(),
                    "Keel extends a class that has events, which this private constructor forbids",
                    "remove 'private'");
        }
        for (ExecutableElement body : bodies()) {
            boolean inherited = !Collections.disjoint(body.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.PROTECTED));
            if (!inherited && !reading.compilation.packageOf(body).equals(reading.descriptorPackage)) {
                reading.refuse(
                        body,
                        "the event '" + body.getSimpleName() + "' cannot be overridden from this package",
                        "make it protected");
            }
        }
        return bodies().stream()
                .filter(body -> !body.getModifiers().contains(Modifier.FINAL))
                .toList();
    }

    private void check(ExecutableElement event) {
        String name = event.getSimpleName().toString();
        if (!Collections.disjoint(event.getModifiers(), Set.of(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL))) {
            reading.refuse(
                    event, "the event '" + name + "' cannot be overridden", "remove 'private', 'static' and 'final'");
        } else if (reading.request.component()) {
            reading.refuse(
                    event,
                    "a component is a value, with no identity for a script to attach to",
                    "move the event to a behaviour, or use a Signal");
        } else if (type.getKind() != ElementKind.INTERFACE
                && (type.getKind() != ElementKind.CLASS
                        || !Collections.disjoint(type.getModifiers(), Set.of(Modifier.FINAL, Modifier.SEALED)))) {
            reading.refuse(
                    event,
                    "Keel extends a class that has events, and " + type.getSimpleName() + " cannot be extended",
                    "make it a class that is neither final nor sealed");
        } else if (bodies().stream()
                        .filter(body -> body.getSimpleName().contentEquals(name))
                        .count()
                > 1) {
            reading.refuse(
                    event, "a script knows an event by its name alone, and two are named '" + name + "'", "rename one");
        }
    }

    private List<ExecutableElement> bodies() {
        return declared.stream().map(this::bodyOf).distinct().toList();
    }

    private List<ExecutableElement> methods() {
        return ElementFilter.methodsIn(elements.getAllMembers(type));
    }

    /** What a call of the method runs in this type. */
    private ExecutableElement bodyOf(ExecutableElement method) {
        ExecutableElement body = method;
        for (ExecutableElement other : methods()) {
            if (elements.overrides(other, body, type)
                    && !(isAbstract(other) && !isAbstract(body) && isInInterface(other) && !isInInterface(body))) {
                body = other;
            }
        }
        return body;
    }

    private static boolean isInInterface(ExecutableElement method) {
        return Compilation.ownerOf(method).getKind() == ElementKind.INTERFACE;
    }

    static boolean isAbstract(ExecutableElement method) {
        return method.getModifiers().contains(Modifier.ABSTRACT);
    }
}
