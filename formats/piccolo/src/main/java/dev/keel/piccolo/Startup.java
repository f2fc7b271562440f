package dev.keel.piccolo;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.TextFiles;
import dev.keel.reflect.Location;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What Piccolo would start with: the editor's ini file if there is one, then the world file. */
record Startup(String name, Optional<Node.Text> level, Location world, Asset rendering, Asset particles) {
    private static final List<String> INI_FILES = List.of("PiccoloEditor.ini", "PilotEditor.ini");
    private static final Asset STOCK_WORLD = new Asset("asset/world/hello.world.json");
    private static final Asset STOCK_RENDERING = new Asset("asset/global/rendering.global.json");
    private static final Asset STOCK_PARTICLES = new Asset("asset/global/particle.global.json");
    private static final List<String> WORLD_KEYS = List.of("name", "level_urls", "default_level_url", "levels");

    static Startup read(ProjectFiles files, Problems problems) {
        Map<String, Node.Text> ini = readIni(files);
        Asset rendering = named(ini, "GlobalRenderingRes", STOCK_RENDERING);
        Asset particles = named(ini, "GlobalParticleRes", STOCK_PARTICLES);
        String folderName = String.valueOf(files.root().getFileName());
        Optional<Asset> worldFile = Optional.ofNullable(ini.get("DefaultWorld"))
                .map(files::require)
                .or(() -> files.find(STOCK_WORLD).map(found -> STOCK_WORLD))
                .or(() -> first(files, ".world.json"));
        if (worldFile.isEmpty()) {
            Optional<Node.Text> level = first(files, ".level.json").map(file -> new Node.Text(file.path(), null));
            return new Startup(
                    folderName, level, Location.of(files.root().resolve("asset").toString()), rendering, particles);
        }
        Node.Mapping world =
                problems.mapping(files.readJson(worldFile.get()), "").orElse(Node.Mapping.of());
        problems.warnOfUnknownKeys(world, WORLD_KEYS, "");
        String name = world.get("name")
                .flatMap(node -> problems.text(node, "name"))
                .map(Node.Text::value)
                .orElse(folderName);
        Optional<Node.Text> level = Urls.get(world, "default_level_url", files, problems)
                .or(() -> Stream.of("levels", "level_urls")
                        .flatMap(key -> world.get(key).stream().flatMap(list -> problems.elements(list, key).stream()))
                        .findFirst()
                        .flatMap(url -> problems.text(url, "levels"))
                        .map(url -> Urls.local(url, files)));
        return new Startup(name, level, Location.of(worldFile.get().path()), rendering, particles);
    }

    private static Asset named(Map<String, Node.Text> ini, String key, Asset stock) {
        Node.Text url = ini.get(key);
        return url == null ? stock : new Asset(url.value());
    }

    private static Map<String, Node.Text> readIni(ProjectFiles files) {
        Map<String, Node.Text> settings = new HashMap<>();
        for (String name : INI_FILES) {
            List<String> lines = files.find(new Asset(name)).stream()
                    // An ini from Chinese Windows is in GBK, which only its font's name needs.
                    .flatMap(file -> TextFiles.readLegacy(file, name).lines())
                    .toList();
            for (int i = 0; i < lines.size(); i++) {
                String[] pair = lines.get(i).split("=", 2);
                if (pair.length == 2 && !pair[1].isBlank()) {
                    settings.putIfAbsent(pair[0].strip(), new Node.Text(pair[1].strip(), new Location(name, i + 1, 0)));
                }
            }
        }
        return settings;
    }

    private static Optional<Asset> first(ProjectFiles files, String suffix) {
        return files.list(suffix).stream().findFirst();
    }
}
