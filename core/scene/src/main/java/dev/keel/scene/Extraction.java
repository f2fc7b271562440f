package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes one of a file's own objects out into a prefab. */
final class Extraction {
    private static final String TRANSFORM = "Transform";

    private final Outline outline;
    private final EditedObject object;
    private final Declaration declaration;
    private final Dependents dependents;

    Extraction(Outline outline, String path) {
        this.outline = outline;
        object = outline.find(path);
        if (object.parent == null) {
            throw new PathException("this is the file itself, not an object in it");
        } else if (object.isInherited()) {
            throw new PathException(Problem.error("a prefab's child cannot be made a prefab in an instance")
                    .withFix("edit the prefab"));
        }
        declaration = outline.declare(object);
        dependents = new Dependents(outline);
    }

    /** Makes the object an instance of a prefab, which keeps only its name, id, owner and transform. Returns the prefab. */
    Node.Mapping toPrefab(Asset prefab) {
        IdentityHashMap<String, String> references = new IdentityHashMap<>();
        dependents.forEachOwn((holder, mention) -> {
            EditedObject target = mention.target();
            if (holder.isWithin(object)) {
                String address = target.isWithin(object) ? outline.addressOf(target) : target.path();
                references.put(mention.text(), address + mention.method());
            } else if (startsBelow(mention.address())) {
                references.put(mention.text(), outline.addressOf(object) + "/" + mention.text());
            }
        });
        UnaryOperator<String> readdress = text -> references.getOrDefault(text, text);
        dependents.rewriteOwn(holder -> !holder.isWithin(object), readdress);
        Declaration made = new Declaration(
                        (Node.Mapping) Mentions.mapTexts(declaration.build(), readdress), Declaration.CHILDREN)
                .put("owner", (Node) null);
        Node.Mapping parts =
                (Node.Mapping) made.fields().get(Declaration.COMPONENTS).orElse(Node.Mapping.of());
        made.put(Declaration.COMPONENTS, orNothing(parts.without(TRANSFORM)));
        Node.Mapping placing = parts.get(TRANSFORM)
                .map(transform -> Node.Mapping.of(new Node.Entry(TRANSFORM, transform)))
                .orElse(Node.Mapping.of());
        declaration.put("prefab", prefab.path()).put(Declaration.COMPONENTS, orNothing(placing));
        List.copyOf(declaration.children()).forEach(Declaration::detach);
        return KeelFormat.withVersion(made.build());
    }

    /** Whether its first id is that of one of the object's descendants. */
    private boolean startsBelow(Address address) {
        if (address.ids().isEmpty()) {
            return false;
        }
        EditedObject first = outline.find(new Address(address.ids().subList(0, 1), List.of()));
        return !first.equals(object) && first.isWithin(object);
    }

    private static @Nullable Node orNothing(Node.Mapping parts) {
        return parts.entries().isEmpty() ? null : parts;
    }
}
