package dev.keel.gameplay.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Writes what is {@linkplain Input#feed fed} to a world's input as an {@link InputFile}. Each line goes out at once,
 * so the file replays up to the moment that the process died, however it did. A world can have one recorder.
 */
public final class InputRecorder implements AutoCloseable {
    private final Path file;
    private final OutputStream out;
    private volatile long lastTick;
    private @Nullable IOException failure;
    private boolean closed;

    private InputRecorder(Path file, OutputStream out, long lastTick) {
        this.file = file;
        this.out = out;
        this.lastTick = lastTick;
    }

    /**
     * Starts to record, in place of what the file held.
     *
     * @param note a comment for the top of the file
     * @throws ProblemException if the file cannot be written
     */
    public static InputRecorder start(World world, Path file, long seed, float dt, String note) {
        InputRecorder recorder;
        try {
            recorder = new InputRecorder(file, new FileOutputStream(file.toFile()), world.frame());
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
        note.lines().forEach(line -> recorder.write("# " + line));
        recorder.write(InputFile.SEED + " " + seed);
        recorder.write(InputFile.DT + " " + dt);
        // Counted as it begins, so that a replay reaches the tick that failed.
        world.addSystem("input recorder", Phase.INPUT, (ticking, unused) -> recorder.lastTick = ticking.frame() + 1);
        Input.of(world).recorder = event -> recorder.write((world.frame() + 1) + " " + event);
        return recorder;
    }

    /**
     * Marks the end of the run. Any thread may call this, such as a shutdown hook; only the first call counts.
     *
     * @throws ProblemException if some line could not be written
     */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        write(InputFile.END + " " + lastTick);
        closed = true;
        try (out) {
            if (failure != null) {
                throw failure;
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    /** A full disk does not stop the game. Nothing follows the gap, since it would replay wrongly. */
    private synchronized void write(String line) {
        try {
            if (!closed && failure == null) {
                out.write((line + "\n").getBytes(UTF_8));
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    private static ProblemException cannotWrite(Path file, IOException e) {
        return new ProblemException(
                Problem.error("cannot write the recording: " + e.getMessage()).at(Location.of(file.toString())));
    }
}
