package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.Catalog;
import dev.keel.data.internal.binary.Tag;
import dev.keel.ecs.internal.storage.Leaf;
import dev.keel.ecs.internal.storage.Nested;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Slot;
import dev.keel.ecs.internal.storage.Struct;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of storage's columns holds each saved property of a component, or of a struct inside one.
 *
 * @param members one for each field of the shape
 */
record Packing(Struct struct, Catalog.Entry entry, List<Member> members) {
    /** Either a column, or a struct whose own fields have the columns. */
    record Member(int column, @Nullable Packing inner) {}

    /** Null if the part must go value by value: it is a behaviour, or has a property that is no stored field. */
    static @Nullable Packing of(PartType part, Catalog catalog) {
        return part.isComponent() ? of(part.layout().root(), catalog) : null;
    }

    private static @Nullable Packing of(Struct struct, Catalog catalog) {
        Catalog.Entry entry = catalog.describe(Type.of(struct.type()));
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < entry.properties().size(); i++) {
            Slot slot = slotOf(entry.properties().get(i), struct);
            boolean isStruct = entry.shape().fields().get(i).form().tag() == Tag.STRUCT;
            Packing inner = slot instanceof Nested nested && isStruct ? of(nested.struct(), catalog) : null;
            if (slot instanceof Leaf leaf) {
                members.add(new Member(leaf.column(), null));
            } else if (inner != null) {
                members.add(new Member(-1, inner));
            } else {
                return null;
            }
        }
        return new Packing(struct, entry, members);
    }

    private static @Nullable Slot slotOf(Property property, Struct struct) {
        List<Slot> named = struct.slots().stream()
                .filter(slot -> slot.field().getName().equals(property.name()))
                .toList();
        return property.isField() && named.size() == 1 ? named.get(0) : null;
    }
}
