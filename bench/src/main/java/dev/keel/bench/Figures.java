package dev.keel.bench;

import java.util.Locale;

/** A line of the report. Times and bytes are for one pass over all entities. */
record Figures(String workload, double keelNanos, double otherNanos, double keelBytes, double otherBytes) {
    static final String HEADING =
            "workload         keel ns/entity  arrays ns/entity  ratio  keel B/pass  arrays B/pass";

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%-16s %14.3f  %16.3f  %5.2f  %11.1f  %13.1f",
                workload,
                keelNanos / Workload.ENTITIES,
                otherNanos / Workload.ENTITIES,
                keelNanos / otherNanos,
                keelBytes,
                otherBytes);
    }
}
