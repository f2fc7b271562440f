package dev.keel.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The checkout under test, and what its machine may lack. */
public final class Checkout {
    private Checkout() {}

    /** The folder that holds the root {@code pom.xml}. */
    public static Path root() {
        return Path.of(System.getProperty("keel.checkout", "."))
                .toAbsolutePath()
                .normalize();
    }

    /** A file or folder of the sample data beside the checkout, such as {@code piccolo/main}. */
    public static Path sample(String path) {
        Path sample = root().resolveSibling("shared/data").resolve(path);
        require(Files.exists(sample), "the sample data is not beside the checkout: " + sample);
        return sample;
    }

    /** Skips the test on a machine that lacks something, except in CI, where every test must run. */
    public static void require(boolean available, String reason) {
        if ("true".equals(System.getenv("CI"))) {
            assertTrue(available, reason);
        }
        assumeTrue(available, reason);
    }
}
