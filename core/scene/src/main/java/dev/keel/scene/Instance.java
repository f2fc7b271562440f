package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One load of a scene, or one spawn of a prefab.
 *
 * @param scene the number of the scene that it belongs to
 * @param entities those that are alive, by {@link Provenance#position}
 */
record Instance(int scene, Map<Integer, Entity> entities) {
    /** What it is an instance of. */
    record Source(Asset file, boolean isPrefab) {}

    private record Member(Entity entity, Source source, int scene, int position) {}

    static Map<Source, List<Instance>> allIn(World world) {
        Map<Entity, Member> members = new LinkedHashMap<>();
        world.query().includeDisabled().forEach((Entity entity, @In Provenance origin) -> {
            if (origin.file != null) {
                members.put(
                        entity,
                        new Member(entity, new Source(origin.file, origin.spawned), origin.scene, origin.position));
            }
        });
        Map<Source, List<Instance>> all = new LinkedHashMap<>();
        for (Scene scene : Scenes.of(world).loaded()) {
            all.computeIfAbsent(new Source(scene.file(), false), unused -> new ArrayList<>())
                    .add(new Instance(scene.number(), new HashMap<>()));
        }
        Map<Entity, Instance> byRoot = new HashMap<>();
        for (Member member : members.values()) {
            if (member.source.isPrefab) {
                byRoot.computeIfAbsent(rootOf(member, members, world), unused -> {
                            Instance spawn = new Instance(member.scene, new HashMap<>(2));
                            all.computeIfAbsent(member.source, none -> new ArrayList<>())
                                    .add(spawn);
                            return spawn;
                        })
                        .entities
                        .put(member.position, member.entity);
            } else {
                all.getOrDefault(member.source, List.of()).stream()
                        .filter(load -> load.scene == member.scene
                                || (member.scene == 0 && !load.entities.containsKey(member.position)))
                        .findFirst()
                        .ifPresent(load -> load.entities.put(member.position, member.entity));
            }
        }
        return all;
    }

    /** An object that the game has taken out of its prefab's tree counts as an instance of its own. */
    private static Entity rootOf(Member member, Map<Entity, Member> members, World world) {
        Member root = member;
        while (root.position > 0) {
            Entity parent = world.parent(root.entity);
            Member above = members.get(parent != null ? parent : world.owner(root.entity));
            if (above == null || !above.source.equals(root.source) || above.position >= root.position) {
                break;
            }
            root = above;
        }
        return root.entity;
    }
}
