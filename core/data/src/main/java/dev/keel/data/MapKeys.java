package dev.keel.data;

import dev.keel.reflect.ProblemException;
import dev.keel.reflect.ValueType;

/** JSON keys are text, so a key of another type is written as its JSON inside that text. */
final class MapKeys {
    private MapKeys() {}

    static String format(Node key) {
        return key instanceof Node.Text text ? text.value() : Json.compact(key);
    }

    static Node parse(Node.Entry entry, ValueType type) {
        Node text = new Node.Text(entry.key(), entry.location());
        try {
            return TextForm.isText(type) ? text : Json.parse(entry.key(), String.valueOf(entry.location()));
        } catch (ProblemException notJson) {
            return text;
        }
    }
}
