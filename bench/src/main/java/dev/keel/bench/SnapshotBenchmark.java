package dev.keel.bench;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.snapshot.Snapshot;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A world to bytes and back, beside Kryo with the same values as plain objects. Kryo is set up for speed: final and
 * registered classes, no references, no tolerance of changed fields, and one output buffer that is used again.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter, then calls the setup.
public class SnapshotBenchmark {
    @Param("100000")
    public int entities;

    private final TypeRegistry types = TypeRegistry.load(SnapshotBenchmark.class.getClassLoader());
    private final World world = new World(types);
    private final Kryo kryo = new Kryo();
    private final Output output = new Output(1 << 16, -1);
    private Thing[] things;
    private byte[] keelBytes;
    private byte[] kryoBytes;

    @Component
    public static final class Whereabouts {
        public float x, y, z;
    }

    @Component
    public static final class Headway {
        public float x, y, z;
    }

    public static final class Thing {
        public Whereabouts place;
        public Headway drift;
    }

    @Setup
    public void fill() {
        Random random = new Random(1);
        things = new Thing[entities];
        for (int i = 0; i < entities; i++) {
            Thing thing = new Thing();
            thing.place = new Whereabouts();
            thing.place.x = random.nextFloat();
            thing.place.y = random.nextFloat();
            thing.place.z = random.nextFloat();
            thing.drift = new Headway();
            thing.drift.x = random.nextFloat();
            thing.drift.y = random.nextFloat();
            thing.drift.z = random.nextFloat();
            things[i] = thing;
            world.spawn(thing.place, thing.drift);
        }
        kryo.register(Whereabouts.class);
        kryo.register(Headway.class);
        kryo.register(Thing.class);
        kryo.register(Thing[].class);
        keelBytes = keelSave().toBytes();
        kryoBytes = kryoSave().toBytes();
    }

    @Benchmark
    public Snapshot keelSave() {
        return Snapshot.of(world);
    }

    @Benchmark
    public World keelLoad() {
        World fresh = new World(types);
        Snapshot.fromBytes(keelBytes).restore(fresh);
        return fresh;
    }

    @Benchmark
    public Output kryoSave() {
        output.reset();
        kryo.writeObject(output, things);
        return output;
    }

    @Benchmark
    public Thing[] kryoLoad() {
        return kryo.readObject(new Input(kryoBytes), Thing[].class);
    }
}
