package dev.keel.lua;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Component;
import dev.keel.reflect.Event;
import dev.keel.reflect.Expose;
import dev.keel.reflect.InOut;
import dev.keel.reflect.Leaf;
import dev.keel.reflect.Out;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.scene.Asset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** One property of every kind. */
@Component
class Shop {
    @Reflect
    enum Day {
        MONDAY,
        FRIDAY
    }

    @Reflect
    sealed interface Ware permits Potion, Sword {}

    record Potion(int doses) implements Ware {}

    record Sword(String name, float edge) implements Ware {}

    @Reflect
    record Sale(Entity buyer, int price, Vector3f at) {}

    @Reflect(tuple = true)
    record Paint(float r, float g, float b) {}

    /** A behaviour, with events. */
    @Reflect
    static class Keeper extends Behaviour {
        int mood;
        Keeper friend;
        final Signal<Sale> sold = new Signal<>();
        final Signal<Void> closed = new Signal<>();

        @Event
        int price(int base) {
            return base + mood;
        }

        @Event
        boolean haggle(int offer, Out<Integer> counter) {
            counter.set(offer + 1);
            return false;
        }

        @Expose
        int quote(int base) {
            return price(base);
        }
    }

    /** A singleton. */
    @Reflect
    static class Bank {
        long gold;
        final Signal<Long> robbed = new Signal<>();

        @Expose
        long deposit(long amount) {
            return gold += amount;
        }

        @Expose
        static int fee(int amount) {
            return amount / 10;
        }
    }

    Day day = Day.MONDAY;
    char grade = 'A';
    Ware window = new Potion(1);
    List<Ware> stock = new ArrayList<>();
    List<Vector3f> route = new ArrayList<>();
    int[] shelves = {1, 2, 3};
    Set<String> tags = new LinkedHashSet<>();
    Map<String, Integer> prices = new LinkedHashMap<>();
    Map<Day, Chest.Lid> hours = new LinkedHashMap<>();
    Map<Entity, Integer> debts = new LinkedHashMap<>();
    Optional<Chest.Lid> sign = Optional.empty();
    Vector2f size = new Vector2f(1, 2);
    Paint paint = new Paint(0, 0, 0);
    Entity owner;
    Asset picture;
    Duration lunch = Duration.ofMinutes(30);
    final Signal<String> called = new Signal<>();

    @ReadOnly
    Vector3f site = new Vector3f(7, 8, 9);

    private float rent;

    @Leaf
    static Duration parse(String text) {
        return Duration.parse(text);
    }

    @Expose
    float getRent() {
        return rent;
    }

    void setRent(float rent) {
        this.rent = Math.min(rent, 100);
    }

    @Expose
    @ReadOnly
    List<String> getNames() {
        return List.copyOf(prices.keySet());
    }

    @Expose
    boolean pay(@Range(min = 0) int price, Out<Integer> change, InOut<Vector3f> at) {
        change.set(10 - price);
        at.get().y += 1;
        return price <= 10;
    }

    @Expose
    String describe(Day day) {
        return "day";
    }

    @Expose
    String describe(String text) {
        return "text";
    }

    @Expose
    String describe(Vector3f place, Entity object) {
        return "place " + place.z;
    }
}
