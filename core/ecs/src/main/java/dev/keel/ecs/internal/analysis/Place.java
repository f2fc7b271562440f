package dev.keel.ecs.internal.analysis;

import dev.keel.ecs.internal.storage.Leaf;
import dev.keel.ecs.internal.storage.Nested;
import dev.keel.ecs.internal.storage.Slot;
import dev.keel.ecs.internal.storage.Struct;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A component parameter or a field inside one, with what a body may do to it. A leaf stands for its value and for
 * everything reachable from that value, such as the items of a list.
 */
public final class Place implements Origin {
    private final @Nullable Place parent;
    private final @Nullable Slot slot;
    private final @Nullable Struct struct;
    private final List<Place> children = new ArrayList<>();
    private boolean read;
    private boolean written;
    private @Nullable String escape;

    public Place(Struct component) {
        this(null, null, component);
    }

    private Place(@Nullable Place parent, @Nullable Slot slot, @Nullable Struct struct) {
        this.parent = parent;
        this.slot = slot;
        this.struct = struct;
        if (struct != null) {
            for (Slot inner : struct.slots()) {
                children.add(new Place(this, inner, inner instanceof Nested nested ? nested.struct() : null));
            }
        }
    }

    public boolean isLeaf() {
        return struct == null;
    }

    public Leaf leaf() {
        return (Leaf) Objects.requireNonNull(slot);
    }

    public Struct struct() {
        return Objects.requireNonNull(struct);
    }

    public Field field() {
        return Objects.requireNonNull(slot).field();
    }

    public List<Place> children() {
        return children;
    }

    /** This place and all inside it, each before its own fields. */
    public Stream<Place> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Place::all));
    }

    /** Such as {@code Transform.position.x}. */
    public String path() {
        return parent == null ? struct().type().getSimpleName() : parent.path() + "." + field().getName();
    }

    public boolean isRead() {
        return read;
    }

    /** Whether the body was seen to assign this field or one around it, or to edit a leaf's value in place. */
    public boolean isWritten() {
        return written || (parent != null && parent.isWritten());
    }

    /** Whether code that was not followed can reach this place, and so do anything to it at any time. */
    public boolean escapes() {
        return escape != null || (parent != null && parent.escapes());
    }

    /** How this very place escapes, as the rest of a sentence about it. */
    public @Nullable String escape() {
        return escape;
    }

    /** Whether this is a nested struct that another object, or null, may have replaced. */
    public boolean isReplaceable() {
        return struct != null && parent != null && (isWritten() || parent.escapes());
    }

    public boolean isUsed() {
        return read || isWritten() || escapes();
    }

    void markEscaped(String how) {
        if (escape == null) {
            escape = how;
        }
    }

    void markRead() {
        read = true;
    }

    void markWritten() {
        written = true;
    }

    /** The field that an instruction names, which may hide another of the same name; null if this is no such object. */
    @Nullable
    Place child(Class<?> owner, String name) {
        if (!owner.isAssignableFrom(struct().type())) {
            return null;
        }
        for (int i = children.size() - 1; i >= 0; i--) {
            Field field = children.get(i).field();
            if (field.getName().equals(name) && field.getDeclaringClass().isAssignableFrom(owner)) {
                return children.get(i);
            }
        }
        return null;
    }
}
