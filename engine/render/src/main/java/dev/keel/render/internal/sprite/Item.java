package dev.keel.render.internal.sprite;

import dev.keel.gameplay.sprites.BlendMode;
import dev.keel.gameplay.sprites.Sprite;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One sprite or text as it is drawn: some quads with one pose, which are sorted as one. */
final class Item {
    private static final int[] NO_SLOTS = {};
    private static final Sheet[] NO_SHEETS = {};

    final boolean isText;
    final Arrival arrival;
    final Vector3f position = new Vector3f();

    /** The quads in the order of drawing, and the sheet of each. */
    int[] slots = NO_SLOTS;

    Sheet[] sheets = NO_SHEETS;

    /** A layout is of no use once its font may have been loaded again. */
    int reloadsAtLayout;

    String group = Sprite.DEFAULT_GROUP;
    boolean multiplies;

    @Nullable
    Shading shading;

    /** Whether the quads lack the pose. */
    boolean isUnplaced = true;

    @Nullable
    TextLayout layout;

    // Scratch values of the list that is being sorted.
    int rank;
    float depth;

    private final Quads quads;
    private @Nullable Plane plane;

    Item(Quads quads, boolean isText, Arrival arrival) {
        this.quads = quads;
        this.isText = isText;
        this.arrival = arrival;
    }

    /** Puts it in a plane, in a group, with this many quads. */
    void arrange(Plane newPlane, String newGroup, BlendMode blend, @Nullable Shading newShading, int quadCount) {
        if (!newPlane.equals(plane)) {
            if (plane != null) {
                plane.remove(this);
            }
            plane = newPlane;
            newPlane.add(this);
            isUnplaced = true;
        }
        boolean newMultiplies = blend == BlendMode.MULTIPLY;
        if (quadCount != slots.length
                || newMultiplies != multiplies
                || !Objects.equals(newGroup, group)
                || !Objects.equals(newShading, shading)) {
            resize(quadCount);
            group = newGroup;
            multiplies = newMultiplies;
            shading = newShading;
            newPlane.changes++;
        }
    }

    /** Whether its quads can follow another's in one draw call, given the same sheet. */
    boolean isDrawnLike(Item other) {
        return multiplies == other.multiplies && Objects.equals(shading, other.shading);
    }

    void setSheet(int quad, Sheet sheet) {
        if (plane != null && (sheets[quad] == null || !sheets[quad].sharesTextureWith(sheet))) {
            sheets[quad] = sheet;
            plane.changes++;
        }
    }

    /** Gives every quad the pose. One that is not finite hides them. */
    void place(Vector3f at, Vector3f xAxis, Vector3f yAxis, Vector2f follow) {
        if (!at.isFinite() || !xAxis.isFinite() || !yAxis.isFinite()) {
            at.zero();
            xAxis.zero();
            yAxis.zero();
        }
        sortAt(at);
        for (int slot : slots) {
            quads.place(slot, at, xAxis, yAxis, follow);
        }
        isUnplaced = false;
    }

    /** Sets the point by whose depth it is sorted. */
    void sortAt(Vector3f at) {
        if (plane != null) {
            plane.moves++;
            plane.movesInZ += at.z == position.z ? 0 : 1;
        }
        position.set(at);
    }

    /** Gives up its quads. It can be arranged again. */
    void hide() {
        resize(0);
        if (plane != null) {
            plane.remove(this);
            plane = null;
        }
    }

    private void resize(int count) {
        int before = slots.length;
        for (int i = count; i < before; i++) {
            quads.free(slots[i]);
        }
        slots = Arrays.copyOf(slots, count);
        sheets = Arrays.copyOf(sheets, count);
        for (int i = before; i < count; i++) {
            slots[i] = quads.allocate();
            isUnplaced = true;
        }
    }
}
