package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Ini;
import dev.keel.orx.internal.ini.Value;
import dev.keel.reflect.Location;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Finds textures, sounds and fonts in the folders that {@code [Resource]} lists. */
final class Resources {
    /** A game runs in its bin folder, and names folders from there; its config often lies one or two deeper. */
    private static final List<String> WORKING_FOLDERS = List.of("", "../", "../../");

    private static final String DATA = "data";
    private static final int MOST_DATA_FOLDERS = 32;

    private final ProjectFiles files;
    private final Ini ini;
    private final Map<List<String>, Optional<Asset>> found = new HashMap<>();
    private final Map<Asset, Optional<Point>> sizes = new HashMap<>();
    private @Nullable List<String> dataFolders;

    Resources(ProjectFiles files, Ini ini) {
        this.files = files;
        this.ini = ini;
    }

    /** @param group the key of {@code [Resource]} */
    Optional<Asset> find(String group, String name) {
        return found.computeIfAbsent(
                List.of(group, name),
                unused -> candidates(group, name)
                        .filter(files::has)
                        .map(files::spellingIfPresent)
                        .findFirst());
    }

    private Stream<Asset> candidates(String group, String name) {
        List<String> folders = ini.lookUp("Resource", group).map(Value::items).orElseGet(this::dataFolders);
        List<String> paths = Stream.concat(
                        Stream.of(name),
                        folders.stream().filter(folder -> !folder.isEmpty()).map(folder -> folder + "/" + name))
                .toList();
        return WORKING_FOLDERS.stream().flatMap(start -> paths.stream().map(path -> new Asset(start + path)));
    }

    /** A file that is only a part of a game lists no folders. By habit they are those in {@code data}. */
    private List<String> dataFolders() {
        if (dataFolders == null) {
            dataFolders = WORKING_FOLDERS.stream()
                    .map(start -> start + DATA)
                    .filter(data -> !files.isOutside(new Asset(data)))
                    .flatMap(data -> Stream.ofNullable(
                            files.root().resolve(data).toFile().listFiles(File::isDirectory)))
                    .flatMap(Stream::of)
                    .map(folder -> DATA + "/" + folder.getName())
                    .sorted()
                    .limit(MOST_DATA_FOLDERS)
                    .toList();
        }
        return dataFolders;
    }

    /** The path to write. One that is missing is named so that loading can say why. */
    Node.Text path(String group, String name, @Nullable Location location) {
        Asset asset = find(group, name)
                .or(() -> candidates(group, name).filter(files::isBeyondReach).findFirst())
                .orElse(new Asset(name));
        return new Node.Text(asset.path(), location);
    }

    /** In pixels, from the file's header; empty if it is missing or no picture. */
    Optional<Point> sizeOf(String texture) {
        return find("Texture", texture).flatMap(asset -> sizes.computeIfAbsent(asset, this::measure));
    }

    private Optional<Point> measure(Asset picture) {
        try (ImageInputStream in =
                new FileImageInputStream(files.find(picture).orElseThrow().toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return Optional.empty();
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                return Optional.of(new Point(reader.getWidth(0), reader.getHeight(0)));
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException damaged) {
            return Optional.empty();
        }
    }
}
