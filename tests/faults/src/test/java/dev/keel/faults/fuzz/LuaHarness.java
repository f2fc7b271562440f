package dev.keel.faults.fuzz;

import dev.keel.data.References;
import dev.keel.data.ValueWriter;
import dev.keel.lua.ScriptCheck;
import dev.keel.lua.internal.declared.Metering;
import dev.keel.reflect.Problem;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A script's declarations, and the counting of steps that Keel writes into it. Nothing is run. */
final class LuaHarness implements Harness {
    private final Folder folder;
    private final ScriptCheck lua = new ScriptCheck();

    LuaHarness(Path path) {
        folder = new Folder(path);
    }

    @Override
    public void read(String input) throws IOException {
        folder.fill("a.lua", input);
        folder.write("keel.json", Latin1.bytes("{}"));
        Project project = folder.open("");
        project.declaredTypes().problems().forEach(Judge::inFile);
        project.declaredTypes().types().forEach(type -> new ValueWriter(References.NONE).write(type.create()));
        List<Problem> problems = lua.check(project.files(), new Asset("a.lua"));
        problems.forEach(Judge::inFile);
        if (problems.isEmpty()) {
            String metered = Metering.add(project.files().readText(new Asset("a.lua")));
            folder.write("a.lua", Latin1.bytes(Latin1.ofText(metered)));
            for (Problem problem : lua.check(project.files(), new Asset("a.lua"))) {
                throw new AssertionError("it compiles only without its counting: " + problem);
            }
        }
    }

    @Override
    public void close() {
        lua.close();
    }
}
