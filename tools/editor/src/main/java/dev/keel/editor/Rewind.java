package dev.keel.editor;

import dev.keel.ecs.World;
import dev.keel.scene.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A snapshot of each of a game's latest ticks. */
final class Rewind {
    private final int mostFrames;
    private final long mostBytes;
    private final List<Snapshot> frames = new ArrayList<>();
    private long bytes;
    private int shown = -1;
    private byte[] asShown = {};

    Rewind(int mostFrames, long mostBytes) {
        this.mostFrames = mostFrames;
        this.mostBytes = mostBytes;
    }

    /** Adds the world's present after the frame that is shown, in place of all that came after that. */
    void record(World world) {
        Snapshot now = Snapshot.of(world);
        drop(shown + 1, frames.size());
        frames.add(now);
        bytes += now.size();
        while (frames.size() > 1 && (frames.size() > mostFrames || bytes > mostBytes)) {
            drop(0, 1);
        }
        shown = frames.size() - 1;
    }

    void show(int frame, World world) {
        if (frame != shown && frame >= 0 && frame < frames.size()) {
            frames.get(frame).restore(world);
            shown = frame;
            asShown = Snapshot.of(world).toBytes();
        }
    }

    /** Goes to the next frame, if there is one and the world has not been edited since this one was shown. */
    boolean showNext(World world) {
        boolean follows = shown + 1 < frames.size()
                && Arrays.equals(asShown, Snapshot.of(world).toBytes());
        if (follows) {
            show(shown + 1, world);
        }
        return follows;
    }

    void clear() {
        drop(0, frames.size());
        shown = -1;
    }

    int size() {
        return frames.size();
    }

    /** From 0, the oldest. */
    int shown() {
        return shown;
    }

    private void drop(int from, int to) {
        List<Snapshot> dropped = frames.subList(from, to);
        dropped.forEach(snapshot -> bytes -= snapshot.size());
        dropped.clear();
    }
}
