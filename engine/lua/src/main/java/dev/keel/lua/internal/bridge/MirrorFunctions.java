package dev.keel.lua.internal.bridge;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The Java half of {@code mirrors.lua}: moves all the numbers of a vector in one call, with no garbage. */
final class MirrorFunctions {
    private static final int FIRST_NUMBER = 3;

    private final Bridge bridge;
    private final LuaState lua;

    /** The places of a vector's numbers, by the id of its own. */
    private @Nullable Place[][] axes = new Place[64][];

    private final Runnable writeAll = this::writeAll;
    private long writing;
    private long writingHandle;
    private int writingFrom;

    MirrorFunctions(Bridge bridge) {
        this.bridge = bridge;
        lua = bridge.lua;
        lua.define("load", () -> load(lua.integer(MemberFunctions.PLACE), bridge.handle()));
        lua.define("store", () -> store(lua.integer(MemberFunctions.PLACE), bridge.handle(), FIRST_NUMBER));
    }

    private Place[] axesOf(long id) {
        Place[] known = id > 0 && id < axes.length ? axes[(int) id] : null;
        if (known == null) {
            Place vector = bridge.places.get(id);
            known = ViewKind.AXES.stream()
                    .limit(requireNonNull(ViewKind.of(vector.type())).size)
                    .map(axis -> vector.member(axis, Handles.NONE))
                    .toArray(Place[]::new);
            axes = id < axes.length ? axes : Arrays.copyOf(axes, 2 * (int) id);
            axes[(int) id] = known;
        }
        return known;
    }

    /** Pushes the numbers, and says how many they are. */
    int load(long id, long handle) {
        Place[] numbers = axesOf(id);
        for (Place axis : numbers) {
            lua.push(axis.readDouble(handle));
        }
        return numbers.length;
    }

    /** Takes the numbers from the stack. Hooks hear once, of the whole vector. */
    void store(long id, long handle, int from) {
        writing = id;
        writingHandle = handle;
        writingFrom = from;
        bridge.world.deferHooks(writeAll);
    }

    private void writeAll() {
        Place[] numbers = axesOf(writing);
        for (int i = 0; i < numbers.length; i++) {
            numbers[i].writeDouble(writingHandle, lua.number(writingFrom + i));
        }
    }
}
