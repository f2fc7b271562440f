package dev.keel.gameplay.internal.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;

/** Reads the shape and length of a WAV or Ogg Vorbis file. One that is cut short is as long as what is left of it. */
final class SoundHeaders {
    private static final int PCM = 1, FLOAT = 3, A_LAW = 6, MU_LAW = 7, EXTENSIBLE = 0xFFFE;
    private static final int PAGE_HEADER = 27;
    private static final int MOST_CHANNELS = 8, HIGHEST_RATE = 384_000, MOST_CHUNKS = 1000;

    private final Path path;
    private final FileChannel file;
    private final long size;

    private SoundHeaders(Path path, FileChannel file) throws IOException {
        this.path = path;
        this.file = file;
        size = file.size();
    }

    static SoundFile read(Path path) throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            SoundHeaders headers = new SoundHeaders(path, file);
            ByteBuffer start = headers.bytes(0, 12);
            if (has(start, 0, "RIFF") && has(start, 8, "WAVE")) {
                return headers.wav();
            } else if (has(start, 0, "OggS")) {
                return headers.ogg();
            }
            throw unusable("this is neither a WAV nor an Ogg file");
        }
    }

    private SoundFile wav() throws IOException {
        ByteBuffer format = null;
        long at = 12;
        for (int chunks = 0; chunks < MOST_CHUNKS && at + 8 <= size; chunks++) {
            ByteBuffer chunk = bytes(at, 8);
            long length = Integer.toUnsignedLong(chunk.getInt(4));
            at += 8;
            if (has(chunk, 0, "fmt ") && length >= 16) {
                format = bytes(at, 26);
            } else if (has(chunk, 0, "data") && format != null) {
                return wav(format, Math.min(length, size - at));
            }
            at += length + length % 2;
        }
        throw unusable("this WAV file is damaged: it has no format, or no samples after it");
    }

    private SoundFile wav(ByteBuffer format, long dataBytes) {
        int encoding = format.getChar(format.getChar(0) == EXTENSIBLE ? 24 : 0);
        int channels = format.getChar(2);
        int sampleBytes = (format.getChar(14) + 7) / 8;
        Set<Integer> widths = switch (encoding) {
            case PCM -> Set.of(1, 2, 3, 4);
            case FLOAT -> Set.of(4, 8);
            case A_LAW, MU_LAW -> Set.of(1);
            default -> throw unusable("this WAV file is compressed, in a way that cannot be read");
        };
        if (!widths.contains(sampleBytes)) {
            throw unusable("this WAV file is damaged: it claims samples of " + (int) format.getChar(14) + " bits");
        }
        long frames = dataBytes / Math.max(1, channels * sampleBytes);
        return checked(SoundFile.Format.WAV, channels, format.getInt(4), frames);
    }

    /** Each page tells how many frames have gone by at its end. Only the first stream of a file counts. */
    private SoundFile ogg() throws IOException {
        ByteBuffer first = bytes(0, PAGE_HEADER + 1 + 16);
        int packet = PAGE_HEADER + 1;
        if (!has(first, packet, "\1vorbis")) {
            throw unusable(
                    has(first, packet, "OpusHead")
                            ? "this Ogg file holds Opus"
                            : "this Ogg file holds no Vorbis sound");
        }
        long frames = 0;
        for (long at = 0; at < size; ) {
            ByteBuffer page = bytes(at, PAGE_HEADER + 255);
            int segments = Byte.toUnsignedInt(page.get(PAGE_HEADER - 1));
            at += PAGE_HEADER + segments;
            for (int segment = 0; segment < segments; segment++) {
                at += Byte.toUnsignedInt(page.get(PAGE_HEADER + segment));
            }
            if (!has(page, 0, "OggS") || at > size) {
                break;
            } else if (page.getInt(14) == first.getInt(14)) {
                frames = Math.max(frames, page.getLong(6));
            }
        }
        return checked(SoundFile.Format.OGG_VORBIS, first.get(packet + 11), first.getInt(packet + 12), frames);
    }

    private SoundFile checked(SoundFile.Format format, int channels, int rate, long frames) {
        if (channels < 1 || channels > MOST_CHANNELS) {
            throw unusable("a sound has 1 to " + MOST_CHANNELS + " channels, and this has " + channels);
        } else if (rate < 1 || rate > HIGHEST_RATE) {
            throw unusable("a sound has 1 to " + HIGHEST_RATE + " samples a second, and this has " + rate);
        } else if (frames == 0) {
            throw unusable("this sound has no samples");
        }
        return new SoundFile(path, format, channels, rate, frames);
    }

    /** What lies past the file's end reads as zeros. */
    private ByteBuffer bytes(long at, int count) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(count).order(ByteOrder.LITTLE_ENDIAN);
        for (int read = 0; read >= 0 && bytes.hasRemaining(); ) {
            read = file.read(bytes, at + bytes.position());
        }
        return bytes.clear();
    }

    private static boolean has(ByteBuffer bytes, int at, String mark) {
        return bytes.slice(at, mark.length()).equals(ISO_8859_1.encode(mark));
    }

    private static ProblemException unusable(String cause) {
        return new ProblemException(Problem.error(cause).withFix("export it again, as PCM WAV or as Ogg Vorbis"));
    }
}
