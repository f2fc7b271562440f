package dev.keel.gameplay.internal.meshes;

import dev.keel.data.TextFiles;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Splits the text of an OBJ or MTL file into statements: a keyword and its arguments. */
final class Statements {
    private static final int LONGEST_QUOTE = 40;

    private Statements() {}

    record Word(String text, String file, int line, int column) {
        Location location() {
            return new Location(file, line, column);
        }

        ProblemException error(String cause) {
            return new ProblemException(Problem.error(cause).at(location()));
        }

        ProblemException isNot(String expected) {
            String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
            return error("expected " + expected + ", found \"" + quote + "\"");
        }
    }

    /** Hands over each statement, which is never empty and must not be kept. */
    static void read(Path path, String name, Consumer<List<Word>> taker) {
        List<Word> statement = new ArrayList<>();
        // The format names no encoding, and older exporters write names and comments in their system's.
        Iterator<String> lines = TextFiles.readLegacy(path, name).lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            boolean continues = split(lines.next(), name, number, statement) && lines.hasNext();
            if (!continues && !statement.isEmpty()) {
                taker.accept(statement);
                statement.clear();
            }
        }
    }

    /** Adds a line's words, and tells whether a backslash continues the statement on the next line. */
    private static boolean split(String line, String file, int number, List<Word> words) {
        // Names such as "Material #25" are common.
        boolean named =
                line.stripLeading().startsWith("usemtl") || line.stripLeading().startsWith("newmtl");
        int comment = named ? -1 : line.indexOf('#');
        String code = (comment < 0 ? line : line.substring(0, comment)).stripTrailing();
        boolean continues = code.endsWith("\\");
        int end = code.length() - (continues ? 1 : 0);
        int start = 0;
        for (int i = 0; i <= end; i++) {
            if (i == end || code.charAt(i) <= ' ') {
                if (i > start) {
                    words.add(new Word(code.substring(start, i), file, number, start + 1));
                }
                start = i + 1;
            }
        }
        return continues;
    }

    static float number(List<Word> words, int index) {
        if (index >= words.size()) {
            throw words.get(0).error("\"" + words.get(0).text() + "\" has too few numbers");
        }
        Word word = words.get(index);
        try {
            // Some exporters follow their system's locale.
            float value = Float.parseFloat(word.text().replace(',', '.'));
            if (!Float.isFinite(value)) {
                throw word.isNot("a finite number");
            }
            return value;
        } catch (NumberFormatException e) {
            throw word.isNot("a number");
        }
    }

    /** The words from one on, as a name with spaces. */
    static String rest(List<Word> words, int first) {
        return words.stream().skip(first).map(Word::text).collect(Collectors.joining(" "));
    }
}
