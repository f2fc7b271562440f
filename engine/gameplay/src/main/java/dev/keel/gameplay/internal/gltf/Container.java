package dev.keel.gameplay.internal.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.AssetFile;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A glTF file's JSON and the bytes that it points to: in the file, in a data URI, or in a file of the project. */
final class Container {
    /** What one file may come to, with its buffers and the arrays that are made of them. */
    private static final long MOST_BYTES = 1L << 30;

    private static final byte[] MAGIC = {'g', 'l', 'T', 'F'};
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;

    final JsonCursor root;
    private final AssetFile file;
    private final @Nullable ByteBuffer binary;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private long spent;

    private Container(AssetFile file, String json, @Nullable ByteBuffer binary) {
        this.file = file;
        this.binary = binary;
        root = JsonCursor.parse(json, file.asset().path());
        spent = binary == null ? 0 : binary.capacity();
    }

    static Container open(AssetFile file) throws IOException {
        try (InputStream in = Files.newInputStream(file.path())) {
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
                return new Container(file, file.text(), null);
            }
        }
        if (Files.size(file.path()) > MOST_BYTES) {
            throw new ProblemException(tooLarge());
        }
        ByteBuffer glb = ByteBuffer.wrap(Files.readAllBytes(file.path())).order(ByteOrder.LITTLE_ENDIAN);
        if (glb.capacity() >= HEADER_BYTES && glb.getInt(MAGIC.length) != 2) {
            throw new ProblemException(Problem.error("this is version " + glb.getInt(MAGIC.length) + " of glTF")
                    .withFix("export it as glTF 2.0"));
        }
        ByteBuffer json = chunk(glb, HEADER_BYTES, JSON_CHUNK).orElseThrow(Container::damaged);
        int next = HEADER_BYTES + CHUNK_HEADER_BYTES + json.capacity();
        String text = UTF_8.decode(json).toString().trim();
        return new Container(file, text, chunk(glb, next, BINARY_CHUNK).orElse(null));
    }

    private static Optional<ByteBuffer> chunk(ByteBuffer glb, int at, int type) {
        int room = glb.capacity() - at - CHUNK_HEADER_BYTES;
        if (room < 0 || glb.getInt(at + Integer.BYTES) != type) {
            return Optional.empty();
        }
        int length = glb.getInt(at);
        if (length < 0 || length > room) {
            throw damaged();
        }
        return Optional.of(glb.slice(at + CHUNK_HEADER_BYTES, length));
    }

    private static ProblemException damaged() {
        return new ProblemException(
                Problem.error("the file is cut short or damaged").withFix("export it again"));
    }

    private static Problem tooLarge() {
        return Problem.error("the model takes more than " + (MOST_BYTES >> 20) + " MiB")
                .withFix("split it");
    }

    /** Counts memory before it is taken, since a few bytes of JSON can ask for any amount. */
    void spend(long bytes, JsonCursor on) {
        spent += bytes;
        if (spent > MOST_BYTES) {
            throw new ProblemException(on.place(tooLarge()));
        }
    }

    void warn(JsonCursor at, String cause) {
        file.warn(at.place(Problem.warning(cause)));
    }

    /** The bytes of an element of {@code bufferViews}. */
    ByteBuffer bytesOf(JsonCursor view) {
        ByteBuffer buffer =
                buffers.computeIfAbsent(view.get("buffer").indexInto(root.get("buffers")), this::readBuffer);
        int offset = view.get("byteOffset").count(0);
        int length = view.get("byteLength").required().count(0);
        if (offset > buffer.capacity() - length) {
            throw view.fail("it ends at byte " + ((long) offset + length) + " of a buffer of " + buffer.capacity());
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer readBuffer(int index) {
        JsonCursor uri = root.get("buffers").at(index).get("uri");
        if (!uri.isPresent() && index == 0 && binary != null) {
            return binary;
        }
        if (isData(uri.required())) {
            return ByteBuffer.wrap(dataOf(uri));
        }
        Asset asset = fileOf(uri);
        Path path = file.files().find(asset).orElseThrow(() -> uri.fail(whyMissing(asset)));
        try {
            spend(Files.size(path), uri);
            return ByteBuffer.wrap(Files.readAllBytes(path));
        } catch (IOException e) {
            throw uri.fail("cannot read '" + asset + "': " + e.getMessage());
        }
    }

    private String whyMissing(Asset asset) {
        return file.files().whyMissing(asset).cause();
    }

    static boolean isData(JsonCursor uri) {
        return uri.text("").startsWith("data:");
    }

    static byte[] dataOf(JsonCursor uri) {
        String text = uri.text("");
        try {
            return Base64.getDecoder().decode(text.substring(text.indexOf(',') + 1));
        } catch (IllegalArgumentException e) {
            throw uri.fail("the data is not base64");
        }
    }

    /** A URI is only ever a path from this file's folder: nothing is fetched. */
    Asset fileOf(JsonCursor uri) {
        String written = uri.text("");
        if (written.contains("://")) {
            throw uri.fail("'" + written + "' is no file of the project", "copy it in, and name it by a relative path");
        }
        String own = file.asset().path();
        Asset asset = new Asset(own.substring(0, own.lastIndexOf('/') + 1) + unescaped(written));
        file.dependsOn(asset);
        return asset;
    }

    private static String unescaped(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException someExportersEscapeNothing) {
            return uri;
        }
    }
}
