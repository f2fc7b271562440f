package dev.keel.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** JSON here has single quotes, and in tables a tilde for a line end. */
class JsonFileTest {
    private static Node json(String text) {
        return Json.parse(text.replace('\'', '"'), "value");
    }

    private static String edit(String text, UnaryOperator<Node.Mapping> edit) {
        JsonFile file = JsonFile.of(text.replace('\'', '"').getBytes(UTF_8), "f");
        return new String(file.bytesWith(edit.apply((Node.Mapping) file.root())), UTF_8).replace('"', '\'');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'a':1.50,'b':2}                    | 3            | {'a':1.50,'b':3}
            {'b': [1.0, 2e0, 3]}                | [1, 2, 4]    | {'b': [1.0, 2e0, 4]}
            {'b': 0}                            | -0.0         | {'b': -0.0}
            {'a':1}                             | {'c': [1,2]} | {'a':1,'b':{'c':[1,2]}}
            { 'a' : 1 }                         | {'c': [1,2]} | { 'a' : 1, 'b' : { 'c' : [1, 2] } }
            {}                                  | [1]          | {~  'b': [1]~}
            {~    'a': 1 // one~}               | 2            | {~    'a': 1, // one~    'b': 2~}
            {~  'a': 1,~}                       | 2            | {~  'a': 1,~  'b': 2,~}
            { // none~}                         | 2            | { // none~  'b': 2~}
            {~ 'a': {~  'x': 1~ }~}             | {'c': [1]}   | {~ 'a': {~  'x': 1~ },~ 'b': {~  'c': [~   1~  ]~ }~}
            {~ 'b': [~  1, // x~  2 // y~ ]~}   | [5, 2, 3]    | {~ 'b': [~  5, // x~  2, // y~  3~ ]~}
            {'b': ''}                           | '\\ud800😀'  | {'b': '\\ud800😀'}
            """)
    void newTextFollowsTheOld(String before, String value, String after) {
        assertThat(edit(before.replace('~', '\n'), root -> root.with("b", json(value))))
                .isEqualTo(after.replace('~', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'b': 1, 'c': 2}                               | {'c': 2}
            { 'a': 1, 'b': 2 }                             | { 'a': 1 }
            {~  'b': 1~}                                   | {}
            {~  'a': 1, // a~  'b': 2 // b~}               | {~  'a': 1 // a~}
            {~  // 'old': 0,~  'b': 1,~  'c': 2,~}         | {~  // 'old': 0,~  'c': 2,~}
            {'a': 1, // a~ 'b': 2}                         | {'a': 1 // a~}
            """)
    void aRemovedMemberTakesOnlyItsOwnLine(String before, String after) {
        assertThat(edit(before.replace('~', '\n'), root -> root.without("b"))).isEqualTo(after.replace('~', '\n'));
    }

    @Test
    void anElementThatMovesTakesItsCommentsAlong() {
        String before = """
                {
                  'from': [
                    // the boss
                    {
                      'hp': 1.50 // tuned
                    }, // last
                    2
                  ],
                  'in': {
                    'to': [
                      1
                    ]
                  }
                }
                """;
        assertThat(edit(before, root -> {
                    Node.Sequence from = (Node.Sequence) root.get("from").orElseThrow();
                    Node.Mapping in = (Node.Mapping) root.get("in").orElseThrow();
                    Node.Sequence to = (Node.Sequence) in.get("to").orElseThrow();
                    return root.with("from", from.without(0))
                            .with("in", in.with("to", to.with(1, from.elements().get(0))));
                }))
                .isEqualTo("""
                {
                  'from': [
                    2
                  ],
                  'in': {
                    'to': [
                      1,
                      // the boss
                      {
                        'hp': 1.50 // tuned
                      } // last
                    ]
                  }
                }
                """);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "UTF-16BE,false"})
    void theEncodingTheMarkAndTheLineEndsStay(String name, boolean marked) {
        Charset charset = Charset.forName(name);
        String start = (marked ? "\uFEFF" : "") + "{\r\n\t\"é\": 1";
        JsonFile file = JsonFile.of((start + "\r\n}").getBytes(charset), "f");
        assertThat(file.bytesWith(((Node.Mapping) file.root()).with("中", json("2"))))
                .isEqualTo((start + ",\r\n\t\"中\": 2\r\n}").getBytes(charset));
    }

    @Property(seed = "5", tries = 500)
    void theSameDataChangesNoByte(@ForAll long seed) {
        byte[] bytes = new Messy(seed).file();
        JsonFile file = JsonFile.of(bytes, "f");
        assertThat(file.bytesWith(Json.parse(Json.compact(file.root()), "copy")))
                .isEqualTo(bytes);
        assertThat(JsonFile.of(JsonFile.format(file.root()), "new").root().means(file.root()))
                .isTrue();
    }

    @Property(seed = "6", tries = 500)
    void aChangedNumberChangesNothingElse(@ForAll long seed) {
        String text = new String(new Messy(seed).file(), UTF_8);
        String changed = text.replaceFirst("1\\.50", "77");
        assertThat(new String(JsonFile.of(text.getBytes(UTF_8), "f").bytesWith(Json.parse(changed, "copy")), UTF_8))
                .isEqualTo(changed);
    }

    @Property(seed = "7", tries = 3000)
    void anyEditsReadBackAsTheyWereMade(@ForAll long seed) {
        Messy messy = new Messy(seed);
        JsonFile file = JsonFile.of(messy.file(), "f");
        Node edited = messy.edit(messy.edit(messy.edit(file.root())));
        assertThat(Json.compact(JsonFile.of(file.bytesWith(edited), "f").root()))
                .isEqualTo(Json.compact(edited));
    }

    /** Random JSON with comments and blanks wherever they may be, and random edits. */
    private static final class Messy {
        private static final String[] GAPS = {
            "", "", "", " ", " ", "\n  ", "\r\n\t", "\r", " // a, ] \"\n", "/* }, */", " /* a\n // b */ ", "\n\n"
        };
        private static final String[] PLAIN = {"1.50", "-0", "1E+2", "true", "null", "\"a\\\"//\"", "\"\\u00e9\\\\\""};

        private final Random random;
        private final List<Node> removed = new ArrayList<>();

        Messy(long seed) {
            random = new Random(seed);
        }

        byte[] file() {
            return (pick(GAPS) + container(3) + pick(GAPS)).getBytes(UTF_8);
        }

        private String value(int depth) {
            return depth == 0 || random.nextInt(3) == 0 ? pick(PLAIN) : container(depth - 1);
        }

        private String container(int depth) {
            boolean object = random.nextBoolean();
            StringBuilder text = new StringBuilder(object ? "{" : "[");
            for (int left = random.nextInt(4); left > 0; left--) {
                text.append(pick(GAPS))
                        .append(object ? "\"k" + left + "\"" + pick(GAPS) + ":" + pick(GAPS) : "")
                        .append(value(depth))
                        .append(pick(GAPS))
                        .append(left > 1 || random.nextBoolean() ? "," : "");
            }
            return text + pick(GAPS) + (object ? "}" : "]");
        }

        private String pick(String[] choices) {
            return choices[random.nextInt(choices.length)];
        }

        Node edit(Node node) {
            if (node instanceof Node.Mapping mapping) {
                String key = "k" + random.nextInt(4);
                Node old = mapping.get(key).orElse(null);
                if (old != null && random.nextInt(3) == 0) {
                    removed.add(old);
                    return mapping.without(key);
                }
                return mapping.with(key, old == null ? another() : edit(old));
            } else if (node instanceof Node.Sequence list) {
                List<Node> elements = new ArrayList<>(list.elements());
                int at = random.nextInt(elements.size() + 1);
                if (at == elements.size() || random.nextInt(4) == 0) {
                    elements.add(at, another());
                } else if (random.nextBoolean()) {
                    removed.add(elements.remove(at));
                } else {
                    elements.set(at, edit(elements.get(at)));
                }
                return new Node.Sequence(elements, list.location());
            }
            return random.nextBoolean() ? another() : new Node.Text("retyped", node.location());
        }

        /** Something that was removed, or something new. */
        private Node another() {
            return removed.isEmpty() ? json("{'new': [1, {}, 'x']}") : removed.remove(0);
        }
    }
}
