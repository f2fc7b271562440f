package dev.keel.render.internal.sound;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import dev.keel.gameplay.internal.sound.SoundFile;
import dev.keel.render.internal.assets.BadFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** Decodes the first stream of an Ogg file with JOrbis, which is plain Java, so that no file can crash the JVM. */
final class VorbisDecoder extends Decoder {
    private static final int HEADERS = 3, READ_BYTES = 16_384;

    /** Packets overlap, so decoding starts before the wanted frame: by this, the largest block that Vorbis has. */
    private static final int RUN_UP = 8192;

    private final InputStream bytes;
    private final SyncState pages = new SyncState();
    private final StreamState packets = new StreamState();
    private final Page page = new Page();
    private final Packet packet = new Packet();
    private final Info info = new Info();
    private final DspState output = new DspState();
    private final float[][][] decoded = new float[1][][];
    private final int[] offsets;
    private final long start;
    private @Nullable Block block;
    private boolean begun;
    private int lastBlockSize;

    /** How many frames the packets taken so far stand for. */
    private long reached;

    VorbisDecoder(SoundFile file, long start) throws IOException {
        super(file, start);
        this.start = start;
        offsets = new int[file.channels()];
        bytes = Files.newInputStream(file.path());
    }

    @Override
    int decode(short[] samples, int mostFrames) throws IOException {
        try {
            if (block == null) {
                block = readHeaders();
            }
            int ready;
            while ((ready = output.synthesis_pcmout(decoded, offsets)) == 0) {
                if (!nextPacket()) {
                    return 0;
                }
                take(block);
            }
            int frames = Math.min(ready, mostFrames);
            for (int channel = 0; channel < offsets.length; channel++) {
                for (int frame = 0; frame < frames; frame++) {
                    int sample = Math.round(decoded[0][channel][offsets[channel] + frame] * 32768);
                    samples[frame * offsets.length + channel] =
                            (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sample));
                }
            }
            output.synthesis_read(frames);
            return frames;
        } catch (RuntimeException | OutOfMemoryError e) {
            // JOrbis takes the counts and indices in a file on trust.
            throw damaged();
        }
    }

    private Block readHeaders() throws IOException {
        Comment comment = new Comment();
        comment.init();
        info.init();
        for (int header = 0; header < HEADERS; header++) {
            if (!nextPacket() || info.synthesis_headerin(comment, packet) < 0) {
                throw damaged();
            }
        }
        output.synthesis_init(info);
        return new Block(output);
    }

    /** Counting a packet's frames is far quicker than decoding them, which makes a late start cheap. */
    private void take(Block into) {
        int blockSize = packet.bytes == 0 ? 0 : info.blocksize(packet);
        if (blockSize <= 0) {
            return;
        }
        int frames = lastBlockSize == 0 ? 0 : (lastBlockSize + blockSize) / 4;
        lastBlockSize = blockSize;
        reached += frames;
        // The length is known already, and JOrbis would misjudge it after a late start.
        packet.granulepos = -1;
        packet.e_o_s = 0;
        if (reached + RUN_UP > start && into.synthesis(packet) == 0) {
            output.synthesis_blockin(into);
            long wanted = Math.max(0, Math.min(frames, reached - start));
            output.synthesis_read((int) Math.max(0, output.synthesis_pcmout(null, null) - wanted));
        }
    }

    private boolean nextPacket() throws IOException {
        for (int result; (result = packets.packetout(packet)) != 1; ) {
            if (result < 0) {
                throw damaged();
            } else if (packets.eof() != 0 || !nextPage()) {
                return false;
            } else if (!begun) {
                packets.init(page.serialno());
                begun = true;
            }
            packets.pagein(page);
        }
        return true;
    }

    private boolean nextPage() throws IOException {
        for (int result; (result = pages.pageout(page)) != 1; ) {
            if (result < 0) {
                throw damaged();
            }
            int at = pages.buffer(READ_BYTES);
            int count = bytes.read(pages.data, at, READ_BYTES);
            if (count < 0) {
                return false;
            }
            pages.wrote(count);
        }
        return true;
    }

    /** JOrbis also fails on files whose surround channels are coupled. */
    private BadFileException damaged() {
        return new BadFileException(
                offsets.length > 2
                        ? "this Ogg file has surround sound that cannot be decoded: export it as stereo"
                        : "this Ogg file is damaged");
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
