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
}
