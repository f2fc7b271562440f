package dev.keel.processor;

import dev.keel.reflect.Members;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Where the members of a type come from.
 *
 * @param owners the classes whose members its own descriptor declares: unreflected superclasses first, itself last
 * @param supertypes the reflected superclass and interfaces, whose descriptors declare the rest
 * @param inheritedFields the fields that are properties of those
 */
record Lineage(List<TypeElement> owners, List<TypeElement> supertypes, List<VariableElement> inheritedFields) {
    static Lineage of(TypeElement type, Compilation compilation) {
        List<TypeElement> owners = new ArrayList<>();
        Set<TypeElement> supertypes = new LinkedHashSet<>();
        List<VariableElement> inheritedFields = new ArrayList<>();
        for (TypeElement owner : superclasses(type, compilation)) {
            if (supertypes.isEmpty() && (owner.equals(type) || !compilation.isReflected(owner))) {
                owners.add(0, owner);
                continue;
            }
            if (supertypes.isEmpty()) {
                supertypes.add(owner);
            }
            Request.Selection fields = Request.isAnnotated(owner)
                    ? Request.allOf(owner, compilation).get(0).fields()
                    : new Request.Selection(Members.ALL);
            ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
                    .filter(field ->
                            Collections.disjoint(field.getModifiers(), Set.of(Modifier.STATIC, Modifier.TRANSIENT)))
                    .filter(fields::takes)
                    .forEach(inheritedFields::add);
        }
        owners.forEach(owner -> addInterfaces(owner, supertypes, compilation));
        return new Lineage(owners, List.copyOf(supertypes), inheritedFields);
    }

    /** The type and its superclasses, up to the JDK's, whose fields are not a game's data. */
    private static List<TypeElement> superclasses(TypeElement type, Compilation compilation) {
        List<TypeElement> chain = new ArrayList<>();
        Optional<TypeElement> next = Optional.of(type);
        while (next.isPresent()) {
            chain.add(next.get());
            next = Compilation.elementOf(next.get().getSuperclass())
                    .filter(parent -> !compilation.packageOf(parent).startsWith("java."));
        }
        return chain;
    }

    private static void addInterfaces(TypeElement type, Set<TypeElement> supertypes, Compilation compilation) {
        for (TypeMirror implemented : type.getInterfaces()) {
            Compilation.elementOf(implemented).ifPresent(element -> {
                if (compilation.isReflected(element)) {
                    supertypes.add(element);
                } else {
                    addInterfaces(element, supertypes, compilation);
                }
            });
        }
    }
}
