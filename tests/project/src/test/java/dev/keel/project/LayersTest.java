package dev.keel.project;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.keel.reflect.Internal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules of docs/architecture.md, held against the compiled classes. */
class LayersTest {
    private static final List<String> CORE = List.of("reflect", "processor", "data", "ecs", "scene");
    private static final List<String> LAYERS = Stream.concat(
                    CORE.stream(),
                    Stream.of(
                            "lua",
                            "physics",
                            "gameplay",
                            "render",
                            "piccolo",
                            "orx",
                            "inspector",
                            "reload",
                            "editor",
                            "cli"))
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.matches(Pattern.compile(".*/dev/keel/(project|testing)/.*")))
            .importPackages("dev.keel");

    private static String[] packagesOf(List<String> modules) {
        return modules.stream().map(module -> "dev.keel." + module + "..").toArray(String[]::new);
    }

    static List<String> layers() {
        return LAYERS;
    }

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(packagesOf(LAYERS)).check(CLASSES);
    }

    @ParameterizedTest
    @MethodSource("layers")
    void aModuleUsesOnlyThoseAboveIt(String module) {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf(List.of(module)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packagesOf(LAYERS.subList(LAYERS.indexOf(module) + 1, LAYERS.size())))
                .check(CLASSES);
    }

    @ParameterizedTest
    @MethodSource("layers")
    void aModulesInternalsAreItsOwn(String module) {
        // The processor writes the index that reflect reads, and a snapshot copies storage's columns as bytes.
        List<String> insiders = switch (module) {
            case "reflect" -> List.of("reflect", "processor");
            case "data", "ecs" -> List.of(module, "scene.snapshot");
            // The renderer draws and plays the files that gameplay reads, and lends the editor its window.
            case "gameplay" -> List.of(module, "render");
            case "render" -> List.of(module, "editor");
            default -> List.of(module);
        };
        noClasses()
                .that()
                .resideOutsideOfPackages(packagesOf(insiders))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.keel." + module + "..internal..")
                .check(CLASSES);
    }

    @Test
    void theApiShowsNothingInternal() {
        List<String> shown = CLASSES.stream()
                .filter(LayersTest::isApi)
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> isVisible(member) && !member.isAnnotatedWith(Internal.class))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream()
                        .filter(LayersTest::isInternal)
                        .map(type -> member.getFullName() + " shows " + type.getName()))
                .sorted()
                .toList();

        assertThat(shown).isEmpty();
    }

    private static boolean isApi(JavaClass type) {
        return isVisible(type)
                && !isInternal(type)
                && type.getEnclosingClass().map(LayersTest::isApi).orElse(true);
    }

    private static boolean isVisible(HasModifiers element) {
        return element.getModifiers().contains(JavaModifier.PUBLIC)
                || element.getModifiers().contains(JavaModifier.PROTECTED);
    }

    private static boolean isInternal(JavaClass type) {
        return type.getName().contains(".internal.")
                || type.isAnnotatedWith(Internal.class)
                || type.getEnclosingClass().filter(LayersTest::isInternal).isPresent();
    }

    @Test
    void theCoreLoadsNoNativeLibrary() {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf(CORE))
                .should()
                .callMethodWhere(
                        target(nameMatching("load(Library)?")).and(target(owner(resideInAnyPackage("java.lang")))))
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "party.iroiro,lua",
        "com.github.stephengold,physics",
        "com.jme3,render",
        "org.lwjgl,render",
        "com.jcraft,render",
        "com.fasterxml,data",
        "org.objectweb,ecs cli.internal.packaging"
    })
    void aLibraryStaysInsideOneModule(String library, String modules) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packagesOf(List.of(modules.split(" "))))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(CLASSES);
    }

    @Test
    void aFormatKnowsNoComponent() {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf(List.of("piccolo", "orx")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packagesOf(List.of("lua", "physics", "gameplay", "render")))
                .check(CLASSES);
    }
}
