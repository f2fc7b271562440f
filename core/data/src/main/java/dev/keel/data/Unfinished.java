package dev.keel.data;

import dev.keel.reflect.Problem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises what version control leaves in place of a file's content, whatever the file's format. */
final class Unfinished {
    static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";
    static final Problem NOT_FETCHED =
            Problem.error("this is a Git LFS pointer, not the file itself").withFix("run git lfs pull");
    static final Problem CONFLICT =
            Problem.error("the file has a merge conflict marker").withFix("finish the merge");

    private static final String OURS = "<<<<<<< ";
    private static final Pattern MIDDLE = Pattern.compile("^={7}$", Pattern.MULTILINE);
    private static final Pattern THEIRS = Pattern.compile("^>{7} ", Pattern.MULTILINE);

    private Unfinished() {}

    /** Where the first conflict starts, or -1. It takes all three markers, since any one may be a file's own art. */
    static int conflictIn(String text) {
        int start = text.indexOf(OURS);
        while (start > 0 && !Span.isLineEnd(text.charAt(start - 1))) {
            start = text.indexOf(OURS, start + 1);
        }
        Matcher middle = MIDDLE.matcher(text);
        return start >= 0 && middle.find(start) && THEIRS.matcher(text).find(middle.end()) ? start : -1;
    }
}
