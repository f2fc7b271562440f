package dev.keel.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The part of tests/packages/run that goes stale as modules come and go, and needs no build. */
class BomTest {
    private static List<String> found(String file, String pattern) {
        return Pattern.compile(pattern)
                .matcher(Snippets.read(Checkout.root().resolve(file)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void itListsEveryModuleThatIsInstalled() {
        assertThat(found("tools/bom/pom.xml", "<artifactId>keel-(?!parent)(\\w+)<"))
                .contains("ecs")
                .containsExactlyInAnyOrderElementsOf(found("pom.xml", "<module>(?!tests)\\w+/(\\w+)<"));
    }

    @Test
    void theManualsBuildFilesNameThisVersion() {
        assertThat(found("docs/packaging.md", "(?:keel-bom</artifactId>\\s*<version>|keel-bom:)([^<\"]+)"))
                .containsOnly(found("pom.xml", "<version>([^<]+)").get(0));
    }
}
