package dev.keel.lua;

import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Hidden;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import java.util.ArrayList;
import java.util.List;

/** A component with one of each thing that a script can meet. */
@Component
class Chest {
    enum Wood {
        OAK,
        PINE
    }

    @Reflect
    static class Lid {
        float angle;

        @Expose
        float raise(float degrees) {
            angle += degrees;
            return angle;
        }
    }

    boolean locked;
    int coins;
    long serial;
    float weight = 1;
    String label = "plain";
    Wood wood = Wood.OAK;
    Lid lid = new Lid();
    List<Lid> drawers = new ArrayList<>(List.of(new Lid()));

    @Range(min = 0, max = 1)
    float wear;

    @ReadOnly
    int size = 3;

    @Hidden
    int secret;

    @Expose
    void addCoin() {
        coins++;
    }

    @Expose
    void smash() {
        throw new IllegalStateException("太硬了 💥");
    }
}
