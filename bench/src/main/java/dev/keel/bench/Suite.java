package dev.keel.bench;

import java.util.List;

/** A set of benchmarks, and how the command line asks for it. */
record Suite(String flag, String options, Body body) {
    /** Measures and prints, given the arguments after the flag. */
    interface Body {
        void run(List<String> arguments) throws Exception;
    }

    /** Measures and prints. */
    interface PlainBody {
        void run() throws Exception;
    }

    /** A suite that takes no options. */
    Suite(String flag, PlainBody body) {
        this(flag, "", arguments -> {
            if (!arguments.isEmpty()) {
                throw new UsageException(flag + " takes no options.");
            }
            body.run();
        });
    }

    String usage() {
        return "bench/run " + (flag + " " + options).strip();
    }
}
