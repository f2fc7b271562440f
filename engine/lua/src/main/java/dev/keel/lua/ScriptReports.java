package dev.keel.lua;

import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Words and places what goes wrong in scripts. Problems are counted by the script's text rather than by its object, so
 * that neither a script that keeps making up paths nor a thousand copies of a broken one flood the log.
 */
final class ScriptReports {
    private static final int MAX_REPORTS = 20;
    private static final int MAX_REMEMBERED = 1024;

    private record Topic(ScriptInstance.Content content, Problem.Severity severity) {}

    private final World world;

    /** The least recently used comes first. */
    private final Map<Topic, Integer> counts = new LinkedHashMap<>(16, 0.75f, true);

    ScriptReports(World world) {
        this.world = world;
    }

    /** An edited script has a new share of reports. */
    void forget() {
        counts.clear();
    }

    /** Warns, unless this script has already had a warning of that topic at that line. */
    void warn(ScriptInstance instance, Sandbox.Failure warning, String topic) {
        String key = warning.file() + ":" + warning.line() + ":" + topic;
        if (!instance.warnings().contains(key)) {
            Problem problem = Problem.warning(warning.message()).withFix(warning.fix());
            if (report(instance, instance.source().place(problem, warning.file(), warning.line()))) {
                instance.warnings().add(key);
            }
        }
    }

    void stopped(ScriptInstance instance, Sandbox.Failure failure) {
        String traceback = failure.traceback().isEmpty() ? "" : ". Traceback: " + failure.traceback();
        Problem error = Problem.error(failure.message() + "; the script is stopped" + traceback);
        report(instance, instance.source().place(error.withFix(failure.fix()), failure.file(), failure.line()));
    }

    /** Returns false if the script has had its share of reports. */
    boolean report(ScriptInstance instance, Problem problem) {
        int count = counts.merge(
                new Topic(instance.content(), problem.severity()), 1, (old, one) -> Math.min(old, MAX_REPORTS + 1) + 1);
        if (counts.size() > MAX_REMEMBERED) {
            counts.remove(counts.keySet().iterator().next());
        }
        if (count <= MAX_REPORTS) {
            world.report(problem);
        } else if (count == MAX_REPORTS + 1) {
            world.report(Problem.warning("this script has more than %s %s; the rest are not shown"
                            .formatted(MAX_REPORTS, problem.isError() ? "errors" : "warnings"))
                    .at(problem.location())
                    .in(problem.path()));
        }
        return count <= MAX_REPORTS;
    }
}
