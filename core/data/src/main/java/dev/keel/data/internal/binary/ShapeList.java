package dev.keel.data.internal.binary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The end of a file: each enum's constants once, then each shape once. */
final class ShapeList {
    private static final int MAX_FORM_DEPTH = 64;

    private ShapeList() {}

    static void write(Output out, List<Shape> shapes) {
        Map<List<String>, Integer> enums = new LinkedHashMap<>();
        shapes.forEach(shape -> shape.fields().forEach(field -> gatherEnums(field.form(), enums)));
        out.count(enums.size());
        enums.keySet().forEach(constants -> writeNames(out, constants));
        out.count(shapes.size());
        for (Shape shape : shapes) {
            out.text(shape.name());
            out.text(shape.qualifiedName());
            writeNames(out, shape.migrations());
            out.count(shape.fields().size());
            for (Shape.Field field : shape.fields()) {
                out.text(field.name());
                writeForm(out, field.form(), enums);
            }
        }
    }

    private static void gatherEnums(Form form, Map<List<String>, Integer> enums) {
        if (form.tag() == Tag.ENUM) {
            enums.putIfAbsent(form.constants(), enums.size());
        }
        form.contents().forEach(content -> gatherEnums(content, enums));
    }

    private static void writeNames(Output out, List<String> names) {
        out.count(names.size());
        names.forEach(out::text);
    }

    private static void writeForm(Output out, Form form, Map<List<String>, Integer> enums) {
        out.count(Tag.ALL.indexOf(form.tag()));
        if (form.tag() == Tag.ENUM) {
            out.count(enums.getOrDefault(form.constants(), 0));
        }
        form.contents().forEach(content -> writeForm(out, content, enums));
    }

    static List<Shape> read(Input in) {
        List<List<String>> enums = list(in, () -> list(in, in::name));
        List<Shape> shapes = list(
                in,
                () -> new Shape(
                        in.name(),
                        in.name(),
                        list(in, in::name),
                        list(in, () -> new Shape.Field(in.name(), readForm(in, enums, 0)))));
        Damage.unless(!in.hasMore(), "there are bytes after the last shape");
        return shapes;
    }

    private static Form readForm(Input in, List<List<String>> enums, int depth) {
        Damage.unless(depth < MAX_FORM_DEPTH, "a field's type nests too deep");
        Tag tag = numbered(Tag.ALL, in.count(), "kind of value");
        List<String> constants = tag == Tag.ENUM ? numbered(enums, in.count(), "enum") : List.of();
        List<Form> contents = new ArrayList<>();
        for (int i = 0; i < tag.contentCount(); i++) {
            contents.add(readForm(in, enums, depth + 1));
        }
        Damage.unless(tag != Tag.BOXED || contents.get(0).tag().isPrimitive(), "a box holds no primitive");
        return new Form(tag, contents, constants);
    }

    static <T> T numbered(List<T> all, int number, String what) {
        if (number >= all.size()) {
            throw new Damage("there is no " + what + " with the number " + number);
        }
        return all.get(number);
    }

    private static <T> List<T> list(Input in, Supplier<T> element) {
        List<T> elements = new ArrayList<>();
        for (int left = in.fitting(in.count()); left > 0; left--) {
            elements.add(element.get());
        }
        return elements;
    }
}
