package dev.keel.bench;

import com.artemis.WorldConfiguration;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.managers.WorldSerializationManager;
import com.artemis.utils.IntBag;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.scene.Project;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Loads a JSON file of entities, each with two components of three random floats, into a new world. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH runs the setup.
public class SceneBenchmark {
    @Component
    static final class Location {
        float x;
        float y;
        float z;
    }

    @Component
    static final class Drift {
        float x;
        float y;
        float z;
    }

    /** Artemis's {@link Location}. */
    public static final class ArtemisLocation extends com.artemis.Component {
        public float x;
        public float y;
        public float z;

        public ArtemisLocation() {}
    }

    /** Artemis's {@link Drift}. */
    public static final class ArtemisDrift extends com.artemis.Component {
        public float x;
        public float y;
        public float z;

        public ArtemisDrift() {}
    }

    public SceneBenchmark() {}

    /** A project with one scene. */
    @State(Scope.Benchmark)
    public static class KeelFile {
        @Param("100000")
        public int entities;

        private Path folder;
        private Project project;

        public KeelFile() {}

        @Setup
        public void write() throws IOException {
            folder = Files.createTempDirectory("keel-bench");
            Files.writeString(folder.resolve("keel.json"), "{\"keel\": 1, \"scene\": \"main.scene.json\"}");
            Random random = new Random(1);
            try (Writer out = Files.newBufferedWriter(folder.resolve("main.scene.json"))) {
                out.write("{\"keel\":1,\"objects\":[");
                for (int i = 0; i < entities; i++) {
                    out.write((i == 0 ? "" : ",") + "{\"components\":{\"Location\":" + vector(random) + ",\"Drift\":"
                            + vector(random) + "}}");
                }
                out.write("]}");
            }
            project = Project.open(folder);
        }

        private static String vector(Random random) {
            return "{\"x\":" + coordinate(random) + ",\"y\":" + coordinate(random) + ",\"z\":" + coordinate(random)
                    + "}";
        }

        @TearDown
        public void delete() throws IOException {
            Files.delete(folder.resolve("keel.json"));
            Files.delete(folder.resolve("main.scene.json"));
            Files.delete(folder);
        }
    }

    /** The same values, as Artemis saves them, and a new world for each load. */
    @State(Scope.Benchmark)
    public static class ArtemisFile {
        @Param("100000")
        public int entities;

        private Path file;
        private com.artemis.World world;
        private WorldSerializationManager manager;

        public ArtemisFile() {}

        @Setup
        public void write() throws IOException {
            newWorld();
            Random random = new Random(1);
            IntBag all = new IntBag(entities);
            for (int i = 0; i < entities; i++) {
                int entity = world.create();
                ArtemisLocation location =
                        world.getMapper(ArtemisLocation.class).create(entity);
                location.x = coordinate(random);
                location.y = coordinate(random);
                location.z = coordinate(random);
                ArtemisDrift drift = world.getMapper(ArtemisDrift.class).create(entity);
                drift.x = coordinate(random);
                drift.y = coordinate(random);
                drift.z = coordinate(random);
                all.add(entity);
            }
            world.process();
            file = Files.createTempFile("artemis-bench", ".json");
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                manager.save(out, new SaveFileFormat(all));
            }
        }

        @Setup(Level.Invocation)
        public void newWorld() {
            manager = new WorldSerializationManager();
            world = new com.artemis.World(
                    new WorldConfiguration().expectedEntityCount(entities).setSystem(manager));
            manager.setSerializer(new JsonArtemisSerializer(world).prettyPrint(false));
        }

        @TearDown
        public void delete() throws IOException {
            Files.delete(file);
        }
    }

    private static float coordinate(Random random) {
        return 100 * random.nextFloat();
    }

    @Benchmark
    public World keel(KeelFile scene) {
        World world = new World(scene.project.types());
        scene.project.load(world);
        requireAll(world.query().with(Location.class, Drift.class).count(), scene.entities);
        return world;
    }

    @Benchmark
    public com.artemis.World artemis(ArtemisFile save) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(save.file))) {
            requireAll(save.manager.load(in, SaveFileFormat.class).entities.size(), save.entities);
        }
        // Systems see the entities only after this.
        save.world.process();
        return save.world;
    }

    private static void requireAll(long loaded, int expected) {
        if (loaded != expected) {
            throw new IllegalStateException("Loaded " + loaded + " entities of " + expected);
        }
    }
}
