package dev.keel.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RegistryTest {
    private static final ValueType INT = ValueType.of(int.class);

    private final TypeRegistry registry = TypeRegistry.load(getClass().getClassLoader());

    @Reflect
    static class Hen {
        List<Egg> eggs = new ArrayList<>();
    }

    @Reflect
    record Egg(Optional<Hen> mother, Egg twin) {}

    @Reflect
    static class Wallet {
        int gold = 3;
    }

    @Test
    void aTypeIsCreatedByNameOrTheNearestIsSuggested() {
        assertThat(registry.create("Troll")).isInstanceOf(Samples.Monster.class);
        assertThatThrownBy(() -> registry.create("Ogr"))
                .hasMessage("there is no type 'Ogr'. Fix: did you mean 'Ogre'?");
    }

    @Test
    void typesMayReferToEachOtherInCycles() {
        assertThat(Type.of(Egg.class).create()).isEqualTo(new Egg(Optional.empty(), null));
        assertThat(Type.of(Hen.class).fingerprint())
                .isNotEqualTo(Type.of(Egg.class).fingerprint());
        assertThat(Type.of(Hen.class).referenceProperties()).isEmpty();
    }

    @Test
    void thereIsOneDefaultValueAndCreatingGivesAnother() {
        Type<Wallet> type = Type.of(Wallet.class);
        assertThat(type.defaultValue()).isSameAs(type.defaultValue()).isNotSameAs(type.create());
        assertThat(type.defaultValue().gold).isEqualTo(3);
    }

    @Test
    void aFingerprintFollowsTheShapeAlone() {
        long wallet = Type.of(Wallet.class).fingerprint();
        assertThat(Type.define("Other")
                        .property("gold", INT, 9, Metadata.NONE.withRange(0, 9))
                        .build()
                        .fingerprint())
                .isEqualTo(wallet);
        assertThat(Stream.of(
                                Type.define("Wallet").property("gold", ValueType.of(long.class), 3),
                                Type.define("Wallet").property("coins", INT, 3),
                                Type.define("Wallet").property("gold", INT, 3).property("gems", INT, 0))
                        .map(definition -> definition.build().fingerprint()))
                .doesNotContain(wallet)
                .doesNotHaveDuplicates();
    }

    @Test
    void aChangeDeepInsideChangesTheFingerprint() {
        Function<ValueType, Long> holding = inner -> {
            Type<?> box = Type.define("Box").property("content", inner, 1).build();
            return Type.define("Shelf")
                    .property("boxes", ValueType.of(List.class, box.valueType()), List.of())
                    .build()
                    .fingerprint();
        };
        assertThat(holding.apply(INT))
                .isEqualTo(holding.apply(INT))
                .isNotEqualTo(holding.apply(ValueType.of(float.class)));
    }

    @Test
    void modulesJoinAndLeaveWithAnEvent() {
        List<TypeRegistry.Change> changes = new ArrayList<>();
        registry.changed().connect(changes::add);
        Type<?> quest = Type.define("Quest").build();

        registry.add("scripts", quest);
        registry.add("scripts", quest);
        assertThat(registry.modules()).contains("dev.keel.reflect", "scripts");
        assertThat(registry.typesOf("scripts")).containsExactly(registry.get("Quest"));

        assertThat(registry.remove("scripts")).isTrue();
        assertThat(registry.remove("scripts")).isFalse();
        assertThat(registry.find("Quest")).isEmpty();
        assertThat(changes)
                .containsExactly(new TypeRegistry.Change("scripts", true), new TypeRegistry.Change("scripts", false));
    }

    @Test
    void aTypeDefinedAtRunTimeWorksLikeAnyOther() {
        Type<DynamicValue> quest = Type.define("Quest")
                .property("reward", Type.of(Wallet.class).valueType(), new Wallet())
                .property("stage", INT, 0, Metadata.NONE.withRange(0, 5))
                .method("advance", INT, List.of(new Parameter("by", INT)), (self, arguments) -> {
                    self.set("stage", (Integer) self.get("stage") + (Integer) arguments.get(0));
                    return self.get("stage");
                })
                .build();
        DynamicValue mine = quest.create();
        Accessor.of(quest, "reward.gold").setLong(mine, 50);

        assertThat(Accessor.of(quest, "advance").call(mine, 2.0)).isEqualTo(2);
        assertThat(Values.copy(mine)).hasToString("Quest{reward=Wallet{gold=50}, stage=2}");
        assertThat(Patch.between(quest.create(), mine)).hasToString("reward.gold: 3 -> 50\nstage: 0 -> 2");
        assertThatThrownBy(() -> mine.set("stage", 6)).hasMessageContaining("at most 5");
        assertThatThrownBy(() ->
                        quest.valueType().convert(Type.define("Quest").build().create()))
                .hasMessageContaining("expected a Quest");
    }

    @Test
    void aDefinedTypeHasAClassThatGoesWhenNothingUsesIt() throws InterruptedException {
        java.lang.ref.Reference<Class<?>> made = useADefinedType();
        for (int tries = 0; made.get() != null && tries < 20; tries++) {
            System.gc();
            Thread.sleep(10);
        }
        assertThat(made.get()).isNull();
    }

    private static java.lang.ref.Reference<Class<?>> useADefinedType() {
        Type<?> mood = Type.defineEnum("Mood", List.of("calm", "very cross", "怒"));
        Type<DynamicValue> guard = Type.define("Guard")
                .property("mood", mood.valueType(), "very cross")
                .property("sight", ValueType.of(float.class), 2)
                .build();
        DynamicValue one = guard.create();
        Accessor.of(guard, "sight").setDouble(one, 2.5);
        assertThat(one).hasToString("Guard{mood=very cross, sight=2.5}");
        assertThat(Type.of(one.getClass())).isSameAs(guard);
        assertThat(mood.constants()).extracting(Constant::name).containsExactly("calm", "very cross", "怒");
        return new java.lang.ref.WeakReference<>(one.getClass());
    }

    @Test
    void aBadDescriptionIsRefused() {
        assertThatThrownBy(() -> Type.defineEnum("A", List.of("x", "x"))).hasMessageContaining("twice");
        assertThatThrownBy(() -> Type.define("two words")).hasMessageContaining("cannot stand in a path");
        assertThatThrownBy(() -> Type.define("A").property("x", INT, "one"))
                .hasMessageContaining("expected a whole number");
        assertThatThrownBy(() -> Type.define("A").property("x", INT, 1).property("x", INT, 2))
                .hasMessageContaining("already");
    }
}
