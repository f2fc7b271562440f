package dev.keel.gameplay.objects;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Objects together with all that came with them. */
final class Families {
    private Families() {}

    /** These living objects, and whatever is attached to them or owned by them, to any depth. */
    static List<Entity> of(World world, List<Entity> heads) {
        List<Entity> members = new ArrayList<>(heads);
        Set<Entity> seen = new HashSet<>(heads);
        for (int i = 0; i < members.size(); i++) {
            world.children(members.get(i)).stream().filter(seen::add).forEach(members::add);
            world.owned(members.get(i)).stream().filter(seen::add).forEach(members::add);
        }
        return members;
    }
}
