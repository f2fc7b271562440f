package dev.keel.lua;

import dev.keel.ecs.Body;
import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.lua.ScriptInstance.Content;
import dev.keel.lua.ScriptInstance.Host;
import dev.keel.lua.ScriptInstance.Stage;
import dev.keel.lua.internal.declared.ScriptType;
import dev.keel.lua.internal.declared.ScriptTypes;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which scripts a world has: keeps an instance for each component that stands for one. */
final class ScriptRoster {
    private record Unwatched(Class<?> part, Query query) {}

    private final World world;
    private final Consumer<ScriptInstance> leaving;
    private final Map<Host, ScriptInstance> byHost = new HashMap<>();
    private final Map<Long, ScriptInstance> byId = new HashMap<>();

    /** By id, with those that have gone until the next {@link #tidy}. */
    private final List<ScriptInstance> inOrder = new ArrayList<>();

    /** Hooks slow every spawn, so a type gets them only once an entity has it. */
    private final List<Unwatched> unwatched = new ArrayList<>();

    private final Map<Class<?>, Type<?>> known = new HashMap<>();
    private final Query edited;
    private final List<Entity> toReview = new ArrayList<>();
    private final Body.Of2<Entity, Script> noteIfEdited = (Entity entity, @In Script script) -> {
        ScriptInstance instance = byHost.get(new Host(entity, Script.class));
        if (instance == null || !instance.content().equals(Content.of(script))) {
            toReview.add(entity);
        }
    };
    private @Nullable Object declared;
    private int gone;
    long lastId;

    /** {@code leaving} hears of each script that is about to go, while its entity is still whole. */
    ScriptRoster(World world, Consumer<ScriptInstance> leaving) {
        this.world = world;
        this.leaving = leaving;
        edited = world.query().includeDisabled().changed(Script.class);
        know(Type.of(Script.class));
    }

    private void know(Type<?> type) {
        if (known.putIfAbsent(type.javaClass(), type) == null) {
            unwatched.add(new Unwatched(
                    type.javaClass(), world.query().includeDisabled().with(type.javaClass())));
        }
    }

    List<ScriptInstance> inOrder() {
        return inOrder;
    }

    /** A script that has destroyed its own object may yet fail, so it is found until the next {@link #tidy}. */
    Optional<ScriptInstance> withId(long id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Notices the scripts that no hook has told of, and those whose {@link Script} has changed. */
    void discover() {
        watchNewTypes();
        edited.forEach(noteIfEdited);
        for (int i = 0; i < toReview.size(); i++) {
            remove(new Host(toReview.get(i), Script.class));
            find(toReview.get(i), Script.class);
        }
        toReview.clear();
    }

    void watchNewTypes() {
        List<ScriptType> types = ScriptTypes.of(world);
        if (!types.equals(declared)) {
            declared = types;
            types.stream().filter(ScriptType::runs).forEach(type -> know(type.type()));
        }
        for (int i = 0; i < unwatched.size(); ) {
            if (unwatched.get(i).query().count() > 0) {
                watch(unwatched.remove(i));
            } else {
                i++;
            }
        }
    }

    private void watch(Unwatched type) {
        Class<?> part = type.part();
        world.onAdd(part, entity -> find(entity, part));
        world.onRemove(part, entity -> remove(new Host(entity, part)));
        type.query().entities().forEach(entity -> find(entity, part));
    }

    /** The script for a part that the entity has, which is added if it is new. Empty if the part is no script. */
    Optional<ScriptInstance> find(Entity entity, Class<?> part) {
        Type<?> type = known.get(part);
        if (type == null || !world.isAlive(entity) || !world.has(entity, part)) {
            return Optional.empty();
        }
        ScriptInstance instance = byHost.get(new Host(entity, part));
        if (instance == null) {
            instance = add(++lastId, entity, type);
        }
        return Optional.of(instance);
    }

    private ScriptInstance add(long id, Entity entity, Type<?> type) {
        Content content = ScriptType.of(type)
                .map(script -> new Content(null, script.file()))
                .orElseGet(() -> Content.of(world.read(entity, Script.class)));
        ScriptInstance instance = new ScriptInstance(id, entity, type, content);
        byHost.put(instance.host(), instance);
        byId.put(id, instance);
        inOrder.add(instance);
        return instance;
    }

    /** Adds a script that a snapshot had, if its entity still has it. Ids must come in rising order. */
    Optional<ScriptInstance> revive(long id, Entity entity, String typeName) {
        ScriptTypes.of(world).stream().filter(ScriptType::runs).forEach(type -> know(type.type()));
        return world.types()
                .find(typeName, type -> known.containsKey(type.javaClass()))
                .filter(type -> world.isAlive(entity) && world.has(entity, type.javaClass()))
                .filter(type -> !byHost.containsKey(new Host(entity, type.javaClass())) && !byId.containsKey(id))
                .map(type -> add(id, entity, type));
    }

    /** After a restore, which fires no hook. */
    void findAll() {
        for (Type<?> type :
                known.values().stream().sorted(Comparator.comparing(Type::name)).toList()) {
            world.query()
                    .includeDisabled()
                    .with(type.javaClass())
                    .entities()
                    .forEach(entity -> find(entity, type.javaClass()));
        }
        watchNewTypes();
    }

    private void remove(Host host) {
        ScriptInstance instance = byHost.get(host);
        if (instance != null && instance.stage != Stage.GONE) {
            leaving.accept(instance);
            instance.stage = Stage.GONE;
            byHost.remove(host, instance);
            gone++;
        }
    }

    /** Not while the list is being walked. */
    void tidy() {
        if (gone > 0) {
            inOrder.removeIf(instance -> instance.stage == Stage.GONE && byId.remove(instance.id(), instance));
            gone = 0;
        }
    }

    void clear() {
        inOrder.forEach(instance -> instance.stage = Stage.GONE);
        inOrder.clear();
        byHost.clear();
        byId.clear();
    }
}
