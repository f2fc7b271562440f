package dev.keel.faults.fuzz;

import dev.keel.ecs.World;
import dev.keel.scene.snapshot.Snapshot;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * A snapshot, with its length and checksum put right so that the content is read. One that is refused must leave the world
 * as it was, and one that is restored must step and save again.
 */
final class SnapshotHarness implements Harness {
    private static final int LENGTH_AT = 12;
    private static final int HEADER = 20;
    private static final String PROJECT = """
            {"scene": "main.scene.json"}
            ==> main.scene.json <==
            {"clocks": {"slow": {"multiplier": 0.5}}, "objects": [
            {"name": "A", "id": "a", "components": {"Everything": {"friend": "A/B"}}, "children": [{"name": "B", "enabled": false}]},
            {"name": "C", "owner": "A", "components": {"Lifetime": {}, "OnClock": {"name": "slow"}}}]}
            """;

    private final World world = new World();
    private final Snapshot start;

    /** Taken anew after each restore, which leaves the systems and modules that the world has by then. */
    private byte[] before;

    SnapshotHarness(Path path) throws IOException {
        new Folder(path).project(PROJECT).load(world);
        world.step(0.1f);
        start = Snapshot.of(world);
        before = start.toBytes();
    }

    @Override
    public List<String> seeds() throws IOException {
        Path ofOtherClasses =
                Checkout.root().resolve("core/scene/src/test/resources/dev/keel/scene/snapshot/format-1.save");
        return List.of(Latin1.of(start.toBytes()), Latin1.of(Files.readAllBytes(ofOtherClasses)));
    }

    @Override
    public void read(String input) throws IOException {
        Snapshot snapshot = Snapshot.fromBytes(sealed(Latin1.bytes(input)));
        world.onProblem(Judge::inText);
        Judge.attempt(snapshot::toJson, Judge::inFile);
        boolean isUntouched = false;
        try {
            if (Judge.attempt(() -> snapshot.restore(world), Judge::inFile)) {
                use();
            } else if (Arrays.equals(before, Snapshot.of(world).toBytes())) {
                isUntouched = true;
            } else {
                throw new AssertionError("a refused snapshot changed the world");
            }
        } finally {
            if (!isUntouched) {
                start.restore(world);
                before = Snapshot.of(world).toBytes();
            }
        }
    }

    private void use() {
        world.step(0.1f);
        world.spawn(new Everything());
        Snapshot.of(world).restore(world);
        world.query().includeDisabled().entities().stream()
                .filter(world::isAlive)
                .forEach(world::destroy);
    }

    @Override
    public void close() {
        world.close();
    }

    private static byte[] sealed(byte[] bytes) {
        if (bytes.length >= HEADER) {
            CRC32C checksum = new CRC32C();
            checksum.update(bytes, HEADER, bytes.length - HEADER);
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .position(LENGTH_AT)
                    .putInt(bytes.length)
                    .putInt((int) checksum.getValue());
        }
        return bytes;
    }
}
