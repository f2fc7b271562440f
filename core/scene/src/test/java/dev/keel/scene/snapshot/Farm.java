package dev.keel.scene.snapshot;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.GameTimer;
import dev.keel.ecs.OnClock;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.reflect.State;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** A game that uses all that a world can hold, and whose every tick depends on all of it. */
final class Farm {
    static final TypeRegistry TYPES = TypeRegistry.load(Farm.class.getClassLoader());

    final World world = new World(TYPES);
    final List<Problem> problems = new ArrayList<>();

    @Component
    static final class Crop {
        boolean ripe;
        byte stage;
        short row;
        char letter = 'a';
        long age;
        double water;
        String kind = "wheat";
        Asset picture;
        transient int cache = 7;

        @Expose
        void grow() {
            age++;
        }
    }

    @Reflect
    record Neighbour(Entity entity) {}

    @Component
    static final class Fence {
        Neighbour first = new Neighbour(null);
        Map<Entity, List<Entity>> gates = new LinkedHashMap<>();
    }

    @Component
    record Seeds(int count) {}

    @Component
    static final class Weed {}

    @Reflect
    static final class Diary {
        @State
        long digest;

        Signal<Void> dawn = new Signal<>();

        void note(Object event) {
            digest = 31 * digest + event.toString().hashCode();
        }
    }

    @Reflect
    static class Animal extends Behaviour {
        int starts;
        float awake;
        Animal friend;
        GameTimer alarm;
        transient int loads;

        @Override
        protected void start() {
            starts++;
            world().singleton(Diary.class).note("start " + entity());
            alarm = world().clockOf(entity()).every(0.07, 5, new EntityMethod(world(), entity(), Animal.class, "call"));
        }

        @Override
        protected void loaded() {
            loads++;
        }

        @Override
        protected void update(float dt) {
            awake += dt;
            world().singleton(Diary.class).note("update " + entity());
        }

        @Expose
        void call() {
            if (alarm == null) {
                // The timer is that of an animal which this one has replaced.
                return;
            }
            world().singleton(Diary.class).note("call " + entity() + alarm.remaining());
            if (world().random().nextInt(4) == 0) {
                alarm.cancel();
            }
        }
    }

    @Reflect
    static final class Goat extends Animal {}

    Farm() {
        world.onProblem(problems::add);
        world.setSingleton(new Diary());
    }

    Farm(long seed, int ticks) {
        this();
        world.seed(seed);
        play(ticks);
    }

    /** In the order of a loop. */
    List<Entity> entities() {
        List<Entity> all = new ArrayList<>();
        world.query().includeDisabled().forEach((Entity entity) -> all.add(entity));
        return all;
    }

    /** Changes come after each tick too, so that a snapshot finds behaviours that have yet to start. */
    void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step(1 / 60f);
            world.singleton(Diary.class).dawn.emit();
            for (int i = 0; i < 6; i++) {
                change(world.random());
            }
        }
    }

    private void change(RandomGenerator random) {
        List<Entity> all = entities();
        if (all.size() < 3 || random.nextInt(5) == 0) {
            world.spawn(Transform.at(random.nextFloat(), 0, 1), new Seeds(random.nextInt()));
            return;
        }
        Entity one = all.get(random.nextInt(all.size()));
        Entity other = all.get(random.nextInt(all.size()));
        switch (random.nextInt(15)) {
            case 0 -> world.destroy(one);
            case 1 -> world.setName(one, random.nextBoolean() ? "Pen" : "谷仓 😀");
            case 2 -> unlessCyclic(() -> world.setParent(one, other));
            case 3 -> unlessCyclic(() -> world.setOwner(one, random.nextBoolean() ? other : null));
            case 4 -> world.setEnabled(one, !world.isEnabled(one));
            case 5 -> world.set(one, crop(random));
            case 6 -> world.remove(one, random.nextBoolean() ? Crop.class : Seeds.class);
            case 7 -> world.set(one, fence(all, random));
            case 8 -> world.set(one, new Weed());
            case 9 -> world.set(one, new OnClock("clock " + random.nextInt(3)));
            case 10 ->
                world.clock("clock " + random.nextInt(3))
                        .setPaused(random.nextInt(4) == 0)
                        .setFrequency(random.nextInt(40))
                        .setMultiplier(random.nextFloat(2))
                        .setAveragedOver(random.nextInt(1, 4));
            case 11 -> world.singleton(Diary.class).dawn.connect(new EntityMethod(world, one, Crop.class, "grow"));
            default -> {
                Animal animal = random.nextBoolean() ? new Animal() : new Goat();
                animal.friend = animal;
                world.set(one, animal);
            }
        }
    }

    private static void unlessCyclic(Runnable change) {
        try {
            change.run();
        } catch (IllegalArgumentException cyclic) {
            // Two random entities may well be each other's ancestors.
        }
    }

    private static Crop crop(RandomGenerator random) {
        Crop crop = new Crop();
        crop.ripe = random.nextBoolean();
        crop.stage = (byte) random.nextInt();
        crop.row = (short) random.nextInt();
        crop.letter = (char) random.nextInt('a', 'z');
        crop.water = random.nextGaussian();
        crop.kind = random.nextBoolean() ? null : "rye";
        crop.picture = random.nextBoolean() ? null : new Asset("crops/rye.png");
        return crop;
    }

    private static Fence fence(List<Entity> all, RandomGenerator random) {
        Fence fence = new Fence();
        fence.first = random.nextInt(4) == 0 ? null : new Neighbour(all.get(random.nextInt(all.size())));
        fence.gates.put(all.get(random.nextInt(all.size())), all.subList(0, 2));
        return fence;
    }

    /** All that can be seen through the world's public methods. */
    List<String> describe() {
        List<String> lines = new ArrayList<>();
        lines.add(world.frame() + " " + world.singleton(Diary.class).digest);
        for (Entity entity : entities()) {
            lines.add("%s %s %s %s %s"
                    .formatted(
                            entity,
                            world.pathOf(entity),
                            world.owner(entity),
                            world.children(entity),
                            world.owned(entity)));
            world.parts(entity).forEach(part -> lines.add(describe(part)));
        }
        world.clocks().forEach(clock -> lines.add(clock + " " + clock.time() + " " + clock.dt()));
        return lines;
    }

    private static String describe(Object part) {
        if (part instanceof Animal animal) {
            double alarm = animal.alarm == null ? -1 : animal.alarm.remaining();
            return "%s %d %s %s %s"
                    .formatted(animal.getClass(), animal.starts, animal.awake, animal.friend == animal, alarm);
        }
        return Values.toString(part);
    }

    List<String> reports() {
        return problems.stream().map(Problem::toString).toList();
    }
}
