package dev.keel.editor;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where files of one kind are, such as {@code scenes/}, and how their names end, such as {@code .scene.json}. */
record FileKind(String folder, String ending) {
    static FileKind of(Asset example) {
        String path = example.path();
        int name = path.lastIndexOf('/') + 1;
        Matcher ending = Pattern.compile("(\\.[a-z]+)?\\.json$").matcher(path.substring(name));
        return new FileKind(path.substring(0, name), ending.find() ? ending.group() : "");
    }

    /** Without its folder and its ending. */
    static String nameOf(Asset file) {
        FileKind kind = of(file);
        return file.path().substring(kind.folder.length(), file.path().length() - kind.ending.length());
    }

    /** A name to suggest for the file of an object: its words, in small letters. */
    static String nameFor(String object) {
        String words = object.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
                .strip();
        return words.isEmpty() ? "object" : words.replace(' ', '-');
    }

    /** Adds whichever of the two a user has left out. */
    String path(String typed) {
        if (typed.isEmpty() || typed.endsWith("/")) {
            throw new ProblemException(Problem.error("the file needs a name"));
        }
        String path = typed.replace('\\', '/');
        return (path.contains("/") ? "" : folder) + path + (path.endsWith(ending) ? "" : ending);
    }
}
