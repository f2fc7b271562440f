package dev.keel.lua.internal.bridge;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Names;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Gives a Lua state the host functions by which it reaches a world. Make it before the trusted Lua files load. */
public final class Bridge {
    final LuaState lua;
    final World world;
    final Handles handles;
    final Places places;
    final FromLua fromLua;
    final MemberFunctions members;
    final ObjectFunctions objects;
    private final Links links;
    private final MirrorFunctions mirrors;
    private @Nullable ToLua toLua;
    private volatile Thread owner = Thread.currentThread();
    private boolean closing;

    /** Held while Lua runs. Two threads in one Lua state would crash the JVM. */
    private final ReentrantLock running = new ReentrantLock();

    /** Defines the functions. */
    public Bridge(LuaState lua, World world) {
        this.lua = lua;
        this.world = world;
        handles = new Handles(world);
        places = new Places(handles);
        fromLua = new FromLua(handles, places);
        members = new MemberFunctions(this);
        objects = new ObjectFunctions(this);
        links = new Links(this);
        mirrors = new MirrorFunctions(this);
        new ContainerFunctions(this);
        new WorldFunctions(this);
        new PiccoloFunctions(this);
        new Addresses(this);
        lua.define("suggest", this::suggest);
    }

    /** The entities as Lua knows them. */
    public Handles handles() {
        return handles;
    }

    /** The number by which Lua knows the entity's set of parts. */
    public int shapeOf(Entity entity) {
        return objects.shapeOf(entity);
    }

    /** Pushes the numbers of a mirrored vector, and says how many they are. */
    public int pushVector(int place, long handle) {
        return mirrors.load(place, handle);
    }

    /** Stores the values from a position on the stack as a mirrored vector. */
    public void storeVector(int place, long handle, int from) {
        mirrors.store(place, handle, from);
    }

    /** The class of the part that the calling view is, if it is a whole one. */
    public Optional<Class<?>> viewedPart() {
        Place place = place();
        return place.root instanceof Root.Part part && place.steps.isEmpty()
                ? Optional.of(part.type().javaClass())
                : Optional.empty();
    }

    /** The object that the calling view is in. */
    public Entity viewedObject() {
        return handles.living(handle());
    }

    Place place() {
        return places.get(lua.integer(MemberFunctions.PLACE));
    }

    long handle() {
        return lua.integer(MemberFunctions.HANDLE);
    }

    /** Made late, since it needs the trusted Lua files. */
    ToLua toLua() {
        if (toLua == null) {
            toLua = new ToLua(lua, handles, places);
        }
        return toLua;
    }

    private void suggest() {
        List<String> names = lua.valuesFrom(2).stream().map(String::valueOf).toList();
        lua.push(Names.suggest(lua.text(1), names));
    }

    /** Says that this thread now steps the world. Throws if another is running a script. */
    public void adopt() {
        if (!owner.equals(Thread.currentThread())) {
            acquire();
            owner = Thread.currentThread();
            running.unlock();
        }
    }

    /** Whether this thread is in the midst of a call of Lua. */
    public boolean isEntered() {
        return running.isHeldByCurrentThread();
    }

    /** Runs work that calls Lua, and drops what it leaves on the stack. Does nothing once the state is closing. */
    public void enter(Runnable work) {
        if (!owner.equals(Thread.currentThread())) {
            throw wrongThread();
        }
        acquire();
        if (closing) {
            running.unlock();
            return;
        }
        int top = lua.top();
        try {
            work.run();
        } finally {
            lua.setTop(top);
            if (closing && running.getHoldCount() == 1) {
                lua.close();
            }
            running.unlock();
        }
    }

    /** It never waits, since the script that is running may be waiting for this thread. */
    private void acquire() {
        if (!running.tryLock()) {
            throw wrongThread();
        }
    }

    private static IllegalStateException wrongThread() {
        return new IllegalStateException("A script was called from a thread that does not step its world."
                + " Fix: in a parallel loop or a job, emit the signal or call the event through Commands.later");
    }

    /** A script may call a method that closes the world; its Lua state must outlive that call. */
    public void close() {
        enter(() -> {
            closing = true;
            links.clear();
        });
    }
}
