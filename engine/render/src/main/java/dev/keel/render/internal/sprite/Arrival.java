package dev.keel.render.internal.sprite;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.scene.Provenance;

/**
 * When an object came, which decides between items at one depth: the later is drawn later. An entity's index cannot tell, since
 * those of destroyed objects are used again, the last first.
 *
 * @param time its scene's number; or, above all of those, the frame that first showed it
 * @param family keeps together what was spawned as one tree
 * @param place in its file or tree
 */
record Arrival(long time, int family, int place, int index) implements Comparable<Arrival> {
    private static final long AFTER_SCENES = 1L << Integer.SIZE;

    /** Keeps a long chain of children from taking the square of its length. */
    private static final int MOST_ANCESTORS = 64;

    static Arrival of(World world, Entity entity, long frame) {
        Provenance origin = world.has(entity, Provenance.class) ? world.read(entity, Provenance.class) : null;
        if (origin != null && !origin.spawned) {
            return new Arrival(origin.scene, 0, origin.position, entity.index());
        }
        Entity top = entity;
        int depth = 0;
        for (Entity above = world.parent(top); above != null && depth < MOST_ANCESTORS; above = world.parent(top)) {
            top = above;
            depth++;
        }
        return new Arrival(AFTER_SCENES + frame, top.index(), origin == null ? depth : origin.position, entity.index());
    }

    /** Later than any object. */
    static Arrival last(int number) {
        return new Arrival(Long.MAX_VALUE, 0, 0, number);
    }

    @Override
    public int compareTo(Arrival other) {
        if (time != other.time) {
            return Long.compare(time, other.time);
        }
        if (family != other.family) {
            return Integer.compare(family, other.family);
        }
        return place == other.place ? Integer.compare(index, other.index) : Integer.compare(place, other.place);
    }
}
