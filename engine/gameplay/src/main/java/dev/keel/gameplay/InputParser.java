package dev.keel.gameplay;

import dev.keel.reflect.Location;
import dev.keel.reflect.Names;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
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
    private static final String LOOK = "look";
    private static final String LINE_FORMS = "write a line such as '1 +forward', '31 -jump' or '60 look 90 0'";
    private static final int MAX_PROBLEMS = 100;
    private static final int MAX_QUOTED = 40;

    private final String file;
    private final int line;
    private final Matcher words;
    private String word = "";
    private int wordStart;

    private InputParser(String file, int line, String text) {
        this.file = file;
        this.line = line;
        int comment = text.indexOf('#');
        words = WORD.matcher(comment < 0 ? text : text.substring(0, comment));
    }

    static InputFile parse(String text, String file) {
        InputFile parsed = new InputFile();
        List<Problem> problems = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            InputParser parser = new InputParser(file, i + 1, lines.get(i));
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
                InputEvent event = word.equals(LOOK)
                        ? new InputEvent.Look(degrees("to the right"), degrees("down"))
                        : pressOrRelease();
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
        float seconds = NUMBER.matcher(word).matches() ? Float.parseFloat(word) : 0;
        if (seconds < 1e-6f || seconds > 1) {
            throw expected("a step from 0.000001 to 1 second", "write a line such as 'dt 0.01'");
        }
        return seconds;
    }

    private float degrees(String direction) {
        advance();
        float degrees = NUMBER.matcher(word).matches() ? Float.parseFloat(word) : Float.NaN;
        if (!Float.isFinite(degrees)) {
            throw expected("the degrees to look " + direction, "write two numbers, as in 'look 22.5 -10'");
        }
        return degrees;
    }

    private InputEvent pressOrRelease() {
        if (!word.startsWith("+") && !word.startsWith("-")) {
            throw expected("+action, -action or look", fixForUnsigned());
        }
        String action = word.substring(1);
        if (action.isEmpty()) {
            throw expected("an action right after the sign", LINE_FORMS);
        }
        if (!Input.BUILT_IN.contains(action)) {
            String fix = Names.suggest(action, Input.BUILT_IN);
            throw new ProblemException(problem("there is no action " + quote(action), fix));
        }
        return word.startsWith("-") ? new InputEvent.Release(action) : new InputEvent.Press(action);
    }

    private String fixForUnsigned() {
        List<String> known = new ArrayList<>(Input.BUILT_IN);
        known.add(LOOK);
        return Names.nearest(word, known)
                .map(name -> name.equals(LOOK)
                        ? "did you mean 'look'?"
                        : "write '+" + name + "' to press it or '-" + name + "' to release it")
                .orElse(LINE_FORMS);
    }

    private ProblemException expected(String what, String fix) {
        String found = word.isEmpty() ? "the end of the line" : quote(word);
        return new ProblemException(problem("expected " + what + ", found " + found, fix));
    }

    private Problem problem(String cause, String fix) {
        return Problem.error(cause).at(new Location(file, line, wordStart + 1)).withFix(fix);
    }

    private static String quote(String text) {
        String shown = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cntrl}", "?") + "'";
    }
}
