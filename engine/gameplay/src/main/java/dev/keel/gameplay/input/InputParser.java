package dev.keel.gameplay.input;

import dev.keel.reflect.Location;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one line of an {@link InputFile}, word by word. */
final class InputParser {
    /** Word processors and spreadsheets leave other spaces than ASCII's, and joined files a byte-order mark. */
    private static final Pattern WORD = Pattern.compile("[^\\s\\p{Z}\\uFEFF]+");

    private static final Pattern TICK = Pattern.compile("0*[1-9][0-9]{0,17}");
    private static final Pattern NUMBER = Pattern.compile("[+-]?([0-9]++\\.?[0-9]*+|\\.[0-9]++)([eE][+-]?[0-9]++)?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[0-9],[0-9]++$");
    private static final String LOOK = "look";
    private static final String POINTER = "pointer";
    private static final String ASPECT = "aspect";
    private static final List<String> VERBS = List.of(LOOK, POINTER, ASPECT);
    private static final String LINE_FORMS = "write a line such as '1 +forward', '31 -jump' or '60 look 90 0'";
    private static final int MAX_PROBLEMS = 100;
    private static final int MAX_QUOTED = 40;

    private final Bindings bindings;
    private final String file;
    private final int line;
    private final Matcher words;
    private String word = "";
    private int wordStart;

    private InputParser(Bindings bindings, String file, int line, String text) {
        this.bindings = bindings;
        this.file = file;
        this.line = line;
        int comment = text.indexOf('#');
        words = WORD.matcher(comment < 0 ? text : text.substring(0, comment));
    }

    static InputFile parse(String text, String file, Bindings bindings) {
        InputFile parsed = new InputFile();
        List<Problem> problems = new ArrayList<>();
        Iterator<String> lines = text.lines().iterator();
        for (int line = 1; lines.hasNext(); line++) {
            InputParser parser = new InputParser(bindings, file, line, lines.next());
            if (!parser.advance()) {
                continue;
            }
            if (problems.size() == MAX_PROBLEMS) {
                problems.add(parser.problem("too many mistakes to read on", "check that this is an input file"));
                break;
            }
            try {
                parser.addTo(parsed);
            } catch (ProblemException e) {
                problems.addAll(e.problems());
            }
        }
        if (!problems.isEmpty()) {
            throw new ProblemException(problems);
        }
        return parsed;
    }

    /** Moves to the next word, or to just past the last. */
    private boolean advance() {
        boolean found = words.find();
        wordStart = found ? words.start() : wordStart + word.length();
        word = found ? words.group() : "";
        return found;
    }

    private long tick() {
        if (!TICK.matcher(word).matches()) {
            boolean isNumber = NUMBER.matcher(word).matches();
            throw expected("a tick", isNumber ? "give a whole number; the first tick is 1" : LINE_FORMS);
        }
        return Long.parseLong(word);
    }

    private void addTo(InputFile parsed) {
        switch (word) {
            case InputFile.SEED -> {
                beginSetting(parsed.seed);
                parsed.seed = whole(Long.MIN_VALUE, "a seed");
            }
            case InputFile.END -> {
                beginSetting(parsed.end);
                parsed.end = whole(0, "the last tick");
            }
            case InputFile.DT -> {
                beginSetting(parsed.dt);
                parsed.dt = seconds();
            }
            default -> {
                long tick = tick();
                advance();
                InputEvent event = event();
                parsed.eventsByTick
                        .computeIfAbsent(tick, unused -> new ArrayList<>())
                        .add(event);
            }
        }
        if (advance()) {
            throw expected("the end of the line", "write one event a line, and start a comment with #");
        }
    }

    private void beginSetting(@Nullable Number earlier) {
        if (earlier != null) {
            throw new ProblemException(problem(quote(word) + " is given twice", "remove one"));
        }
        advance();
    }

    private long whole(long least, String what) {
        try {
            long number = Long.parseLong(word);
            if (number >= least) {
                return number;
            }
        } catch (NumberFormatException e) {
            // Reported as one that is too small is.
        }
        throw expected(what, "give a whole number");
    }

    private float seconds() {
        float seconds = numberIn(word);
        if (!(seconds >= 1e-6f && seconds <= 1)) {
            throw expected("a step from 0.000001 to 1 second", "write a line such as 'dt 0.01'");
        }
        return seconds;
    }

    private InputEvent event() {
        return switch (word) {
            case LOOK -> new InputEvent.Look(degrees("to the right"), degrees("down"));
            case POINTER -> new InputEvent.Pointer(place("across"), place("down"));
            case ASPECT ->
                new InputEvent.Aspect(number(
                        Float.MIN_NORMAL,
                        "the window's width divided by its height",
                        "write a line such as '1 aspect 1.6'"));
            default -> word.indexOf('=') > 0 ? analogue() : pressOrRelease();
        };
    }

    private float degrees(String direction) {
        return number(-Float.MAX_VALUE, "the degrees to look " + direction, "write two numbers, as in 'look 22.5 -10'");
    }

    private float place(String direction) {
        return number(
                -Float.MAX_VALUE,
                "how far " + direction + " the window the pointer is",
                "write two numbers, as in 'pointer 0.5 0.25'");
    }

    private float number(float least, String what, String fix) {
        advance();
        float number = numberIn(word);
        if (!(number >= least && number <= Float.MAX_VALUE)) {
            throw expected(what, fix);
        }
        return number;
    }

    private static float numberIn(String text) {
        return NUMBER.matcher(text).matches() ? Float.parseFloat(text) : Float.NaN;
    }

    private InputEvent analogue() {
        int sign = word.indexOf('=');
        float value = numberIn(word.substring(sign + 1));
        if (!(value >= 0 && value <= 1)) {
            throw expected("an action and its value from 0 to 1", "write a line such as '40 left=0.5'");
        }
        return new InputEvent.Analogue(known(word.substring(0, sign)), value);
    }

    private String known(String action) {
        try {
            return bindings.action(action);
        } catch (PathException unknown) {
            throw new ProblemException(
                    problem(unknown.problem().cause(), unknown.problem().fix()));
        }
    }

    private InputEvent pressOrRelease() {
        if (!word.startsWith("+") && !word.startsWith("-")) {
            throw expected("+action, -action or look", fixForUnsigned());
        }
        String action = word.substring(1);
        if (action.isEmpty()) {
            throw expected("an action right after the sign", LINE_FORMS);
        }
        return word.startsWith("-") ? new InputEvent.Release(known(action)) : new InputEvent.Press(known(action));
    }

    private String fixForUnsigned() {
        List<String> known = new ArrayList<>(VERBS);
        known.addAll(bindings.actions());
        return Names.nearest(word, known)
                .map(name -> VERBS.contains(name)
                        ? Names.didYouMean(name)
                        : "write '+" + name + "' to press it or '-" + name + "' to release it")
                .orElse(LINE_FORMS);
    }

    private ProblemException expected(String what, String fix) {
        String found = word.isEmpty() ? "the end of the line" : quote(word);
        if (DECIMAL_COMMA.matcher(word).find()) {
            return new ProblemException(problem(found + " has a decimal comma", "write a point, as in 1.5"));
        } else if (Float.isInfinite(numberIn(word))) {
            return new ProblemException(problem(found + " is outside the range of a float", fix));
        }
        return new ProblemException(problem("expected " + what + ", found " + found, fix));
    }

    private Problem problem(String cause, String fix) {
        return Problem.error(cause).at(new Location(file, line, wordStart + 1)).withFix(fix);
    }

    static String quote(String text) {
        String shown = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cntrl}", "?") + "'";
    }
}
