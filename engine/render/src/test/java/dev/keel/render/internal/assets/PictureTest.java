package dev.keel.render.internal.assets;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    private static Picture read(byte[] bytes) throws IOException {
        Path file = Files.write(Files.createTempFile("picture", ""), bytes);
        try {
            return Picture.read(file);
        } finally {
            Files.delete(file);
        }
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "000002 0000000000 00000000 0100 0200 18 00 ff0000 0000ff", // bottom row first
                "000002 0000000000 00000000 0100 0200 18 20 0000ff ff0000", // top row first
                "000002 0000000000 00000000 0100 0200 20 08 ff000000 0000ff00", // wholly transparent
                "00000a 0000000000 00000000 0100 0200 18 00 80ff0000 800000ff" // run-length encoded
            })
    void everyKindOfTgaComesOutWithRedAboveBlue(String file) throws IOException {
        assertThat(read(hex(file)).pixels()).containsExactly(0xFFFF0000, 0xFF0000FF);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_3BYTE_BGR,
                BufferedImage.TYPE_4BYTE_ABGR
            })
    void aGreyKeepsItsStoredValueHoweverThePngHoldsIt(int type) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, type);
        for (int band = 0; band < image.getRaster().getNumBands(); band++) {
            image.getRaster().setSample(0, 0, band, type == BufferedImage.TYPE_USHORT_GRAY ? 0x4040 : 0x40);
        }
        assertThat(read(encode(image, "png")).pixels())
                .containsExactly(image.getColorModel().hasAlpha() ? 0x40404040 : 0xFF404040);
    }

    @Test
    void aWebPKeepsItsAlpha() throws IOException {
        byte[] twoPixels =
                hex("524946462400000057454250 5650384c18000000 2f01000010a859679a59c002000000000000000000000000");
        assertThat(read(twoPixels).pixels()).containsExactly(0x80336699, 0x80336699);
    }

    @Test
    void aPaletteIsLookedUp() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_INDEXED);
        image.setRGB(0, 0, 0xFF336699);
        assertThat(read(encode(image, "png")).pixels()[0] & 0xFFFFFF).isEqualTo(0x336699);
    }

    @Test
    void veryBrightLightRollsOffToWhite() throws IOException {
        ByteArrayOutputStream hdr = new ByteArrayOutputStream();
        hdr.write("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n".getBytes(US_ASCII));
        // One run-length encoded row: red of 1, then seven pixels of white at 32,768.
        hdr.write(hex("02020008 8880 01008780 01008780 01818790"));
        int[] pixels = read(hdr.toByteArray()).pixels();
        assertThat(pixels[0] >> 16 & 0xFF).isBetween(200, 215);
        assertThat(pixels[1]).isEqualTo(0xFFFFFFFF);
    }

    @Test
    void aHugePictureIsRefusedBeforeItIsDecoded() {
        assertThatThrownBy(() -> read(hex("000002 0000000000 00000000 3075 3075 18 00 ff0000")))
                .hasMessage("the picture is 30000 by 30000 pixels, and the limit is 8192");
    }

    @Test
    void aJpegThatLacksPixelsIsCutShortButOneThatLacksOnlyItsEndMarkIsWhole() throws IOException {
        byte[] jpeg = encode(new BufferedImage(256, 256, BufferedImage.TYPE_3BYTE_BGR), "jpg");

        assertThatThrownBy(() -> read(Arrays.copyOf(jpeg, jpeg.length - 200))).hasMessage("the file is cut short");
        assertThat(read(Arrays.copyOf(jpeg, jpeg.length - 2)).pixels()).containsOnly(0xFF000000);
    }

    @Test
    void textIsNotAPicture() {
        assertThatThrownBy(() -> read("version https://git-lfs.github.com/spec/v1".getBytes(US_ASCII)))
                .hasMessage("the file is not a PNG, JPEG, WebP, TGA or HDR picture");
    }

    @Property(seed = "1", tries = 300)
    void damageGivesEitherAWholePictureOrACause(
            @ForAll @IntRange(max = 2) int format,
            @ForAll @IntRange(max = 700) int place,
            @ForAll byte value,
            @ForAll boolean cutShort)
            throws IOException {
        byte[] bytes = encode(
                new BufferedImage(8, 8, BufferedImage.TYPE_3BYTE_BGR),
                List.of("png", "jpg", "tga").get(format));
        bytes[place % bytes.length] = value;
        try {
            Picture picture = read(cutShort ? Arrays.copyOf(bytes, place % bytes.length) : bytes);
            assertThat(picture.pixels()).isNotEmpty().hasSize(picture.width() * picture.height());
        } catch (IOException e) {
            assertThat(e.getMessage()).isNotBlank();
        }
    }
}
