package dev.keel.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.reflect.Internal;
import java.nio.file.Path;

/**
 * A JSON file that can be written again with changes, and otherwise as it was: with its order, spelling, layout,
 * comments and encoding. Edit {@link #root} with {@code with} and {@code without}; a node that keeps its location
 * keeps its text, also if it moves.
 *
 * <pre>{@code
 * JsonFile file = JsonFile.of("{ \"a\": 1.50 }".getBytes(), "a.json");
 * Node edited = ((Node.Mapping) file.root()).with("b", new Node.Bool(true, null));
 * assert new String(file.bytesWith(edited)).equals("{ \"a\": 1.50, \"b\": true }");
 * }</pre>
 */
public final class JsonFile {
    private final byte[] bytes;
    private final String text;
    private final Node root;

    private JsonFile(byte[] bytes, String name) {
        this.bytes = bytes;
        text = TextFiles.decode(bytes, name);
        root = Json.parse(text, name);
    }

    /**
     * Reads a file.
     *
     * @param name what locations call it
     * @throws dev.keel.reflect.ProblemException if it cannot be read or is not JSON
     */
    public static JsonFile read(Path file, String name) {
        return new JsonFile(TextFiles.readBytes(file, name), name);
    }

    /** As {@link #read}, from a file's content. */
    public static JsonFile of(byte[] content, String name) {
        return new JsonFile(content.clone(), name);
    }

    /** The content of a new file: UTF-8, indented by two spaces, with what is short on one line. */
    public static byte[] format(Node root) {
        return (JsonStyle.DEFAULT.print(root, "", 0, JsonStyle.Fit.EXPANDED, (node, indent) -> null) + "\n")
                .getBytes(UTF_8);
    }

    /** The tree as it was read. */
    public Node root() {
        return root;
    }

    /** The file's content with another tree, in time that grows with its size. New text follows the style of the old. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    @Internal
    public byte[] bytesWith(Node edited) {
        return edited == root ? bytes.clone() : TextFiles.encodeLike(bytes, JsonRewriter.rewrite(text, root, edited));
    }
}
