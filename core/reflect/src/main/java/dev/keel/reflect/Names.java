package dev.keel.reflect;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Guesses what a misspelt name was meant to be. */
public final class Names {
    private static final int LONGEST = 100;
    private static final int MOST_LISTED = 12;

    private Names() {}

    /** The candidate closest to the name, if one is close enough to be a slip. */
    public static Optional<String> nearest(String name, Iterable<String> candidates) {
        String wanted = fold(name);
        if (wanted.length() > LONGEST) {
            return Optional.empty();
        }
        String best = null;
        int bestDistance = Math.max(1, wanted.length() / 3) + 1;
        for (String candidate : candidates) {
            String folded = fold(candidate);
            if (Math.abs(folded.length() - wanted.length()) < bestDistance) {
                int distance = distance(wanted, folded);
                if (distance < bestDistance && distance < wanted.length()) {
                    best = candidate;
                    bestDistance = distance;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** A fix for a {@link Problem}: the nearest candidate, else all of them if they are few, else nothing. */
    public static String suggest(String name, Collection<String> candidates) {
        boolean listable = !candidates.isEmpty() && candidates.size() <= MOST_LISTED;
        return nearest(name, candidates)
                .map(Names::didYouMean)
                .orElseGet(() -> listable ? "use one of " + String.join(", ", candidates) : "");
    }

    /** A fix for a {@link Problem} that offers one name. */
    public static String didYouMean(String name) {
        return "did you mean '" + name + "'?";
    }

    static String fold(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    }

    /** Edits between two words, where swapping neighbours counts as one. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
