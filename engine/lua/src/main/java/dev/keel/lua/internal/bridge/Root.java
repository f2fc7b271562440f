package dev.keel.lua.internal.bridge;

import dev.keel.reflect.PathException;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Singletons;

/** What a {@link Place} is inside of. */
sealed interface Root {
    ValueType valueType();

    /** A root that is an ordinary Java object, and not in the world's storage. */
    sealed interface Loose extends Root {
        Object value(Handles handles, long handle);
    }

    /** A component or behaviour of whichever object the handle names. */
    record Part(Type<?> type) implements Root {
        @Override
        public ValueType valueType() {
            return type.valueType();
        }
    }

    /** The object that the handle names. */
    record Self() implements Loose {
        @Override
        public ValueType valueType() {
            return Type.of(GameObject.class).valueType();
        }

        @Override
        public Object value(Handles handles, long handle) {
            return GameObject.of(handles, handle);
        }
    }

    /** The world's singleton of a type, whichever that is at the time. */
    record Service(Type<?> type) implements Loose {
        @Override
        public ValueType valueType() {
            return type.valueType();
        }

        @Override
        public Object value(Handles handles, long handle) {
            if (type.javaClass() == GameWorld.class) {
                return GameWorld.of(handles.world);
            }
            return Singletons.find(handles.world, type)
                    .orElseThrow(() -> new PathException("this world has no " + type.name()));
        }
    }

    /** A value that Java gave a script. */
    record Held(Object held, ValueType valueType) implements Loose {
        @Override
        public Object value(Handles handles, long handle) {
            return held;
        }

        /** A clock gets a new face each time. */
        Object identity() {
            return held instanceof GameClock face ? face.clock : held;
        }
    }
}
