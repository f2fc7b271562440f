package dev.keel.scene.snapshot;

import dev.keel.data.AtomicFiles;
import dev.keel.data.Node;
import dev.keel.data.internal.binary.BinaryReader;
import dev.keel.data.internal.binary.Damage;
import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A running game at one moment, as bytes. It is immutable, refers to no class, and can be restored any number of times
 * into any world.
 *
 * <pre>{@code
 * @Component class Lives { int left = 3; }
 * World world = new World();
 * Entity hero = world.spawn(new Lives());
 * Snapshot checkpoint = Snapshot.of(world);
 * world.destroy(hero);
 * checkpoint.restore(world);
 * assert world.read(hero, Lives.class).left == 3;
 * }</pre>
 */
public final class Snapshot {
    private static final String IN_MEMORY = "snapshot";

    private final byte[] bytes;
    private final int length;
    private final String source;

    private Snapshot(byte[] bytes, int length, String source) {
        this.bytes = bytes;
        this.length = length;
        this.source = source;
    }

    /**
     * Takes a snapshot between ticks. What cannot be saved is {@linkplain World#report reported}, once for each world.
     *
     * @throws ProblemException if a value contains itself, or all of them take more than 1 GiB
     * @throws IllegalStateException during a tick or a loop
     */
    public static Snapshot of(World world) {
        ByteBuffer written = new WorldWriter(world).write();
        byte[] bytes = written.array();
        int length = written.arrayOffset() + written.limit();
        Header.seal(bytes, length);
        // Rewinding keeps hundreds, so room that was not needed is given back.
        return new Snapshot(
                bytes.length - length > length / 8 ? Arrays.copyOf(bytes, length) : bytes, length, IN_MEMORY);
    }

    /**
     * The snapshot in what {@link #toBytes} gave. It keeps the array, so do not change that afterwards.
     *
     * @throws ProblemException if it is no snapshot, is damaged, or is of a newer format
     */
    public static Snapshot fromBytes(byte[] bytes) {
        Header.check(bytes, IN_MEMORY);
        return new Snapshot(bytes, bytes.length, IN_MEMORY);
    }

    /**
     * Reads a file.
     *
     * @throws ProblemException if it cannot be read, is no snapshot, is damaged, or is of a newer format
     */
    public static Snapshot read(Path file) {
        String source = file.toString();
        if (!Files.isRegularFile(file)) {
            throw unreadable(source, Files.exists(file) ? "this is not a file" : "there is no such file");
        }
        // One channel for the size and the bytes, since a save may replace the file meanwhile.
        try (var channel = Files.newByteChannel(file)) {
            InputStream in = Channels.newInputStream(channel);
            byte[] start = in.readNBytes(Header.BYTES);
            long size = channel.size();
            Header.checkStart(start, size, source);
            byte[] bytes = Arrays.copyOf(start, (int) size);
            in.readNBytes(bytes, start.length, bytes.length - start.length);
            Header.check(bytes, source);
            return new Snapshot(bytes, bytes.length, source);
        } catch (AccessDeniedException e) {
            throw unreadable(source, "there is no permission to read it");
        } catch (IOException e) {
            throw unreadable(source, "it cannot be read: " + e.getMessage());
        }
    }

    private static ProblemException unreadable(String source, String cause) {
        return new ProblemException(Problem.error(cause).at(Location.of(source)));
    }

    /**
     * Replaces the world's entities, clocks, random state and reflected singletons with those saved, between ticks. Its
     * systems, hooks and modules stay. What no longer fits the classes is {@linkplain World#report reported}.
     *
     * @throws ProblemException if the content is damaged, or a constructor, setter or migration refuses a value; the
     *     world is then as it was
     * @throws IllegalStateException during a tick or a loop
     */
    public void restore(World world) {
        withTables(tables -> new WorldReader(world, tables, tables.image(), singleton -> false, source).prepare())
                .run();
    }

    /** As {@link #restore}, but the count of frames goes on, and so do the singletons that are spared. */
    void restoreInPlay(World world, Predicate<Object> spared) {
        withTables(tables -> new WorldReader(world, tables, tables.image().at(world.frame()), spared, source).prepare())
                .run();
    }

    /**
     * Writes a file, so that a kill or a full disk leaves the old one whole.
     *
     * @throws ProblemException if it cannot be written
     */
    public void write(Path file) {
        AtomicFiles.write(file, out -> out.write(bytes, 0, length));
    }

    /** A copy of what {@link #write} writes. */
    public byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }

    /** In bytes. */
    public int size() {
        return length;
    }

    /** All that it holds, for people to read. This needs none of the game's classes. */
    public Node toJson() {
        return withTables(tables -> SnapshotView.of(tables, Header.version(bytes)));
    }

    private <T> T withTables(Function<Tables, T> use) {
        try {
            return use.apply(
                    new Tables(BinaryReader.read(ByteBuffer.wrap(bytes, Header.BYTES, length - Header.BYTES))));
        } catch (Damage damage) {
            throw Header.damaged(source, String.valueOf(damage.getMessage()));
        }
    }
}
