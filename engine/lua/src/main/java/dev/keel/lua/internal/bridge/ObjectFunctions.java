package dev.keel.lua.internal.bridge;

import static dev.keel.lua.internal.bridge.MemberFunctions.KEY;
import static dev.keel.lua.internal.bridge.MemberFunctions.VALUE;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Method;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.scene.Provenance;
import dev.keel.scene.ScenePaths;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Java half of {@code objects.lua}: which parts an object has, and adding and removing them. */
final class ObjectFunctions {
    private static final int DEAD = 0;

    private final Bridge bridge;
    private final LuaState lua;
    private final World world;

    /** A number for each set of parts, by which Lua remembers what such an object has. */
    private final IdentityHashMap<List<Class<?>>, Integer> shapes = new IdentityHashMap<>();

    private @Nullable Object lastParts;
    private int lastShape;

    ObjectFunctions(Bridge bridge) {
        this.bridge = bridge;
        lua = bridge.lua;
        world = bridge.world;
        lua.define("shape", this::shape);
        lua.define("part", this::part);
        lua.define("set_part", () -> set(bridge.handles.living(bridge.handle()), lua.text(KEY), lua.value(VALUE)));
        lua.define("path_of", this::pathOf);
        lua.define("sockets", this::sockets);
    }

    private void shape() {
        long handle = lua.integer(1);
        lua.push(bridge.handles.isAlive(handle) ? shapeOf(bridge.handles.entity(handle)) : DEAD);
    }

    int shapeOf(Entity entity) {
        Object parts = world.partClasses(entity);
        if (parts != lastParts) {
            lastParts = parts;
            lastShape = shapes.computeIfAbsent(world.partClasses(entity), key -> shapes.size() + 1);
        }
        return lastShape;
    }

    /** Gives the place of the part with this name, or false if the object lacks it. */
    private void part() {
        Entity entity = bridge.handles.living(bridge.handle());
        Type<?> wanted = partType(entity, lua.text(KEY));
        Optional<Type<?>> found = typesOf(world, entity)
                .filter(type -> wanted.javaClass().isAssignableFrom(type.javaClass()))
                .findFirst();
        found.ifPresentOrElse(type -> lua.push(bridge.places.idOf(bridge.places.part(type))), () -> lua.push(false));
    }

    static Stream<Type<?>> typesOf(World world, Entity entity) {
        return world.partClasses(entity).stream().<Type<?>>flatMap(part -> Type.find(part).stream());
    }

    private Type<?> partType(Entity entity, String name) {
        try {
            return ScenePaths.partType(world.types(), name);
        } catch (PathException e) {
            boolean looksLikeAMember = !name.isEmpty() && Character.isLowerCase(name.codePointAt(0));
            throw looksLikeAMember ? noMember(entity, name, e) : e;
        }
    }

    /** The name may be that of a part's member, a misspelt part or member, or a value of the script's own. */
    private PathException noMember(Entity entity, String name, PathException noPart) {
        Problem problem =
                Place.noMember(Type.of(GameObject.class), name, List.of("add")).problem();
        Optional<Type<?>> holder = typesOf(world, entity)
                .filter(type -> type.javaClass() != Provenance.class && Place.declares(type, name))
                .findFirst();
        if (holder.isPresent()) {
            return new PathException(problem.withFix("put the part before it, as in self.%s.%s"
                    .formatted(holder.get().name(), name)));
        } else if (noPart.problem().fix().startsWith("did you mean")) {
            return noPart;
        }
        return new PathException(
                problem.fix().isEmpty()
                        ? problem.withFix("start with the part that has it, or keep a value of your own in a variable")
                        : problem);
    }

    /** Sets one of an object's own properties, or a part, which nil removes. */
    void set(Entity entity, String name, @Nullable Object value) {
        Place object = bridge.places.get(Places.OBJECT);
        long handle = bridge.handles.of(entity);
        if (object.type().type().findProperty(name).isPresent()) {
            bridge.members.assign(object.member(name, handle), handle, value);
        } else if (value == null) {
            world.remove(entity, partType(entity, name).javaClass());
        } else {
            bridge.members.setPart(entity, partType(entity, name), value);
        }
    }

    private void pathOf() {
        long handle = lua.integer(1);
        lua.push(bridge.handles.isAlive(handle) ? world.pathOf(bridge.handles.entity(handle)) : "a destroyed object");
    }

    /** Gives what a script's functions can be wired to, each as its part's place, its name, and whether it is an event. */
    private void sockets() {
        List<List<Object>> sockets = new ArrayList<>();
        typesOf(world, bridge.handles.living(lua.integer(1))).forEach(type -> {
            Place part = bridge.places.part(type);
            for (Property property : type.properties()) {
                if (property.valueType().javaClass() == Signal.class) {
                    sockets.add(List.of(bridge.places.idOf(part), property.name(), false));
                }
            }
            type.methods().stream()
                    .filter(Method::isEvent)
                    .forEach(event -> sockets.add(List.of(bridge.places.idOf(part), event.name(), true)));
        });
        bridge.toLua().push(sockets, null);
    }
}
