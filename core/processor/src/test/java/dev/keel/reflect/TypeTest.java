package dev.keel.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.Samples.Chain;
import dev.keel.reflect.Samples.Choosy;
import dev.keel.reflect.Samples.Creature;
import dev.keel.reflect.Samples.Disc;
import dev.keel.reflect.Samples.Figure;
import dev.keel.reflect.Samples.Handle;
import dev.keel.reflect.Samples.Monster;
import dev.keel.reflect.Samples.Point;
import dev.keel.reflect.Samples.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TypeTest {
    private final Type<Monster> type = Type.of(Monster.class);
    private final TypeRegistry registry = TypeRegistry.load(getClass().getClassLoader());

    @Test
    void propertiesComeBaseClassFirstWithoutStaticHiddenOrTransientFields() {
        assertThat(type.properties())
                .extracting(Property::name)
                .startsWith("inherited", "health", "drag")
                .endsWith("born", "timer")
                .doesNotContain("population", "brain", "scratch");
        assertThat(type.base()).contains(Type.of(Creature.class));
    }

    @Test
    void eachDeclarationHasItsKind() {
        assertThat(Stream.of("inherited", "mood", "home", "figure", "route", "dice", "named", "spare", "handle"))
                .extracting(name -> type.property(name).valueType().kind())
                .containsExactly(
                        Kind.STRING,
                        Kind.ENUM,
                        Kind.STRUCT,
                        Kind.SLOT,
                        Kind.LIST,
                        Kind.ARRAY,
                        Kind.MAP,
                        Kind.OPTIONAL,
                        Kind.REFERENCE);
        assertThat(type.property("named").valueType()).hasToString("Map<String, Span>");
    }

    @Test
    void privateInheritedAndFinalFieldsCanBeWritten() {
        Monster monster = type.create();
        Point home = new Point();
        type.property("health").with(monster, 7);
        type.property("inherited").with(monster, "heir");
        type.property("home").with(monster, home);
        assertThat(monster.health()).isEqualTo(7);
        assertThat(monster.inherited()).isEqualTo("heir");
        assertThat(monster.home).isSameAs(home);
    }

    @Test
    void aClassChoosesItsMembersByRule() {
        Type<Choosy> choosy = Type.of(Choosy.class);
        assertThat(choosy.isComponent()).isTrue();
        assertThat(choosy.properties()).extracting(Property::name).containsExactly("shown");
        assertThat(choosy.methods()).extracting(Method::name).containsExactly("open");
    }

    @Test
    void anOverrideTakesThePlaceOfTheMethodItOverrides() {
        assertThat(type.methods("greet"))
                .singleElement()
                .satisfies(greet -> assertThat(greet.call(type.create())).isEqualTo("Grr"));
    }

    @Test
    void aNewRecordHasZerosAndEmptyContainers() {
        assertThat(Type.of(Span.class).create()).isEqualTo(new Span(0, 0, List.of()));
    }

    @Test
    void theRegistryFindsATypeByAnyOfItsNames() {
        assertThat(Stream.of("Ogre", "Troll", "dev.keel.reflect.Samples.Monster")
                        .map(registry::find))
                .containsOnly(Optional.of(type));
        assertThat(registry.find("Monster")).isEmpty();
    }

    @Test
    void theCasesOfASealedTypeNeedNoAnnotation() {
        assertThat(registry.subtypesOf(Figure.class))
                .extracting(Type::name)
                .containsExactly("Disc", "Figure", "Square");
        assertThat(Type.of(Disc.class).interfaces()).containsExactly(Type.of(Figure.class));
    }

    @Test
    void aClassWithoutADescriptorSaysWhy() {
        @Reflect
        class Local {}
        assertThatThrownBy(() -> Type.of(TypeTest.class))
                .hasMessageContaining("no descriptor")
                .hasMessageContaining("@Reflect");
        assertThatThrownBy(() -> Type.of(Local.class)).hasMessageContaining("outside the method");
    }

    @Test
    void aCopySharesOnlyReferencesAndForeignObjects() {
        Monster original = type.create();
        original.route.add(new Point());
        original.memory.add(new int[] {4});
        original.handle = new Handle(3);
        original.scratch = 5;

        Monster copy = Values.copy(original);
        assertThat(copy).usingRecursiveComparison().ignoringFields("brain").isEqualTo(original);
        assertThat(copy.home).isNotSameAs(original.home);
        assertThat(copy.route.get(0)).isNotSameAs(original.route.get(0));
        assertThat(copy.memory.get(0)).isNotSameAs(original.memory.get(0));
        assertThat(copy.handle).isSameAs(original.handle);
        assertThat(copy.brain).isSameAs(original.brain);
    }

    @Test
    void copyingAValueThatContainsItselfIsAnErrorNotAnOverflow() {
        Chain chain = new Chain();
        chain.next = chain;
        assertThatThrownBy(() -> Values.copy(chain))
                .isInstanceOf(PathException.class)
                .hasMessageContaining("contains itself");
    }
}
