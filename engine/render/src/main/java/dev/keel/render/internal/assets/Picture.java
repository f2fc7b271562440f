package dev.keel.render.internal.assets;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.twelvemonkeys.imageio.plugins.hdr.HDRImageReadParam;
import com.twelvemonkeys.imageio.plugins.hdr.tonemap.ToneMapper;
import dev.keel.render.internal.gl.Srgb;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * A picture with eight bits a channel, decoded in Java so that no file can crash the JVM.
 *
 * @param pixels 0xAARRGGBB with straight alpha, row by row from the top left
 */
@SuppressWarnings("ArrayRecordComponent") // Pictures are never compared, and a list would box every pixel.
public record Picture(int width, int height, int[] pixels) {
    /** Magenta and charcoal, which nobody takes for the intended look. */
    public static final Picture CHEQUER = new Picture(2, 2, new int[] {0xFFFF00FF, 0xFF303030, 0xFF303030, 0xFFFF00FF});

    private static final int LONGEST_SIDE = 8192;
    private static final int TGA_HEADER_AND_FOOTER = 18 + 26;

    public static Picture read(Path file) throws IOException {
        return decode(open(file), Picture::fitToDisplay, Picture::of);
    }

    /** For a picture that is part of another file. */
    public static Picture read(byte[] bytes) throws IOException {
        return decode(open(bytes), Picture::fitToDisplay, Picture::of);
    }

    /** Closes the input. The conversion is told the format's name. */
    static <T> T decode(ImageInputStream input, ToneMapper toneMapper, BiFunction<BufferedImage, String, T> conversion)
            throws IOException {
        try (input) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new BadFileException("the file is not a PNG, JPEG, WebP, TGA or HDR picture");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(input);
                return conversion.apply(decode(reader, toneMapper), reader.getFormatName());
            } finally {
                reader.dispose();
            }
        } catch (EOFException e) {
            throw new BadFileException("the file is cut short");
        } catch (IIOException | RuntimeException e) {
            // Decoders meet damaged data with whatever exception it happens to cause.
            throw new BadFileException("the picture is damaged");
        }
    }

    /** The TGA reader looks for a footer even in a file too short to hold one, as a single pixel is. */
    static ImageInputStream open(Path file) throws IOException {
        if (Files.size(file) >= TGA_HEADER_AND_FOOTER) {
            return new FileImageInputStream(file.toFile());
        }
        return open(Arrays.copyOf(Files.readAllBytes(file), TGA_HEADER_AND_FOOTER));
    }

    private static ImageInputStream open(byte[] bytes) {
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    }

    private static BufferedImage decode(ImageReader reader, ToneMapper toneMapper) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        if (Math.max(width, height) > LONGEST_SIDE) {
            throw new BadFileException(
                    "the picture is " + width + " by " + height + " pixels, and the limit is " + LONGEST_SIDE);
        }
        ImageReadParam options = reader.getDefaultReadParam();
        if (options instanceof HDRImageReadParam hdr) {
            hdr.setToneMapper(toneMapper);
        }
        // The JPEG reader would make up the rest in grey.
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0, options);
        if (warnings.contains("Corrupt JPEG data: premature end of data segment")) {
            throw new EOFException();
        }
        return image;
    }

    /** Rolls unbounded light off towards white, as film does. */
    private static void fitToDisplay(float[] light) {
        for (int i = 0; i < light.length; i++) {
            light[i] = Srgb.fromLinear((float) -Math.expm1(-light[i]));
        }
    }

    private static Picture of(BufferedImage image, String format) {
        return format.equalsIgnoreCase("tga") ? of(image).opaqueIfInvisible() : of(image);
    }

    static Picture of(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        ColorModel model = image.getColorModel();
        if (model instanceof IndexColorModel || model.getNumColorComponents() > 3) {
            return new Picture(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        }
        // Samples are taken as stored: getRGB would treat grey as linear light and brighten it.
        int[] pixels = new int[width * height];
        float[] row = new float[width];
        Arrays.fill(pixels, model.hasAlpha() ? 0 : 0xFF000000);
        int colors = model.getNumColorComponents();
        for (int channel = 0; channel < (model.hasAlpha() ? 4 : 3); channel++) {
            int band = channel == 3 ? colors : colors == 3 ? channel : 0;
            boolean fractions = model.getTransferType() == DataBuffer.TYPE_FLOAT;
            float scale = fractions ? 255 : 255f / ((1L << model.getComponentSize(band)) - 1);
            for (int y = 0; y < height; y++) {
                image.getRaster().getSamples(0, y, width, 1, band, row);
                for (int x = 0; x < width; x++) {
                    int value = Math.max(0, Math.min(255, Math.round(row[x] * scale)));
                    pixels[y * width + x] |= value << (channel == 3 ? 24 : 16 - 8 * channel);
                }
            }
        }
        return new Picture(width, height, pixels);
    }

    /** Many programs write 32-bit TGA files whose fourth channel is just zeros. */
    private Picture opaqueIfInvisible() {
        if (Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 0)) {
            Arrays.setAll(pixels, i -> pixels[i] | 0xFF000000);
        }
        return this;
    }

    /** A repeating texture whose coordinates start at the bottom left. */
    public Texture toTexture() {
        Texture texture = new Texture2D(new Image(Image.Format.RGBA8, width, height, rgba(), ColorSpace.Linear));
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }

    private ByteBuffer rgba() {
        ByteBuffer bytes = BufferUtils.createByteBuffer(4 * width * height);
        for (int row = 0; row < height; row++) {
            int start = (height - 1 - row) * width;
            for (int x = 0; x < width; x++) {
                int pixel = pixels[start + x];
                bytes.put((byte) (pixel >> 16))
                        .put((byte) (pixel >> 8))
                        .put((byte) pixel)
                        .put((byte) (pixel >> 24));
            }
        }
        return bytes.flip();
    }
}
