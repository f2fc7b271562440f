package dev.keel.scene.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.data.Json;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.snapshot.Farm.Animal;
import dev.keel.scene.snapshot.Farm.Crop;
import dev.keel.scene.snapshot.Farm.Fence;
import dev.keel.scene.snapshot.Farm.Seeds;
import dev.keel.testing.Command;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotFileTest {
    private static final byte[] SOUND = Snapshot.of(new Farm(3, 25).world).toBytes();

    @TempDir
    Path folder;

    private void assertRefused(byte[] bytes, String message) throws IOException {
        Path file = Files.write(folder.resolve("slot 1.save"), bytes);
        assertThatThrownBy(() -> Snapshot.read(file))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith(file + ": " + message);
    }

    private static byte[] withInt(int offset, int value) {
        byte[] bytes = SOUND.clone();
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, value);
        return bytes;
    }

    @Test
    void aFileIsReadAsItWasWritten() {
        Path file = folder.resolve("存档 é.save");
        Snapshot.fromBytes(SOUND).write(file);
        assertThat(Snapshot.read(file).toBytes()).isEqualTo(SOUND);
    }

    @Test
    void eachKindOfWrongFileIsRefusedInItsOwnWords() throws IOException {
        assertRefused(new byte[0], "this is empty");
        assertRefused("{\"keel\": 1, \"objects\": []}".getBytes(UTF_8), "this is not a Keel snapshot");
        assertRefused(withInt(8, 2), "this snapshot has format 2, and this Keel reads up to 1");
        assertRefused(Arrays.copyOf(SOUND, 100), "this snapshot is damaged: it is cut short after 100 of its");
        assertRefused(withInt(12, 1_000_000_000), "this snapshot is damaged: it is cut short");
        assertRefused(Arrays.copyOf(SOUND, SOUND.length + 1), "this snapshot is damaged: it has");
        assertRefused(withInt(200, 12345), "this snapshot is damaged: its checksum");
        assertThatThrownBy(() -> Snapshot.read(folder.resolve("absent"))).hasMessageEndingWith("there is no such file");
        assertThatThrownBy(() -> Snapshot.read(folder)).hasMessageEndingWith("this is not a file");
    }

    @Test
    void everyTruncationAndAFlippedBitInEveryByteAreRefused() {
        for (int at = 0; at < SOUND.length; at++) {
            byte[] flipped = SOUND.clone();
            flipped[at] ^= (byte) (1 << (at % 8));
            for (byte[] bytes : List.of(flipped, Arrays.copyOf(SOUND, at))) {
                assertThatThrownBy(() -> Snapshot.fromBytes(bytes)).isInstanceOf(ProblemException.class);
            }
        }
    }

    @Test
    void damageBehindAMatchingChecksumIsRefusedWithTheWorldAsItWasOrGivesAWorldThatRuns() {
        Random random = new Random(5);
        int refused = 0;
        for (int attempt = 0; attempt < 300; attempt++) {
            byte[] bytes = SOUND.clone();
            bytes[random.nextInt(20, bytes.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(4) : random.nextInt());
            CRC32C checksum = new CRC32C();
            checksum.update(bytes, 20, bytes.length - 20);
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(16, (int) checksum.getValue());

            Farm farm = new Farm(1, 1);
            List<String> before = farm.describe();
            try {
                Snapshot.fromBytes(bytes).toJson();
                Snapshot.fromBytes(bytes).restore(farm.world);
            } catch (ProblemException e) {
                assertThat(farm.describe()).isEqualTo(before);
                refused++;
                continue;
            }
            farm.world.step(0.1f);
            Snapshot.of(farm.world);
            farm.entities().stream().filter(farm.world::isAlive).forEach(farm.world::destroy);
            assertThat(farm.entities()).isEmpty();
        }
        assertThat(refused).isBetween(50, 280);
    }

    /** Saves a world over and over, each time with another number in all of its entities. */
    static final class Saver {
        public static void main(String[] arguments) {
            World world = new World(Farm.TYPES);
            world.spawnMany(50_000, new Crop());
            for (int round = 0; ; round++) {
                long age = round;
                world.forEach((Crop crop) -> crop.age = age);
                Snapshot.of(world).write(Path.of(arguments[0]));
                System.out.println("saved by " + ProcessHandle.current().pid());
            }
        }
    }

    @Test
    void aProcessKilledWhileSavingLeavesAWholeSnapshot() throws Exception {
        Path file = folder.resolve("auto.save");
        for (int kill = 0; kill < 2; kill++) {
            try (Command.Running saver = Command.java(Saver.class, file).start()) {
                long pid = Long.parseLong(saver.awaitLine("saved by ").replace("saved by ", ""));
                // A second file in the folder is the one being written.
                long limit = System.nanoTime() + 5_000_000_000L;
                while (folder.toFile().list().length < 2 && System.nanoTime() < limit) {
                    Thread.onSpinWait();
                }
                ProcessHandle.of(pid).orElseThrow().destroyForcibly();
                saver.await();
            }
            World world = new World(Farm.TYPES);
            Snapshot.read(file).restore(world);
            long[] ages = new long[50_000];
            world.forEach((Entity entity, Crop crop) -> ages[entity.index()] = crop.age + 1);
            assertThat(Arrays.stream(ages).distinct()).singleElement().isNotEqualTo(0L);
        }
    }

    /** The file is never made again: it stands for the saves that players have. */
    @Test
    void aSnapshotOfFormat1StillOpens() throws IOException {
        Snapshot snapshot;
        try (InputStream in = getClass().getResourceAsStream("format-1.save")) {
            snapshot = Snapshot.fromBytes(in.readAllBytes());
        }
        Farm farm = new Farm();
        snapshot.restore(farm.world);
        try (InputStream in = getClass().getResourceAsStream("format-1.txt")) {
            List<String> expected = new String(in.readAllBytes(), UTF_8).lines().toList();
            farm.world.step(0.1f);
            assertThat(farm.describe()).isEqualTo(expected);
        }
        assertThat(farm.problems).isEmpty();
    }

    @Test
    void theJsonViewShowsEachEntityWithItsParts() {
        Farm farm = new Farm();
        Entity barn = farm.world.spawn(new Seeds(3));
        farm.world.setName(barn, "Barn");
        Fence fence = new Fence();
        fence.gates.put(barn, List.of());
        farm.world.setParent(farm.world.spawn(fence, new Animal()), barn);
        assertThat(Json.compact(Snapshot.of(farm.world).toJson()).replace('"', '\''))
                .startsWith("{'snapshot':1,'frame':0,'dt':0,'random':0,'entities':["
                        + "{'index':0,'generation':0,'name':'Barn','parent':null,'components':{'Seeds':{'count':3}}},"
                        + "{'index':1,'generation':0,'name':null,'parent':0,'components':{"
                        + "'Animal':{'starts':0,'awake':0,'friend':null,'alarm':null},"
                        + "'Fence':{'first':{'$type':'Neighbour','entity':null},"
                        + "'gates':[[{'$type':'Entity','index':0,'generation':0},[]]]}}}],"
                        + "'singletons':{'Diary':{'digest':0,'dawn':{'$type':'Signal','number':0,'listeners':[]}}}");
    }
}
