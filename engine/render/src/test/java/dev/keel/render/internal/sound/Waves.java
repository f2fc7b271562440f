package dev.keel.render.internal.sound;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.DoubleUnaryOperator;

/** Writes WAV files. */
final class Waves {
    static final int RATE = 44_100;

    private Waves() {}

    /** Half of full scale, by the time in seconds. */
    static DoubleUnaryOperator sine(double hertz) {
        return time -> 0.5 * Math.sin(2 * Math.PI * hertz * time);
    }

    /** Of 16 bits. */
    static byte[] of(double seconds, DoubleUnaryOperator... channels) {
        return of(16, false, seconds, channels);
    }

    static byte[] of(int bits, boolean floats, double seconds, DoubleUnaryOperator... channels) {
        int frames = (int) Math.round(seconds * RATE);
        int frameBytes = channels.length * bits / 8;
        ByteBuffer file = ByteBuffer.allocate(44 + frames * frameBytes).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII)).putInt(file.capacity() - 8).put("WAVEfmt ".getBytes(US_ASCII));
        file.putInt(16).putShort((short) (floats ? 3 : 1)).putShort((short) channels.length);
        file.putInt(RATE).putInt(RATE * frameBytes).putShort((short) frameBytes).putShort((short) bits);
        file.put("data".getBytes(US_ASCII)).putInt(frames * frameBytes);
        for (int frame = 0; frame < frames; frame++) {
            for (DoubleUnaryOperator channel : channels) {
                double level = channel.applyAsDouble((double) frame / RATE);
                long sample = Math.round(level * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
                if (floats) {
                    sample = bits == 32 ? Float.floatToIntBits((float) level) : Double.doubleToLongBits(level);
                }
                for (int shift = 0; shift < bits; shift += 8) {
                    file.put((byte) (sample >> shift));
                }
            }
        }
        return file.array();
    }
}
