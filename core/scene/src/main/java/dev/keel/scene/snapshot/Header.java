package dev.keel.scene.snapshot;

import dev.keel.data.internal.binary.BinaryWriter;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** The first bytes of a snapshot: the magic, then the format's version, the length and the checksum as ints. */
final class Header {
    static final int BYTES = 20;

    private static final int VERSION = 1;

    /** As PNG's, it does not survive being treated as text. */
    private static final byte[] MAGIC = {(byte) 0x89, 'K', 'E', 'E', 'L', '\r', '\n', 0x1a};

    private static final int VERSION_AT = 8;
    private static final int LENGTH_AT = 12;
    private static final int CHECKSUM_AT = 16;

    private Header() {}

    /** Fills in the header of finished bytes. */
    static void seal(byte[] bytes, int length) {
        view(bytes).put(MAGIC).putInt(VERSION).putInt(length).putInt(checksum(bytes, length));
    }

    /** Refuses a file by its first bytes and its size, so that no more of a wrong one is read. */
    static void checkStart(byte[] start, long size, String source) {
        int compared = Math.min(start.length, MAGIC.length);
        if (size == 0 || !Arrays.equals(start, 0, compared, MAGIC, 0, compared)) {
            throw refusal(
                    source,
                    size == 0 ? "this is empty, not a snapshot" : "this is not a Keel snapshot",
                    "name a file that 'keel play --save' or Snapshot.write made");
        } else if (start.length < BYTES) {
            throw damaged(source, "it is cut short after " + size + " bytes");
        }
        int version = view(start).getInt(VERSION_AT);
        long length = Integer.toUnsignedLong(view(start).getInt(LENGTH_AT));
        if (version > VERSION) {
            throw refusal(
                    source,
                    "this snapshot has format " + version + ", and this Keel reads up to " + VERSION,
                    "use a newer Keel");
        } else if (version < 1 || length < BYTES || length > BinaryWriter.MAX_BYTES) {
            throw damaged(source, "its header makes no sense");
        } else if (size < length) {
            throw damaged(source, "it is cut short after " + size + " of its " + length + " bytes");
        } else if (size > length) {
            throw damaged(source, "it has " + size + " bytes, where its header says " + length);
        }
    }

    static void check(byte[] bytes, String source) {
        checkStart(bytes, bytes.length, source);
        if (view(bytes).getInt(CHECKSUM_AT) != checksum(bytes, bytes.length)) {
            throw damaged(source, "its checksum does not match its content");
        }
    }

    static int version(byte[] bytes) {
        return view(bytes).getInt(VERSION_AT);
    }

    static ProblemException damaged(String source, String what) {
        return refusal(source, "this snapshot is damaged: " + what, "use another copy, or an earlier save");
    }

    private static ProblemException refusal(String source, String cause, String fix) {
        return new ProblemException(Problem.error(cause).at(Location.of(source)).withFix(fix));
    }

    private static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, BYTES, length - BYTES);
        return (int) crc.getValue();
    }
}
