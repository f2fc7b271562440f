package dev.keel.faults.fuzz;

import dev.keel.orx.OrxFormat;
import dev.keel.piccolo.PiccoloFormat;
import dev.keel.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Holds the files of one input. In the input, each but the first follows a line such as {@code ==> a/b.json <==}. */
record Folder(Path path) {
    /** Folders have no dot and files have one, so that no name leads outside or stands in another's way. */
    private static final Pattern HEADING =
            Pattern.compile("(?m)^==> ((?:\\w{1,20}/){0,3}\\w{1,20}\\.[\\w.]{1,30}) <==\\n");

    static String heading(String file) {
        return "==> " + file + " <==\n";
    }

    /** Replaces all that it held. */
    void fill(String firstFile, String input) throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            for (Path old : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(old);
            }
        }
        String file = firstFile;
        int start = 0;
        for (Matcher heading = HEADING.matcher(input); heading.find(); start = heading.end()) {
            write(file, Latin1.bytes(input.substring(start, heading.start())));
            file = heading.group(1);
        }
        write(file, Latin1.bytes(input.substring(start)));
    }

    Path write(String file, byte[] content) throws IOException {
        Files.createDirectories(path.resolve(file).getParent());
        return Files.write(path.resolve(file), content);
    }

    /** Nothing outside the folder is within the project's reach. */
    Project open(String file) {
        return Project.openWithin(path, path.resolve(file), new PiccoloFormat(), new OrxFormat());
    }

    /** Fills it with a project whose first file is keel.json, and opens that. */
    Project project(String input) throws IOException {
        fill("keel.json", input);
        return open("");
    }
}
