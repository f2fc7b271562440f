package dev.keel.data.internal.binary;

import dev.keel.reflect.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What could not be carried. A field that is lost in every entity is one warning, at the first, with a count. */
public final class Losses {
    private static final class Loss {
        final Problem first;
        int more = -1;

        Loss(Problem first) {
            this.first = first;
        }
    }

    private final Map<List<String>, Loss> losses = new LinkedHashMap<>();
    private Supplier<String> holder = () -> "";

    /** Names what holds the values from now on, such as {@code Hero/}. It is asked only when there is a problem. */
    public void within(Supplier<String> holder) {
        this.holder = holder;
    }

    public String path(String subject) {
        return holder.get() + subject;
    }

    /** Losses with one subject, such as {@code Health.points}, and one fix are taken to be alike. */
    public void add(String subject, String cause, String fix) {
        losses.computeIfAbsent(
                        List.of(subject, fix),
                        key -> new Loss(Problem.warning(cause).in(path(subject)).withFix(fix)))
                .more++;
    }

    /** Each under a key that is the same for the same loss in another snapshot. */
    public Map<List<String>, Problem> warnings() {
        Map<List<String>, Problem> warnings = new LinkedHashMap<>();
        losses.forEach((key, loss) -> warnings.put(
                key,
                Problem.warning(loss.first.cause() + (loss.more == 0 ? "" : " (and " + loss.more + " more like it)"))
                        .in(loss.first.path())
                        .withFix(loss.first.fix())));
        return warnings;
    }
}
