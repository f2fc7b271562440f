package dev.keel.data;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds a tree from Jackson's tokens. */
final class JsonTreeReader {
    private static final int MOST_LISTED_OBJECTS = 2_000_000;

    private final JsonParser parser;
    private final String file;
    private final @Nullable String streamedKey;
    private final Consumer<Node> streamedElements;

    private JsonTreeReader(
            JsonParser parser, String file, @Nullable String streamedKey, Consumer<Node> streamedElements) {
        this.streamedKey = streamedKey;
        this.streamedElements = streamedElements;
        this.parser = parser;
        this.file = file;
    }

    static Node read(String text, String file) {
        return read(text, file, null, unused -> {});
    }

    static Node read(String text, String file, @Nullable String streamedKey, Consumer<Node> streamedElements) {
        if (mayListTooMany(text)) {
            countListedObjects(text, file);
        }
        try (JsonParser parser = Json.FACTORY.createParser(text)) {
            JsonTreeReader reader = new JsonTreeReader(parser, file, streamedKey, streamedElements);
            try {
                return reader.document();
            } catch (JsonProcessingException e) {
                JsonLocation at = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
                throw new ProblemException(
                        SyntaxErrors.explain(e, text, (int) at.getCharOffset()).at(locate(at, file)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A look at the braces alone, which spares all but such texts a second parse. */
    private static boolean mayListTooMany(String text) {
        if (text.length() <= 2 * MOST_LISTED_OBJECTS) {
            return false;
        }
        int listed = 0;
        for (int brace = text.indexOf('{', 2); brace >= 0; brace = text.indexOf('{', brace + 1)) {
            char before = text.charAt(brace - 1);
            listed += (before == ' ' ? text.charAt(brace - 2) : before) == ':' ? 0 : 1;
        }
        return listed > MOST_LISTED_OBJECTS;
    }

    /** Before any is built, since a small heap would be full long before the limit is reached. */
    private static void countListedObjects(String text, String file) {
        try (JsonParser parser = Json.FACTORY.createParser(text)) {
            int listed = 0;
            while (parser.nextToken() != null) {
                if (parser.isExpectedStartObjectToken()
                        && parser.getParsingContext().getParent().inArray()
                        && ++listed > MOST_LISTED_OBJECTS) {
                    throw new ProblemException(
                            Problem.error("the file's lists have more than " + MOST_LISTED_OBJECTS + " objects")
                                    .at(locate(parser.currentTokenLocation(), file))
                                    .withFix("split it"));
                }
            }
        } catch (IOException toldByTheReadThatFollows) {
            // That has the context to explain it.
        }
    }

    private Node document() throws IOException {
        if (parser.nextToken() == null) {
            throw new ProblemException(
                    Problem.error("expected JSON, found nothing").at(new Location(file, 1, 1)));
        }
        Node root = value();
        if (parser.nextToken() != null) {
            throw new ProblemException(Problem.error("there is more text after the end of the JSON")
                    .at(here())
                    .withFix("look for a bracket that closes too early"));
        }
        return root;
    }

    private Node value() throws IOException {
        Location start = here();
        return switch (parser.currentToken()) {
            case START_OBJECT -> mapping(start);
            case START_ARRAY -> sequence(start);
            case VALUE_STRING -> new Node.Text(parser.getText(), start);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Node.Numeral(parser.getText(), start);
            case VALUE_TRUE, VALUE_FALSE -> new Node.Bool(parser.getBooleanValue(), start);
            default -> new Node.Null(start);
        };
    }

    private Node mapping(Location start) throws IOException {
        Entries entries = new Entries();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            Location at = here();
            parser.nextToken();
            Node.Entry earlier = entries.get(key);
            if (earlier != null) {
                throw new ProblemException(Problem.error("duplicate key \"" + key + "\", which line "
                                + requireNonNull(earlier.location()).line() + " has already")
                        .at(at)
                        .withFix("remove one of them"));
            }
            boolean streamed = key.equals(streamedKey)
                    && parser.isExpectedStartArrayToken()
                    && parser.getParsingContext().getNestingDepth() == 2;
            entries.append(new Node.Entry(key, streamed ? stream() : value(), at));
        }
        return new Node.Mapping(entries, start);
    }

    private Node sequence(Location start) throws IOException {
        List<Node> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value());
        }
        return new Node.Sequence(elements, start);
    }

    private Node stream() throws IOException {
        Location start = here();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            streamedElements.accept(value());
        }
        return new Node.Sequence(List.of(), start);
    }

    private Location here() {
        return locate(parser.currentTokenLocation(), file);
    }

    private static Location locate(JsonLocation at, String file) {
        return new Location(file, at.getLineNr(), Math.max(1, at.getColumnNr()));
    }
}
