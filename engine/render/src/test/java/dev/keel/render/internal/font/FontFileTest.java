package dev.keel.render.internal.font;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.render.internal.assets.BadFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FontFileTest {
    @TempDir
    Path folder;

    private static byte[] inter() throws IOException {
        try (InputStream font =
                FontFileTest.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf")) {
            return font.readAllBytes();
        }
    }

    @Test
    void theBuiltInFontHasEveryCharacterOfGb2312() {
        FontFile font = FontFile.chinese();
        Charset gb2312 = Charset.forName("GB2312");
        int[] characters = IntStream.rangeClosed(0x4E00, 0x9FFF)
                .filter(codePoint -> gb2312.newEncoder().canEncode((char) codePoint))
                .toArray();

        assertThat(characters).hasSize(6763);
        assertThat(IntStream.of(characters)).allMatch(font::has);
    }

    @Test
    void aCollectionGivesItsFirstFont() throws IOException {
        byte[] single = inter();
        int header = 20;
        ByteBuffer collection = ByteBuffer.allocate(header + single.length);
        collection
                .putInt(0x74746366)
                .putInt(0x10000)
                .putInt(2)
                .putInt(header)
                .putInt(header)
                .put(single);
        for (int table = 0; table < collection.getShort(header + 4); table++) {
            int offset = header + 12 + 16 * table + 8;
            collection.putInt(offset, collection.getInt(offset) + header);
        }

        FontFile font = FontFile.read(Files.write(folder.resolve("two.ttc"), collection.array()));

        assertThat(font.outline('W').shape().getBounds2D())
                .isEqualTo(FontFile.latin().outline('W').shape().getBounds2D());
    }

    @Test
    void aDamagedFontIsRefusedOrElseCanBeDrawn() throws IOException {
        Random random = new Random(2);
        byte[] whole = inter();
        int refused = 0;
        int rounds = Integer.getInteger("rounds", 20);
        for (int round = 0; round < rounds; round++) {
            byte[] bytes = whole.clone();
            // The tables' directory comes first, and the outlines later.
            for (int i = 0; i < (round % 2 == 0 ? 8 : 200); i++) {
                bytes[random.nextInt(round % 2 == 0 ? 300 : bytes.length)] = (byte) random.nextInt();
            }
            try {
                FontFile font = FontFile.read(Files.write(folder.resolve("damaged.otf"), bytes));
                assertThat(font.lineHeight()).isPositive();
                for (int letter : "A&gé".codePoints().toArray()) {
                    FontFile.Outline outline = font.outline(letter);
                    DistanceField field = outline == null ? null : DistanceField.of(outline.shape());
                    assertThat(field == null ? 0 : Math.max(field.width, field.height))
                            .isLessThan(1024);
                }
            } catch (BadFileException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, rounds - 1);
    }
}
