package dev.keel.render.internal.sprite;

import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.keel.render.internal.gl.Gpu;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The quads of a plane in the order in which one view draws them, in as few batches as that order allows. */
final class DrawList implements AutoCloseable {
    /** The two triangles of a quad. A vertex's number is four times its slot, plus its corner. */
    private static final int[] CORNERS = {0, 1, 2, 2, 1, 3};

    final List<Batch> batches = new ArrayList<>();
    final VertexBuffer indices = new VertexBuffer(VertexBuffer.Type.Index);

    private final Gpu gpu;
    private final Plane plane;
    private final List<Item> items = new ArrayList<>();
    private final Vector3f ahead = new Vector3f();
    private List<String> groups = List.of();
    private IntBuffer data = BufferUtils.createIntBuffer(CORNERS.length);
    private long changes = -1;
    private long moves;

    /** A run of indices that takes one draw call. */
    record Batch(Sheet sheet, boolean multiplies, @Nullable Shading shading, int first, int count) {}

    DrawList(Gpu gpu, Plane plane) {
        this.gpu = gpu;
        this.plane = plane;
        indices.setupData(VertexBuffer.Usage.Dynamic, 3, VertexBuffer.Format.UnsignedInt, data);
    }

    /**
     * Catches up with the plane, which costs nothing unless the order may have changed.
     *
     * @param wantedGroups in the order of drawing; if empty, all groups are drawn as one
     */
    void update(Vector3fc direction, List<String> wantedGroups) {
        long movesNow = direction.x() == 0 && direction.y() == 0 ? plane.movesInZ : plane.moves;
        boolean regrouped = changes != plane.changes || !groups.equals(wantedGroups);
        if (!regrouped && moves == movesNow && ahead.equals(direction, 0)) {
            return;
        }
        changes = plane.changes;
        moves = movesNow;
        ahead.set(direction);
        if (regrouped) {
            groups = new ArrayList<>(wantedGroups);
            items.clear();
            for (Item item : plane.items()) {
                if (groups.isEmpty() || groups.contains(item.group)) {
                    items.add(item);
                }
            }
        }
        if (!measure() || regrouped) {
            items.sort(DrawList::compare);
            fill();
        }
    }

    /** Works out the keys of the sort, and tells whether the items are in order already. */
    private boolean measure() {
        boolean ordered = true;
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            item.rank = groups.indexOf(item.group);
            item.depth = item.position.dot(ahead) + 0f;
            ordered &= i == 0 || compare(items.get(i - 1), item) <= 0;
        }
        return ordered;
    }

    /** The one that is drawn first is less, as of the last sort. */
    static int compare(Item a, Item b) {
        int order = a.rank == b.rank ? Float.compare(b.depth, a.depth) : Integer.compare(a.rank, b.rank);
        if (order != 0) {
            return order;
        }
        return a.isText == b.isText ? a.arrival.compareTo(b.arrival) : Boolean.compare(a.isText, b.isText);
    }

    private void fill() {
        int needed = CORNERS.length
                * items.stream().mapToInt(item -> item.slots.length).sum();
        if (needed > data.capacity()) {
            data = BufferUtils.createIntBuffer(2 * needed);
        }
        data.clear();
        batches.clear();
        Sheet sheet = null;
        Item leader = null;
        int first = 0;
        for (Item item : items) {
            for (int quad = 0; quad < item.slots.length; quad++) {
                if (sheet == null
                        || leader == null
                        || !sheet.sharesTextureWith(item.sheets[quad])
                        || !leader.isDrawnLike(item)) {
                    endBatch(sheet, leader, first);
                    sheet = item.sheets[quad];
                    leader = item;
                    first = data.position();
                }
                for (int corner : CORNERS) {
                    data.put(4 * item.slots[quad] + corner);
                }
            }
        }
        endBatch(sheet, leader, first);
        indices.updateData(data.flip());
    }

    private void endBatch(@Nullable Sheet sheet, @Nullable Item leader, int first) {
        if (sheet != null && leader != null) {
            batches.add(new Batch(sheet, leader.multiplies, leader.shading, first, data.position() - first));
        }
    }

    @Override
    public void close() {
        gpu.release(indices);
    }
}
