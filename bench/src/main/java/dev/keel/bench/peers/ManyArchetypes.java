package dev.keel.bench.peers;

import dev.keel.bench.peers.Plain.Position;
import dev.keel.bench.peers.Plain.Velocity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import java.util.ArrayList;
import java.util.List;

/** A world of Keel's whose entities are dealt evenly among a thousand archetypes, by combinations of ten tags. */
final class ManyArchetypes implements Mover {
    private static final int ARCHETYPES = 1000;

    @Component
    static final class Bit0 {}

    @Component
    static final class Bit1 {}

    @Component
    static final class Bit2 {}

    @Component
    static final class Bit3 {}

    @Component
    static final class Bit4 {}

    @Component
    static final class Bit5 {}

    @Component
    static final class Bit6 {}

    @Component
    static final class Bit7 {}

    @Component
    static final class Bit8 {}

    @Component
    static final class Bit9 {}

    private final World world = new World();

    ManyArchetypes(int count) {
        List<Object> tags = List.of(
                new Bit0(),
                new Bit1(),
                new Bit2(),
                new Bit3(),
                new Bit4(),
                new Bit5(),
                new Bit6(),
                new Bit7(),
                new Bit8(),
                new Bit9());
        for (int i = 0; i < count; i++) {
            List<Object> parts = new ArrayList<>(List.of(Plain.position(i), Plain.velocity(i)));
            for (int bit = 0; bit < tags.size(); bit++) {
                if (((i % ARCHETYPES) & (1 << bit)) != 0) {
                    parts.add(tags.get(bit));
                }
            }
            world.spawn(parts.toArray());
        }
    }

    @Override
    public void move() {
        // Not the lambda of KeelLibrary, whose loop the JIT shapes for long chunks.
        world.forEach((Position p, @In Velocity v) -> {
            p.x += v.x * DT;
            p.y += v.y * DT;
            p.z += v.z * DT;
        });
    }

    @Override
    public long digest() {
        return KeelLibrary.digestOf(world);
    }
}
