package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.lua.LuaConsole;
import dev.keel.lua.LuaModule;
import dev.keel.reflect.Problem;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs typed Lua: in the game if one is running, or else in a copy of the scene, whose changed values become edits. */
final class Console implements AutoCloseable {
    final Log output;

    private final Session session;
    private @Nullable World copy;
    private List<?> copiedFrom = List.of();

    Console(Session session, Log output) {
        this.session = session;
        this.output = output;
    }

    void run(String source) {
        output.add(Log.Kind.TYPED, "> " + source);
        long printedBefore = session.log.added();
        List<Entity> selection = session.edits().selection();
        Document document = session.document();
        String result = session.play().isPresent() || !document.isWritable()
                ? evaluate(session.world(), source, selection)
                : evaluateInCopy(document, source, selection);
        output.repeat(session.log, printedBefore);
        output.add(result.startsWith("error:") ? Log.Kind.ERROR : Log.Kind.PLAIN, result);
    }

    private static String evaluate(World world, String source, List<Entity> selection) {
        return LuaConsole.of(world).evaluate(source, selection.isEmpty() ? null : selection.get(0));
    }

    private String evaluateInCopy(Document document, String source, List<Entity> selection) {
        World world = copyOf(document);
        List<Entity> objects = world.query().includeDisabled().entities();
        Map<Changes.Place, @Nullable Object> before = Changes.read(world, objects);
        String result = evaluate(world, source, Trees.counterparts(document.file(), document.world, selection, world));
        Changes changes = new Changes(document.file());
        changes.noteSince(before, world, objects);
        copiedFrom = List.of();
        Changes.keep(changes.list(), document, "Console");
        if (world.query().includeDisabled().entities().equals(objects)) {
            copiedFrom = List.of(document, document.edits.version());
        } else {
            session.log.report(
                    Problem.warning("outside play, the console changes values, and adds or removes nothing"));
        }
        return result;
    }

    /** The same until the document changes, so that globals last. */
    private World copyOf(Document document) {
        if (copy == null || !copiedFrom.equals(List.of(document, document.edits.version()))) {
            close();
            copy = new World();
            copy.onProblem(problem -> {});
            document.editor().load(copy);
            copy.onProblem(session.log::report);
            copy.install(new LuaModule().withOutput(session.log::print));
        }
        return copy;
    }

    @Override
    public void close() {
        if (copy != null) {
            copy.close();
            copy = null;
        }
    }
}
