package dev.keel.piccolo;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.Optional;
import java.util.regex.Pattern;

/** Piccolo's URLs as Keel's asset paths. */
final class Urls {
    private static final Pattern ABSOLUTE = Pattern.compile("/.*|[A-Za-z]:/.*");

    private Urls() {}

    /**
     * Piccolo's editor saves absolute paths, which are dead once the project moves. Such a path is taken from its
     * {@code asset/} on, if the project has that file.
     */
    static Node.Text local(Node.Text url, ProjectFiles files) {
        String path = new Asset(url.value()).path();
        if (ABSOLUTE.matcher(path).matches()) {
            for (int at = path.indexOf("/asset/"); at >= 0; at = path.indexOf("/asset/", at + 1)) {
                if (files.has(new Asset(path.substring(at + 1)))) {
                    return new Node.Text(path.substring(at + 1), url.location());
                }
            }
        }
        return url;
    }

    /** The URL under a key; empty if it is absent or {@code ""}, which means none. */
    static Optional<Node.Text> get(Node.Mapping mapping, String key, ProjectFiles files, Problems problems) {
        return mapping.get(key)
                .flatMap(node -> problems.text(node, key))
                .filter(url -> !url.value().isEmpty())
                .map(url -> local(url, files));
    }
}
