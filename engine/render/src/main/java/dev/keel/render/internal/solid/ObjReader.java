package dev.keel.render.internal.solid;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.jme3.scene.Mesh;
import dev.keel.render.internal.assets.BadFileException;
import dev.keel.render.internal.solid.MeshBuilder.Corner;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Reads the faces of a Wavefront OBJ file as one mesh. Groups, materials, lines and curves are passed over.
 *
 * <p>jMonkeyEngine's own loader drops faces of more than four corners and does not say where a file is wrong.
 */
final class ObjReader {
    private static final Vector2fc NO_UV = new Vector2f(0.5f, 0.5f);
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final int LONGEST_QUOTE = 40;

    private final List<Vector3fc> positions = new ArrayList<>();
    private final List<Vector3fc> normals = new ArrayList<>();
    private final List<Vector2fc> uvs = new ArrayList<>();
    private final MeshBuilder mesh = new MeshBuilder();

    private ObjReader() {}

    private record Word(String text, int line, int column) {
        BadFileException error(String cause) {
            return new BadFileException(cause, line, column);
        }

        BadFileException isNot(String expected) {
            String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
            return error("expected " + expected + ", found \"" + quote + "\"");
        }
    }

    static Mesh read(InputStream bytes) throws IOException {
        ObjReader reader = new ObjReader();
        // This decoder replaces what is not UTF-8: names come in any encoding, and none is used.
        BufferedReader lines = new BufferedReader(new InputStreamReader(bytes, UTF_8));
        List<Word> statement = new ArrayList<>();
        int number = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (!split(line, ++number, statement)) {
                reader.apply(statement);
                statement.clear();
            }
        }
        reader.apply(statement);
        if (reader.mesh.isEmpty()) {
            throw new BadFileException("the file has no faces");
        }
        return reader.mesh.build();
    }

    /** Adds a line's words, and tells whether a backslash continues the statement on the next line. */
    private static boolean split(String line, int number, List<Word> words) {
        int comment = line.indexOf('#');
        String code = (comment < 0 ? line : line.substring(0, comment)).stripTrailing();
        boolean continues = code.endsWith("\\");
        int end = code.length() - (continues ? 1 : 0);
        int start = 0;
        for (int i = 0; i <= end; i++) {
            if (i == end || code.charAt(i) <= ' ' || code.charAt(i) == BYTE_ORDER_MARK) {
                if (i > start) {
                    words.add(new Word(code.substring(start, i), number, start + 1));
                }
                start = i + 1;
            }
        }
        return continues;
    }

    private void apply(List<Word> words) throws BadFileException {
        switch (words.isEmpty() ? "" : words.get(0).text()) {
            case "v" -> positions.add(vector(words));
            case "vn" -> normals.add(vector(words));
            case "vt" -> uvs.add(new Vector2f(number(words, 1), words.size() > 2 ? number(words, 2) : 0));
            case "f" -> mesh.add(face(words));
            default -> {}
        }
    }

    private static Vector3f vector(List<Word> words) throws BadFileException {
        return new Vector3f(number(words, 1), number(words, 2), number(words, 3));
    }

    private static float number(List<Word> words, int index) throws BadFileException {
        if (index >= words.size()) {
            throw words.get(0).error("\"" + words.get(0).text() + "\" has too few numbers");
        }
        Word word = words.get(index);
        try {
            float value = Float.parseFloat(word.text());
            if (!Float.isFinite(value)) {
                throw word.isNot("a finite number");
            }
            return value;
        } catch (NumberFormatException e) {
            throw word.isNot("a number");
        }
    }

    private List<Corner> face(List<Word> words) throws BadFileException {
        if (words.size() < 4) {
            throw words.get(0).error("a face needs at least three corners");
        }
        List<Corner> corners = new ArrayList<>(words.size() - 1);
        for (Word word : words.subList(1, words.size())) {
            String[] parts = word.text().split("/", 3);
            boolean hasUv = parts.length > 1 && !parts[1].isEmpty();
            boolean hasNormal = parts.length > 2 && !parts[2].isEmpty();
            corners.add(new Corner(
                    pick(positions, "vertex", parts[0], word),
                    hasNormal ? pick(normals, "normal", parts[2], word) : null,
                    hasUv ? pick(uvs, "texture coordinate", parts[1], word) : NO_UV));
        }
        return corners;
    }

    /** Indices count from 1, or backwards from the latest entry when negative. */
    private static <T> T pick(List<T> entries, String kind, String digits, Word word) throws BadFileException {
        int index;
        try {
            index = Integer.parseInt(digits);
        } catch (NumberFormatException e) {
            throw word.isNot("a corner such as 1/2/3");
        }
        if (index == 0 || index > entries.size() || index < -entries.size()) {
            throw word.error("there is no " + kind + " " + index + ": the file has " + entries.size() + " so far");
        }
        return entries.get(index > 0 ? index - 1 : entries.size() + index);
    }
}
