package dev.keel.bench.peers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed JDK. */
record Jdk(int version, Path home) {
    private static final Path INSTALLED = Path.of("/usr/lib/jvm");

    /** Looks at what {@code JAVA_HOME_<version>} names, at the running JDK, then where Linux installs them. */
    static Optional<Jdk> find(int version) throws IOException {
        List<Path> homes = new ArrayList<>();
        Optional.ofNullable(System.getenv("JAVA_HOME_" + version)).map(Path::of).ifPresent(homes::add);
        homes.add(Path.of(System.getProperty("java.home")));
        if (Files.isDirectory(INSTALLED)) {
            try (Stream<Path> installed = Files.list(INSTALLED)) {
                installed.sorted().forEach(homes::add);
            }
        }
        Pattern wanted = Pattern.compile("(?m)^JAVA_VERSION=\"" + version + "[.\"]");
        for (Path home : homes) {
            Path release = home.resolve("release");
            if (Files.isRegularFile(release)
                    && wanted.matcher(Files.readString(release)).find()) {
                return Optional.of(new Jdk(version, home));
            }
        }
        return Optional.empty();
    }

    Path java() {
        return home.resolve("bin").resolve("java");
    }
}
