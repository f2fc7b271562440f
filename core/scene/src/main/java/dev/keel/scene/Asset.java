package dev.keel.scene;

import dev.keel.reflect.Reference;

/**
 * A file of the project, such as a mesh or a script.
 *
 * @param path from the project's folder; backslashes become slashes
 */
@Reference
public record Asset(String path) {
    public Asset {
        path = path.replace('\\', '/');
    }

    @Override
    public String toString() {
        return path;
    }
}
