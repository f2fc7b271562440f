package dev.keel.render.internal.light;

import dev.keel.gameplay.visual.CubeMap;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.render.internal.assets.AssetFiles;
import dev.keel.render.internal.assets.Radiance;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.scene.Asset;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the pictures of skies. They come all together, or not at all. */
final class SkyFiles {
    private final AssetFiles files;
    private final Consumer<Problem> report;
    private final Set<Asset> misfits = new HashSet<>();

    SkyFiles(RenderContext context) {
        files = context.files;
        report = context.world::report;
        files.addLoader(Radiance.class, Radiance.BLACK, file -> Radiance.read(file.path()));
    }

    List<Radiance> panorama(@Nullable Asset file) {
        return file == null ? List.of() : load(List.of(file));
    }

    List<Radiance> cube(@Nullable CubeMap map) {
        if (map == null) {
            return List.of();
        }
        List<Asset> sides = Stream.of(
                        map.positiveXMap,
                        map.negativeXMap,
                        map.positiveYMap,
                        map.negativeYMap,
                        map.positiveZMap,
                        map.negativeZMap)
                .filter(Objects::nonNull)
                .toList();
        List<Radiance> pictures = load(sides);
        for (int i = 0; i < pictures.size(); i++) {
            int size = pictures.get(0).width;
            if (sides.size() < 6 || pictures.get(i).width != size || pictures.get(i).height != size) {
                if (misfits.add(sides.get(i))) {
                    report.accept(Problem.warning("a cube map needs six square pictures of one size; the sky is plain")
                            .at(Location.of(sides.get(i).path())));
                }
                return List.of();
            }
        }
        return pictures;
    }

    private List<Radiance> load(List<Asset> assets) {
        List<Asset> ready = assets.stream()
                .filter(file -> files.isReady(file, Radiance.class))
                .toList();
        List<Radiance> pictures = ready.stream()
                .flatMap(file -> files.find(file, Radiance.class).stream())
                .toList();
        return pictures.size() == assets.size() ? pictures : List.of();
    }
}
