package dev.keel.faults.fuzz;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.visual.Color;
import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Asset;
import dev.keel.scene.Up;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A property of each kind. */
@Component
final class Everything {
    @Reflect
    sealed interface Loot permits Coins, Bag {}

    record Coins(@Range(min = 0) int count) implements Loot {}

    record Bag(List<Loot> contents) implements Loot {}

    boolean flag;
    byte tiny;
    short small;
    int whole;
    long large;
    float single;
    double precise;
    char letter = 'a';
    String text = "";
    Up up = Up.Y;
    Vector3f vector = new Vector3f();
    Quaternionf rotation = new Quaternionf();
    Color color = new Color();
    Loot loot = new Coins(1);
    float[] floats = {1, 2};
    List<Loot> list = new ArrayList<>(List.of(new Coins(2)));
    Set<String> set = new LinkedHashSet<>(List.of("a"));
    Map<String, Double> byName = new LinkedHashMap<>(Map.of("a", 1.0));
    Map<Integer, Up> byNumber = new LinkedHashMap<>(Map.of(7, Up.Z));
    Optional<String> maybe = Optional.empty();

    @Nullable
    Entity friend;

    @Nullable
    Asset file;
}
