package dev.keel.cli;

import dev.keel.data.Json;
import dev.keel.data.Node;
import java.util.List;

/** JSON for a test to look into. */
record Tree(Node node) {
    static Tree parse(String json) {
        return new Tree(Json.parse(json, "output"));
    }

    /** Follows keys and list positions. */
    Tree at(Object... steps) {
        Node found = node;
        for (Object step : steps) {
            found = step instanceof Integer index
                    ? ((Node.Sequence) found).elements().get(index)
                    : ((Node.Mapping) found).byKey().get(step.toString()).value();
        }
        return new Tree(found);
    }

    List<String> keys() {
        return List.copyOf(((Node.Mapping) node).byKey().keySet());
    }

    List<Tree> list() {
        return ((Node.Sequence) node).elements().stream().map(Tree::new).toList();
    }

    String text() {
        return ((Node.Text) node).value();
    }

    double number() {
        return Double.parseDouble(((Node.Numeral) node).spelling());
    }

    double[] numbers() {
        return list().stream().mapToDouble(Tree::number).toArray();
    }

    @Override
    public String toString() {
        return Json.compact(node);
    }
}
