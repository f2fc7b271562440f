package dev.keel.bench.lua;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.lua.LuaModule;
import dev.keel.lua.Script;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.lua54.Lua54;

/** Objects whose scripts each read and write their position in every tick. Both sides run the same statements. */
public final class Movers implements AutoCloseable {
    /** The body of {@code update(dt)}, by the name of the workload. */
    public static final Map<String, String> BODIES = Map.of(
            "fields", "local p = self.Transform.position p.x = p.x + dt p.y = p.y + 2 * dt p.z = p.z - dt",
            "operators", "local t = self.Transform t.position = t.position + velocity * dt");

    private static final float DT = 1 / 64f;

    /** What LuaJava's scripts have as {@code self}. */
    public static final class Plain {
        @SuppressWarnings("VariableNameSameAsType") // As the scripts spell it.
        public final Transform Transform = new Transform();
    }

    private final World world = new World();
    private final Lua lua = new Lua54();
    private final List<Entity> entities;
    private final List<Plain> plain = new ArrayList<>();
    private final int tick;

    public Movers(int count, String workload) {
        world.install(new LuaModule());
        Script script =
                new Script("local velocity = vec3(1, 2, -1) function update(dt) " + BODIES.get(workload) + " end");
        entities = world.spawnMany(count, new Transform(), script);

        // LuaJava has no operators, so it always runs the fields. It has no guards, and its loop never leaves Lua.
        lua.run("updates = {} function add(self) updates[#updates + 1] = function(dt) " + BODIES.get("fields")
                + " end end");
        for (int i = 0; i < count; i++) {
            plain.add(new Plain());
            lua.getGlobal("add");
            lua.pushJavaObject(plain.get(i));
            lua.pCall(1, 0);
        }
        lua.run("function tick(dt) local updates = updates for i = 1, #updates do updates[i](dt) end end");
        lua.getGlobal("tick");
        tick = lua.ref();
    }

    public void tickInKeel() {
        world.step(DT);
    }

    public void tickInLuaJava() {
        lua.refGet(tick);
        lua.push(DT);
        lua.pCall(1, 0);
    }

    public World world() {
        return world;
    }

    public List<Vector3f> positionsInKeel() {
        return entities.stream()
                .map(entity -> world.read(entity, Transform.class).position)
                .toList();
    }

    public List<Vector3f> positionsInLuaJava() {
        return plain.stream().map(object -> object.Transform.position).toList();
    }

    @Override
    public void close() {
        world.close();
        lua.close();
    }
}
