package dev.keel.ecs;

import dev.keel.ecs.Samples.Aim;
import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Door;
import dev.keel.ecs.Samples.Everything;
import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Item;
import dev.keel.ecs.Samples.Pose;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.RareItem;
import dev.keel.ecs.Samples.Score;
import dev.keel.ecs.Samples.Span;
import dev.keel.ecs.Samples.TrapDoor;
import dev.keel.ecs.Samples.Velocity;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A varied world, always the same, whose loops are either all generated or all plain. */
final class Arena {
    final World world = new World();

    /** Whatever a body wants compared besides the world. */
    final List<Object> log = new ArrayList<>();

    private final boolean generated;

    Arena(boolean generated) {
        this.generated = generated;
        Random random = new Random(7);
        for (int i = 0; i < 24; i++) {
            Velocity velocity = new Velocity();
            velocity.x = random.nextFloat(-1, 1);
            velocity.z = i;
            Pose pose = new Pose();
            pose.position.set(i, random.nextFloat(), -i);
            pose.rotation.rotateX(i);
            pose.scale.z = 2 + i;
            pose.moves = i;
            Bag bag = new Bag();
            bag.favourite = i % 7 == 3 ? new RareItem() : new Item(i);
            bag.items.add(i % 3 == 0 ? new RareItem() : new Item(i));
            bag.coins.put("gold", i);
            bag.label = "bag " + i;
            Everything everything = new Everything();
            everything.whole = i;
            everything.precise = i == 5 ? Double.NaN : 0;
            everything.inherit(i);
            Entity entity = world.spawn(
                    new Position(i, random.nextFloat(-9, 9), 1 + i),
                    velocity,
                    pose,
                    bag,
                    everything,
                    new Score(i, "holder"),
                    new Aim(new Vector3f(i, 1, 0), new Span(i, 30), new ArrayList<>(List.of("note"))),
                    i % 2 == 0 ? new Door() : new TrapDoor());
            if (i % 5 == 0) {
                world.set(entity, new Frozen());
            }
        }
    }

    <A> void run(Class<A> a, Body.Of1<A> body) {
        if (generated) {
            world.forEach(body);
        } else {
            world.query(a).forEach(body);
        }
    }

    <A, B> void run(Class<A> a, Class<B> b, Body.Of2<A, B> body) {
        if (generated) {
            world.forEach(body);
        } else {
            world.query(a, b).forEach(body);
        }
    }

    <A, B, C> void run(Class<A> a, Class<B> b, Class<C> c, Body.Of3<A, B, C> body) {
        if (generated) {
            world.forEach(body);
        } else {
            world.query(a, b, c).forEach(body);
        }
    }

    /** Runs a body whose last parameter is marked {@link Maybe}. */
    <A, B, C> void runMaybe(Class<A> a, Class<B> b, Class<C> maybe, Body.Of3<A, B, C> body) {
        if (generated) {
            world.forEach(body);
        } else {
            world.query(a, b, maybe).maybe(maybe).forEach(body);
        }
    }

    /** Every field of every entity, and the log. */
    List<String> describe() {
        List<String> lines = new ArrayList<>();
        world.query(Entity.class).forEach(entity -> lines.add(entity + " " + describe(world.parts(entity))));
        log.forEach(entry -> lines.add(describe(entry)));
        return lines;
    }

    static String describe(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Arena::describe).toList().toString();
        }
        if (value != null && value.getClass().isArray()) {
            return describe(IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList());
        }
        if (value == null
                || value instanceof Entity
                || value instanceof Enum<?>
                || value instanceof Map<?, ?>
                || value.getClass().getClassLoader() == null) {
            return String.valueOf(value);
        }
        StringBuilder text = new StringBuilder(value.getClass().getSimpleName()).append('{');
        for (Class<?> type = value.getClass(); type != null && type != Behaviour.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    text.append(field.getName()).append('=').append(describe(read(field, value)));
                    text.append(' ');
                }
            }
        }
        return text.append('}').toString();
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }
}
