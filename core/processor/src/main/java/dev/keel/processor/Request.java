package dev.keel.processor;

import com.palantir.javapoet.ClassName;
import dev.keel.reflect.Component;
import dev.keel.reflect.Descriptor;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Hidden;
import dev.keel.reflect.Members;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.ReflectForeign;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.MirroredTypeException;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * One type to reflect, and what its annotation asks.
 *
 * @param origin where its mistakes are shown: itself, or for a foreign class the one that names it
 * @param cause the class whose annotation asked for it, which for a case of a sealed type is that type
 */
record Request(
        TypeElement type,
        TypeElement origin,
        TypeElement cause,
        String name,
        boolean component,
        boolean foreign,
        boolean tuple,
        int optionalTail,
        Selection fields,
        Selection methods) {

    static final Set<Class<? extends Annotation>> ANNOTATIONS =
            Set.of(Reflect.class, Component.class, ReflectForeign.class, ReflectForeign.Several.class);

    /** Which members are wanted: by rule, or for a foreign class by name. */
    record Selection(Members rule, List<String> names) {
        Selection(Members rule) {
            this(rule, List.of());
        }

        boolean takes(Element member) {
            boolean marked = member.getAnnotation(Expose.class) != null
                    || names.contains(member.getSimpleName().toString());
            return member.getAnnotation(Hidden.class) == null
                    && (rule == Members.ALL || (rule == Members.MARKED && marked));
        }
    }

    static Set<TypeElement> annotatedIn(RoundEnvironment round) {
        return ElementFilter.typesIn(round.getElementsAnnotatedWithAny(ANNOTATIONS));
    }

    static boolean isAnnotated(TypeElement type) {
        return type.getAnnotation(Reflect.class) != null || type.getAnnotation(Component.class) != null;
    }

    /** What the annotations on a class ask for: itself, the cases of a sealed one, and foreign classes. */
    static List<Request> allOf(TypeElement origin, Compilation compilation) {
        List<Request> requests = new ArrayList<>();
        if (isAnnotated(origin)) {
            addWithCases(origin, origin, requests);
        }
        for (ReflectForeign foreign : origin.getAnnotationsByType(ReflectForeign.class)) {
            Optional<TypeElement> named = Compilation.elementOf(classOf(foreign));
            if (named.isEmpty()) {
                compilation.report(new Mistake(origin, "@ReflectForeign names no class", "name a class or record"));
                continue;
            }
            requests.add(new Request(
                    named.get(),
                    origin,
                    origin,
                    nameOr(foreign.name(), named.get()),
                    false,
                    true,
                    foreign.tuple(),
                    foreign.optionalTail(),
                    new Selection(
                            foreign.fields().length == 0 ? Members.ALL : Members.MARKED, List.of(foreign.fields())),
                    new Selection(Members.MARKED, List.of(foreign.methods()))));
        }
        return requests;
    }

    private static void addWithCases(TypeElement type, TypeElement cause, List<Request> requests) {
        Component component = type.getAnnotation(Component.class);
        Reflect reflect = type.getAnnotation(Reflect.class);
        String name = component != null ? component.name() : "";
        Members fields = component != null ? component.fields() : Members.ALL;
        Members methods = component != null ? component.methods() : Members.MARKED;
        if (reflect != null) {
            name = name.isEmpty() ? reflect.name() : name;
            fields = fields == Members.ALL ? reflect.fields() : fields;
            methods = methods == Members.MARKED ? reflect.methods() : methods;
        }
        requests.add(new Request(
                type,
                type,
                cause,
                nameOr(name, type),
                component != null,
                false,
                reflect != null && reflect.tuple(),
                reflect != null ? reflect.optionalTail() : 0,
                new Selection(fields),
                new Selection(methods)));
        if (type.getKind() != ElementKind.ENUM) {
            type.getPermittedSubclasses().stream()
                    .flatMap(permitted -> Compilation.elementOf(permitted).stream())
                    .filter(permitted -> !isAnnotated(permitted))
                    .forEach(permitted -> addWithCases(permitted, cause, requests));
        }
    }

    private static TypeMirror classOf(ReflectForeign foreign) {
        try {
            throw new IllegalStateException("javac loaded " + foreign.value());
        } catch (MirroredTypeException theOnlyWayToAsk) {
            return theOnlyWayToAsk.getTypeMirror();
        }
    }

    private static String nameOr(String given, TypeElement type) {
        return given.isEmpty() ? type.getSimpleName().toString() : given;
    }

    String qualifiedName() {
        return type.getQualifiedName().toString();
    }

    ClassName descriptor(Compilation compilation) {
        return Compilation.topLevelClass(Descriptor.nameFor(compilation.binaryName(type), foreign));
    }
}
