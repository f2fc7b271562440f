package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command in this JVM. Anything that could open a window runs in a child process instead. */
record Run(int status, String out, String err) {
    static Run keel(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        int status = Keel.run(new PrintWriter(out, true), new PrintWriter(err, true), words);
        return new Run(status, out.toString(), err.toString());
    }

    static Path playground() {
        return Checkout.root().resolve("examples/playground");
    }

    Tree json() {
        assertThat(status).as(err).isZero();
        return Tree.parse(out);
    }

    List<Tree> jsonLines() {
        assertThat(status).as(err).isZero();
        return out.lines().map(Tree::parse).toList();
    }
}
