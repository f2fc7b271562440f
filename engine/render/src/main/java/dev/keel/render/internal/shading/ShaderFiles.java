package dev.keel.render.internal.shading;

import dev.keel.data.TextFiles;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.AssetFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a user's GLSL file and those that it includes, each of them once. */
final class ShaderFiles {
    private static final int MOST_KILOBYTES = 256;
    private static final int MOST_FILES = 64;
    private static final Pattern INCLUDE = Pattern.compile("\\s*+#\\s*+include\\s*+[\"<](.+)[\">]\\s*");

    /** What the engine has declared already, and comments, in which some drivers take only ASCII. */
    private static final Pattern IGNORED =
            Pattern.compile("//[^\\n]*|/\\*(?s:.*?)(?:\\*/|\\z)|#version[^\\n]*|\\buniform\\s+float\\s+time\\s*;");

    private final AssetFile root;
    private final Set<Path> done = new HashSet<>();
    private final StringBuilder code = new StringBuilder();
    private final List<Location> origins = new ArrayList<>();
    private long bytes;

    private ShaderFiles(AssetFile root) {
        this.root = root;
    }

    static ShaderText read(AssetFile file) throws IOException {
        ShaderFiles reader = new ShaderFiles(file);
        reader.add(file.asset(), Location.of(file.asset().path()));
        return new ShaderText(reader.code.toString(), reader.origins);
    }

    private void add(Asset file, Location namedAt) throws IOException {
        root.dependsOn(file);
        Path path = root.files()
                .find(file)
                .orElseThrow(
                        () -> new ProblemException(root.files().whyMissing(file).at(namedAt)));
        if (!done.add(path)) {
            return;
        }
        bytes += Files.size(path);
        if (bytes > MOST_KILOBYTES << 10 || done.size() > MOST_FILES) {
            throw new ProblemException(
                    Problem.error("a shader can have " + MOST_KILOBYTES + " KB in " + MOST_FILES + " files at most")
                            .at(namedAt));
        }
        String text = TextFiles.read(path, file.path()).replace("\r\n", "\n").replace('\r', '\n');
        List<String> lines = IGNORED.matcher(text)
                .replaceAll(found -> ShaderText.blank(found.group()))
                .lines()
                .toList();
        String folder = file.path().substring(0, file.path().lastIndexOf('/') + 1);
        for (int i = 0; i < lines.size(); i++) {
            Location place = new Location(file.path(), i + 1, 0);
            Matcher include = INCLUDE.matcher(lines.get(i));
            if (include.matches()) {
                add(root.files().spellingIfPresent(new Asset(folder + include.group(1))), place);
            } else {
                code.append(lines.get(i)).append('\n');
                origins.add(place);
            }
        }
    }
}
