package dev.keel.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Projects of any number of objects, each of which grows in its own way. All have an object named Probe. */
enum GrownProject {
    /** Solid instances with names and ids. Each belongs to an earlier one, and one in ten has a script. */
    LEVEL {
        @Override
        Map<String, String> files(int objects) {
            String list = each(
                    objects,
                    i -> ",\n{'name': 'Crate " + i + "', 'id': 'c" + i + "', 'prefab': 'crate.prefab.json', "
                            + (i > 0 ? "'owner': '@c" + i / 2 + "', " : "") + "'components': {" + placed(i)
                            + (i % 10 == 0 ? ", 'Script': {'file': 'count.lua'}}}" : "}}"));
            return keel(
                    list,
                    Map.of(
                            "crate.prefab.json",
                            "{'components': {'RigidBody': {'shapes': [{'geometry': {'$type': 'Box'}}]}}}",
                            "count.lua",
                            SCRIPT));
        }
    },

    /** Moving sprites of one name under one parent. */
    CROWD {
        @Override
        Map<String, String> files(int objects) {
            String list = each(
                    objects,
                    i -> "\n{'name': 'Bat', 'components': {" + placed(i)
                            + ", 'Sprite': {}, 'Motion': {'velocity': [1, 0, 0]}}},");
            return keel(",\n{'name': 'Cave', 'children': [" + list + "]}", Map.of());
        }
    },

    /** A prefab and a script for each ten objects, in one folder, and named in the wrong letter case. */
    FILES {
        @Override
        Map<String, String> files(int objects) {
            Map<String, String> files = new HashMap<>();
            for (int i = 0; i <= objects / 10; i++) {
                files.put("kind" + i + ".prefab.json", "{'components': {'Script': {'file': 'Kind" + i + ".lua'}}}");
                files.put("kind" + i + ".lua", SCRIPT);
            }
            return keel(each(objects, i -> ",\n{'prefab': 'Kind" + i / 10 + ".prefab.json'}"), files);
        }
    },

    /** Each object has an unknown key, an unknown component, a missing picture and a missing owner. */
    MISTAKES {
        @Override
        Map<String, String> files(int objects) {
            String object = ",\n{'name': 'Bat#', 'nmae#': 1, 'owner': 'Cat#', "
                    + "'components': {'Wings#': {}, 'Sprite': {'texture': 'bat#.png'}}}";
            return keel(each(objects, i -> object.replace("#", String.valueOf(i))), Map.of());
        }
    },

    /** A level of instances, each with its own transform. */
    PICCOLO {
        @Override
        Map<String, String> files(int objects) {
            IntFunction<String> transform = x -> "[{'$typeName': 'TransformComponent', '$context': "
                    + "{'transform': {'position': {'x': " + x + ", 'y': 0, 'z': 0}}}}]";
            String list = each(
                    objects,
                    i -> "{'name': 'Wall_" + i + "', 'definition': 'asset/wall.object.json', 'instanced_components': "
                            + transform.apply(i) + "},\n");
            return Map.of(
                    "asset/main.level.json",
                    "{'objects': [" + list + "{'name': 'Probe', 'definition': 'asset/wall.object.json'}]}",
                    "asset/wall.object.json",
                    "{'components': " + transform.apply(0) + "}");
        }
    },

    /** A section for each moving object, all with one parent section, in groups of ten. */
    ORX {
        @Override
        Map<String, String> files(int objects) {
            return Map.of(
                    "game.ini",
                    "[Scene]\nChildList = Probe\n[Probe]\n[Bat]\nSpeed = (1, 0)\n"
                            + each(
                                    objects,
                                    i -> (i % 10 == 0 ? "[Scene]\nChildList += Cave" + i / 10 + "\n" : "")
                                            + "[Cave" + i / 10 + "]\nChildList += Bat" + i + "\n[Bat" + i
                                            + "@Bat]\nPosition = (" + i + ", 0)\n"));
        }
    };

    private static final String SCRIPT = "local ticks = 0\nfunction update() ticks = ticks + 1 end";

    abstract Map<String, String> files(int objects);

    /** Writes it into a new folder, and returns what to open. */
    Path write(Path folder, int objects) throws IOException {
        for (Map.Entry<String, String> file : files(objects).entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue().replace('\'', '"'));
        }
        return this == ORX ? folder.resolve("game.ini") : folder;
    }

    private static Map<String, String> keel(String objects, Map<String, String> others) {
        Map<String, String> files = new HashMap<>(others);
        files.put("keel.json", "{'keel': 1, 'scene': 'main.scene.json'}");
        files.put("main.scene.json", "{'objects': [\n{'name': 'Probe'}" + objects + "]}");
        return files;
    }

    private static String placed(int i) {
        return "'Transform': {'position': [" + i % 300 * 2 + ", 0, " + i / 300 * 2 + "]}";
    }

    private static String each(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(joining());
    }
}
