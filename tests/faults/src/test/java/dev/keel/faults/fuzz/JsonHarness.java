package dev.keel.faults.fuzz;

import dev.keel.data.JsonFile;
import dev.keel.data.Node;
import dev.keel.reflect.ProblemException;
import java.util.List;
import java.util.Random;

/** Any JSON file that is read can be edited and written, and then reads as the edited tree. */
final class JsonHarness implements Harness {
    @Override
    public void read(String input) {
        JsonFile file = JsonFile.of(Latin1.bytes(input), "a.json");
        Random random = new Random(input.hashCode());
        Node edited = edit(edit(file.root(), random), random);
        requireSame(file.root(), JsonFile.format(file.root()));
        requireSame(edited, file.bytesWith(edited));
    }

    private static void requireSame(Node tree, byte[] written) {
        try {
            if (!tree.means(JsonFile.of(written, "written.json").root())) {
                throw new AssertionError("another tree was written: " + Latin1.of(written));
            }
        } catch (ProblemException e) {
            throw new AssertionError("what was written is refused: " + Latin1.of(written), e);
        }
    }

    private static Node edit(Node node, Random random) {
        Node fresh = random.nextInt(4) == 0
                ? new Node.Sequence(List.of(new Node.Null(null)), null)
                : new Node.Text("é\"", null);
        int choice = random.nextInt(4);
        if (node instanceof Node.Mapping mapping && !mapping.entries().isEmpty()) {
            Node.Entry entry = List.copyOf(mapping.entries())
                    .get(random.nextInt(mapping.entries().size()));
            return switch (choice) {
                case 0 -> mapping.without(entry.key());
                case 1 -> mapping.with("new", entry.value());
                default -> mapping.with(entry.key(), edit(entry.value(), random));
            };
        } else if (node instanceof Node.Sequence sequence
                && !sequence.elements().isEmpty()) {
            int position = random.nextInt(sequence.elements().size());
            return choice == 0
                    ? sequence.without(position)
                    : sequence.with(position, edit(sequence.elements().get(position), random));
        }
        return node instanceof Node.Mapping empty ? empty.with("new", fresh) : fresh;
    }
}
