package dev.keel.lua.internal.bridge;

import dev.keel.reflect.PathException;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Step;
import dev.keel.reflect.Type;

/** Names a view's place in text that outlives the process, for snapshots. */
final class Addresses {
    private static final String PART = "part", SERVICE = "service", OBJECT = "object", CLOCK = "clock";

    private final Bridge bridge;
    private final LuaState lua;

    Addresses(Bridge bridge) {
        this.bridge = bridge;
        lua = bridge.lua;
        lua.define("address", this::address);
        lua.define("locate", this::locate);
    }

    /** Gives the sort of root, its name and the path from it; nothing for a value that only the script holds. */
    private void address() {
        Place place = bridge.place();
        if (place.root instanceof Root.Held held) {
            if (held.held() instanceof GameClock clock) {
                push(CLOCK, clock.clock.name(), place);
            }
        } else {
            String sort =
                    place.root instanceof Root.Part ? PART : place.root instanceof Root.Service ? SERVICE : OBJECT;
            push(sort, place.root.valueType().type().name(), place);
        }
    }

    private void push(String sort, String name, Place place) {
        lua.push(sort);
        lua.push(name);
        lua.push(place.members());
    }

    /** Gives the root's view or place, and the keys by which Lua can walk from there; nothing if its type is gone. */
    private void locate() {
        String sort = lua.text(1);
        String name = lua.text(2);
        long handle = lua.integer(4);
        Place place;
        try {
            place = bridge.places.of(rootOf(sort, name));
            for (Step step : PropertyPath.parseMembers(lua.text(3))) {
                place = step instanceof Step.Member member ? place.member(member.name(), handle) : place.item(step);
            }
        } catch (PathException | IllegalStateException gone) {
            return;
        }
        if (ViewKind.of(place.type()) == null) {
            return;
        } else if (place.lasting && place.root instanceof Root.Part part) {
            lua.push(bridge.places.idOf(bridge.places.part(part.type())));
            bridge.toLua()
                    .push(
                            place.steps.stream()
                                    .map(step -> ((Step.Member) step).name())
                                    .toList(),
                            null);
        } else {
            bridge.toLua().pushView(place, handle);
        }
    }

    private Root rootOf(String sort, String name) {
        return switch (sort) {
            case PART -> new Root.Part(bridge.world.types().get(name));
            case SERVICE -> new Root.Service(bridge.world.types().get(name));
            case CLOCK ->
                new Root.Held(
                        GameClock.of(bridge.world.clock(name)),
                        Type.of(GameClock.class).valueType());
            default -> new Root.Self();
        };
    }
}
