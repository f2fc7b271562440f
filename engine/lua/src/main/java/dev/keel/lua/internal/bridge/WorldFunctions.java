package dev.keel.lua.internal.bridge;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.reflect.Constant;
import dev.keel.reflect.Method;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.scene.Project;
import dev.keel.scene.Provenance;
import dev.keel.scene.Scene;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Scenes;
import dev.keel.scene.Singletons;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The Java half of {@code worlds.lua}: spawning, queries, and the types that scripts reach by name. */
final class WorldFunctions {
    private static final int MAX_QUERIES = 256;
    private static final List<String> CONDITIONS = List.of("any", "without", "includeDisabled");

    private final Bridge bridge;
    private final LuaState lua;
    private final World world;
    private final Map<List<@Nullable Object>, Query> queries = new HashMap<>();

    WorldFunctions(Bridge bridge) {
        this.bridge = bridge;
        lua = bridge.lua;
        world = bridge.world;
        lua.define("world", bridge.places.idOf(bridge.places.of(new Root.Service(Type.of(GameWorld.class)))));
        lua.define("spawn", this::spawn);
        lua.define("query", () -> bridge.toLua().push(query().entities(), null));
        lua.define("count", () -> lua.push(query().count()));
        lua.define("global", this::global);
        lua.define("nearest_global", this::nearestGlobal);
    }

    private void spawn() {
        Object first = lua.value(1);
        String prefab = first instanceof String file ? file : null;
        if (prefab == null && !(first instanceof LuaValue.Table)) {
            throw new PathException(
                    "spawn takes the path of a prefab or a table of parts, not " + LuaValue.describe(first));
        }
        Map<String, Object> settings = new LinkedHashMap<>();
        if (prefab == null) {
            settings.putAll(settingsIn(first));
        }
        settings.putAll(settingsIn(lua.value(2)));
        List<Entity> made = new ArrayList<>(1);
        world.deferHooks(() -> made.add(spawn(prefab, settings)));
        bridge.toLua().pushObject(made.get(0));
    }

    /** A vector stands for the position. */
    private static Map<String, Object> settingsIn(@Nullable Object value) {
        if (value == null) {
            return Map.of();
        } else if (value instanceof LuaValue.Table table
                && table.items().isEmpty()
                && !table.named().containsKey("x")) {
            return table.named();
        }
        return Map.of(
                "Transform", new LuaValue.Table(List.of(), new TreeMap<>(Map.of("position", value)), new TreeMap<>()));
    }

    private Entity spawn(@Nullable String prefab, Map<String, Object> settings) {
        if (prefab != null && Project.of(world).isEmpty()) {
            throw new PathException("cannot find the prefab, because no project is loaded");
        }
        Object given = settings.remove("parent");
        Entity parent = given == null ? null : living(given);
        Entity entity = prefab == null
                ? spawnEmpty(parent)
                : Scenes.of(world).prefab(prefab).spawnUnder(parent);
        try {
            settings.forEach((name, value) -> bridge.objects.set(entity, name, value));
        } catch (RuntimeException e) {
            world.destroy(entity);
            throw e;
        }
        return entity;
    }

    private Entity living(Object value) {
        if (value instanceof LuaValue.Proxy proxy && proxy.place() == Places.OBJECT) {
            return bridge.handles.living(proxy.handle());
        }
        throw new PathException("the parent must be an object, not " + LuaValue.describe(value));
    }

    /** As a prefab's instance does, it goes with its parent's scene, or with the first. */
    private Entity spawnEmpty(@Nullable Entity parent) {
        Entity entity = world.spawn();
        if (Project.of(world).isPresent()) {
            Provenance origin = new Provenance();
            origin.scene = parent == null
                    ? Scenes.of(world).loaded().stream()
                            .mapToInt(Scene::number)
                            .findFirst()
                            .orElse(0)
                    : world.has(parent, Provenance.class) ? world.read(parent, Provenance.class).scene : 0;
            world.set(entity, origin);
        }
        if (parent != null) {
            world.setParent(entity, parent);
        }
        return entity;
    }

    private Query query() {
        List<@Nullable Object> arguments = lua.valuesFrom(1);
        Query known = queries.get(arguments);
        if (known == null) {
            known = world.query();
            for (Object argument : arguments) {
                known = argument instanceof LuaValue.Table conditions
                        ? narrow(known, conditions)
                        : known.with(classesOf(argument));
            }
            if (queries.size() == MAX_QUERIES) {
                queries.clear();
            }
            queries.put(arguments, known);
        }
        return known;
    }

    private Query narrow(Query query, LuaValue.Table conditions) {
        Query narrowed = conditions.items().isEmpty() ? query : query.with(classesOf(conditions));
        for (Map.Entry<String, Object> condition : conditions.named().entrySet()) {
            Object value = condition.getValue();
            narrowed = switch (condition.getKey()) {
                case "any" -> narrowed.withAny(classesOf(value));
                case "without" -> narrowed.without(classesOf(value));
                case "includeDisabled" -> value.equals(false) ? narrowed : narrowed.includeDisabled();
                default ->
                    throw new PathException(Problem.error("a query has no condition '" + condition.getKey() + "'")
                            .withFix(Names.suggest(condition.getKey(), CONDITIONS)));
            };
        }
        return narrowed;
    }

    private Class<?>[] classesOf(@Nullable Object names) {
        List<@Nullable Object> each = new ArrayList<>();
        if (names instanceof LuaValue.Table table && !table.items().isEmpty()) {
            each.addAll(table.items());
        } else {
            each.add(names);
        }
        return each.stream().map(this::classOf).toArray(Class<?>[]::new);
    }

    private Class<?> classOf(@Nullable Object name) {
        if (name instanceof String text) {
            return ScenePaths.partType(world.types(), text).javaClass();
        }
        throw new PathException("expected the name of a component, found " + LuaValue.describe(name));
    }

    /** Gives a service's place, or an enum's names. False if a type has the name but is neither now; else nothing. */
    private void global() {
        String name = lua.text(1);
        Type<?> type = world.types()
                .find(name, each -> world.findSingleton(each.javaClass()).isPresent())
                .or(() -> world.types().find(name))
                .orElse(null);
        if (type == null) {
            return;
        } else if (type.javaClass().isEnum()) {
            bridge.toLua().push(type.constants().stream().map(Constant::name).toList(), null);
        } else if (Singletons.find(world, type).isPresent()
                || type.methods().stream().anyMatch(Method::isStatic)) {
            lua.push(bridge.places.idOf(bridge.places.of(new Root.Service(type))));
        } else {
            lua.push(false);
        }
    }

    /** Gives the fix for a name, if it is like that of a service or one of the further arguments. */
    private void nearestGlobal() {
        String name = lua.text(1);
        List<String> names = new ArrayList<>();
        lua.valuesFrom(2).forEach(known -> names.add(String.valueOf(known)));
        world.types().types().stream()
                .filter(type -> Singletons.canBeAskedFor(type)
                        || world.findSingleton(type.javaClass()).isPresent())
                .forEach(type -> names.add(type.name()));
        if (!names.contains(name)) {
            Names.nearest(name, names).ifPresent(near -> lua.push(Names.didYouMean(near)));
        }
    }
}
