package dev.keel.orx.internal.translate;

import dev.keel.orx.internal.ini.Ini;
import dev.keel.reflect.Problem;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What one translation reads from and reports to.
 *
 * @param warnings hears of what every run should tell
 * @param remarks hears of what only a check or a conversion tells
 */
record Source(Ini ini, Resources resources, Census census, Consumer<Problem> warnings, Consumer<Problem> remarks) {
    Keys section(String name) {
        return new Keys(this, name, Map.of());
    }

    /** A text that starts with a dollar sign is a key of the first language, if there is one. */
    String localised(String text) {
        if (!text.startsWith("$")) {
            return text;
        } else if (text.startsWith("$$")) {
            return text.substring(1);
        }
        return section("Locale")
                .first("LanguageList")
                .flatMap(language -> section(language).first(text.substring(1)))
                .orElse(text);
    }
}
