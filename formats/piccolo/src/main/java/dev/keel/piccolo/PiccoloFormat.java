package dev.keel.piccolo;

import dev.keel.data.Problems;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.Step;
import dev.keel.reflect.TypeRegistry;
import dev.keel.scene.Documents;
import dev.keel.scene.ProjectFiles;
import dev.keel.scene.ProjectFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Piccolo's projects, of every dialect since its first release. Pass one to {@link dev.keel.scene.Project#open}; Piccolo's long
 * paths, such as {@code MotorComponent.m_motor_res.m_jump_height}, then resolve too.
 */
public final class PiccoloFormat implements ProjectFormat {
    public PiccoloFormat() {}

    @Override
    public String description() {
        return "a Piccolo folder with asset/";
    }

    @Override
    public boolean recognises(Path path) {
        return Files.isDirectory(path.resolve("asset"));
    }

    @Override
    public Documents open(ProjectFiles files, TypeRegistry types, Problems problems) {
        return new PiccoloDocuments(files, types, Startup.read(files, problems));
    }

    @Override
    public Optional<PropertyPath> resolveAlias(PropertyPath path) {
        String part = Vocabulary.typeName(path.part());
        if (part.equals(path.part())) {
            return Optional.empty();
        }
        List<Step> members = new ArrayList<>();
        for (int i = 0; i < path.members().size(); i++) {
            Step step = path.members().get(i);
            if (step instanceof Step.Member member) {
                String key = Vocabulary.keyOfMember(member.name());
                if (i > 0 || !Vocabulary.wrapperOf(path.part()).equals(Optional.of(key))) {
                    members.add(new Step.Member(Vocabulary.memberName(key)));
                }
            } else {
                members.add(step);
            }
        }
        return Optional.of(new PropertyPath(path.objects(), part, members));
    }
}
