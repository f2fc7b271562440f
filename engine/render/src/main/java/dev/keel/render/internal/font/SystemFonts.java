package dev.keel.render.internal.font;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.fontbox.util.autodetect.FontFileFinder;
import org.jspecify.annotations.Nullable;

/** Finds a font of this machine that has a character. Nothing is read until one is asked for. */
public final class SystemFonts {
    /** Bounds the pause that a character which no font has can cause. */
    private static final int MOST_FILES = 64;

    /** The beginnings of the names of files with many scripts, on Linux, Windows and macOS. */
    private static final List<String> PREFERRED = List.of(
            "dejavusans.",
            "seguisym",
            "notosanscjk",
            "notosanssc",
            "sourcehansans",
            "wqy",
            "droidsansfallback",
            "msyh",
            "simsun",
            "malgun",
            "yugoth",
            "segoeui.",
            "hiragino sans gb",
            "pingfang",
            "stheiti",
            "applesdgothicneo",
            "arial unicode",
            "apple symbols",
            "notosanssymbols",
            "unifont",
            "notosans");

    private static final List<String> STYLES = List.of("bold", "bd.", "italic", "oblique", "light", "thin", "black");

    /** The planes that fonts have characters in. */
    private static final int CODE_POINTS = 0x40000;

    private @Nullable List<Candidate> candidates;

    private static final class Candidate {
        final Path file;

        /** Null until the file has been read. The font itself is only kept once it has been of use. */
        @Nullable
        BitSet coverage;

        @Nullable
        FontFile kept;

        Candidate(Path file) {
            this.file = file;
        }

        @Nullable
        FontFile fontWith(int codePoint) {
            if (coverage != null && !coverage.get(codePoint)) {
                return null;
            }
            FontFile font = kept == null ? open(file) : kept;
            if (coverage == null) {
                coverage = coverageOf(font);
            }
            kept = coverage.get(codePoint) ? font : null;
            return kept;
        }
    }

    /** The same font for the same character each time; null if none has it. */
    public @Nullable FontFile with(int codePoint) {
        if (candidates == null) {
            candidates = list();
        }
        for (Candidate candidate : candidates) {
            FontFile font = candidate.fontWith(codePoint);
            if (font != null) {
                return font;
            }
        }
        return null;
    }

    private static List<Candidate> list() {
        return new FontFileFinder()
                .find().stream()
                        .map((URI address) -> Path.of(address))
                        .filter(file -> !nameOf(file).endsWith(".pfb"))
                        .sorted(Comparator.comparing(SystemFonts::isStyled)
                                .thenComparingInt(SystemFonts::preference)
                                .thenComparing(SystemFonts::nameOf))
                        .limit(MOST_FILES)
                        .map(Candidate::new)
                        .toList();
    }

    private static boolean isStyled(Path file) {
        return STYLES.stream().anyMatch(nameOf(file)::contains);
    }

    private static int preference(Path file) {
        int rank = 0;
        while (rank < PREFERRED.size() && !nameOf(file).startsWith(PREFERRED.get(rank))) {
            rank++;
        }
        return rank;
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    private static @Nullable FontFile open(Path file) {
        try {
            return FontFile.read(file);
        } catch (IOException | RuntimeException e) {
            // No fault of the game's; the next font is tried.
            return null;
        }
    }

    private static BitSet coverageOf(@Nullable FontFile font) {
        BitSet coverage = new BitSet();
        for (int codePoint = 0; font != null && codePoint < CODE_POINTS; codePoint++) {
            if (font.has(codePoint)) {
                coverage.set(codePoint);
            }
        }
        return coverage;
    }
}
