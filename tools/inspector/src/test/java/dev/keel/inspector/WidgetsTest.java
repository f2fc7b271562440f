package dev.keel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.inspector.Samples.Bag;
import dev.keel.inspector.Samples.Coins;
import dev.keel.inspector.Samples.DoorKey;
import dev.keel.inspector.Samples.Hero;
import dev.keel.inspector.Samples.Lamp;
import dev.keel.inspector.Samples.Links;
import dev.keel.inspector.Samples.Mood;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import imgui.ImGui;
import imgui.flag.ImGuiKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WidgetsTest {
    private final World world = new World();
    private final Entity ada = world.spawn(new Transform(), new Hero(), new Bag(), new Links(), new Lamp());
    private final Entity bob = world.spawn(new Transform(), new Lamp());
    private final Edits edits = new WorldEdits(world);
    private final Desk desk = new Desk(edits);

    @BeforeEach
    void selectAda() {
        world.setName(ada, "Ada");
        world.setName(bob, "Bob");
        desk.select(ada);
    }

    @AfterEach
    void close() {
        desk.close();
        assertThat(desk.problems).isEmpty();
    }

    private Hero hero() {
        return world.read(ada, Hero.class);
    }

    private Bag bag() {
        return world.read(ada, Bag.class);
    }

    private Links links() {
        return world.read(ada, Links.class);
    }

    @Test
    void aDragIsOneStepAndStopsAtTheRange() {
        desk.pull("Hero.jumpHeight", 40);
        assertThat(hero().jumpHeight).isEqualTo(3);
        desk.letGo().drag("Hero.jumpHeight", 500);
        assertThat(hero().jumpHeight).isEqualTo(10);
        edits.undo();
        assertThat(hero().jumpHeight).isEqualTo(3);
        edits.undo();
        assertThat(hero().jumpHeight).isEqualTo(1);
        assertThat(edits.undo()).isFalse();
    }

    @Test
    void numbersAreTypedExactlyWithACommaOrTheirUnit() {
        desk.type("Hero.jumpHeight", " 2,5 m")
                .type("Hero.mass", "0.1234567890123")
                .drag("Hero.level", 30);
        assertThat(hero().jumpHeight).isEqualTo(2.5f);
        assertThat(hero().mass).isEqualTo(0.1234567890123);
        assertThat(hero().level).isEqualTo((byte) 3);
        desk.type("Hero.seed", "9223372036854775807");
        assertThat(hero().seed).isEqualTo(Long.MAX_VALUE);
        desk.type("Hero.mass", "－１２。５");
        assertThat(hero().mass).isEqualTo(-12.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hero.jumpHeight      | 11          | must be at most 10, found 11
            Hero.jumpHeight      | %s%n        | expected a number, found "%s%n"
            Hero.jumpHeight      | NaN         | expected a number
            Hero.mass            | 1,500       | write 1500 or 1.500
            Hero.mass            | 1e999999999 | expected a finite number
            Hero.level           | 300         | outside the range of the type byte
            Hero.age             | 1.5         | expected a whole number
            Hero.initial         | ab          | expected one character
            Hero.patience        | soon        | "soon" is no Duration
            Transform.position.y | 1e40        | outside the range of the type float
            Transform.rotation.y | left        | expected a number
            Lamp.watts           | 13          | unlucky
            """)
    void aBadValueIsRefusedInItsFieldWithTheReason(String field, String typed, String reason) {
        desk.type(field, typed);
        assertThat(desk.text()).containsOnlyOnce(reason);
        assertThat(Values.equal(hero(), new Hero())).isTrue();
        assertThat(world.<Lamp>get(ada, Lamp.class).getWatts()).isEqualTo(40);
        assertThat(edits.undoLabel()).isEmpty();
        assertThat(desk.type("Hero.age", "5").text()).doesNotContain(reason);
    }

    @Test
    void escapeDropsWhatWasTypedAndTabGoesOn() {
        desk.click("Hero.age").keys("99").press(ImGuiKey.Escape);
        assertThat(hero().age).isEqualTo(20);
        desk.click("Transform.position.x")
                .keys("1")
                .press(ImGuiKey.Tab)
                .keys("2")
                .press(ImGuiKey.Tab)
                .keys("3")
                .press(ImGuiKey.Enter);
        assertThat(world.read(ada, Transform.class).position).isEqualTo(new Vector3f(1, 2, 3));
    }

    @Test
    void textGoesToTheObjectThatItWasTypedFor() {
        desk.click("Transform.position.x").keys("8");
        desk.select(bob).point(900, 50).button(0, true).letGo();
        assertThat(world.read(ada, Transform.class).position.x).isEqualTo(8);
        assertThat(world.read(bob, Transform.class).position.x).isZero();
        assertThat(desk.shows("Hero.age")).isFalse();
    }

    @Test
    void textThatWasBeingTypedInAnEarlierContextIsDropped() {
        desk.click("Hero.age").keys("99").restart();
        assertThat(desk.select(bob).shows("Hero.age")).isFalse();
        desk.select(ada);
        assertThat(hero().age).isEqualTo(20);
    }

    @Test
    void theKeypadsEnterTakesTheFirstChoice() {
        desk.click("Hero.mood").keys("angry").press(ImGuiKey.KeyPadEnter);
        assertThat(hero().mood).isEqualTo(Mood.ANGRY);
    }

    @Test
    void booleansCharactersLeavesAndEnums() {
        desk.click("Hero.brave")
                .type("Hero.initial", "北")
                .type("Hero.patience", "PT5S")
                .choose("Hero.mood", "Very angry");
        assertThat(List.of(hero().brave, hero().initial, hero().patience, hero().mood))
                .containsExactly(true, '北', Duration.ofSeconds(5), Mood.ANGRY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"100%s %n %d", "a##b###c", "北门 😀", "[U+0041] \0 \uD800"})
    void awkwardTextSurvivesBeingShownAndEdited(String text) {
        world.setName(ada, text);
        world.modify(ada, Links.class, links -> links.target = ada);
        world.modify(ada, Bag.class, bag -> bag.prices.put(text, 1f));
        desk.select(ada).click(":name").press(ImGuiKey.End).keys("!").press(ImGuiKey.Enter);
        assertThat(world.name(ada)).isEqualTo(text + "!");
        desk.choose("Links.friends:add", world.pathOf(ada));
        assertThat(links().friends).containsExactly(ada);
    }

    @Test
    void longTextAndSeveralLines() {
        String essay = "长".repeat(3000);
        desk.type("Hero.title", essay);
        assertThat(hero().title).isEqualTo(essay);
        desk.type("Hero.title", "one").menu("Hero.title:label", "Edit as several lines");
        desk.click("Hero.title").press(ImGuiKey.Enter).keys("two").click(":search");
        assertThat(hero().title).isEqualTo("one\ntwo");
    }

    @Test
    void aColourHasChannelsAndAPickerWhoseDragIsOneStep() {
        desk.type("Hero.tint.a", "0.5").click("Hero.tint").drag("Hero.tint:picker", 60);
        assertThat(hero().tint.g).isBetween(0.1f, 0.9f).isLessThan(hero().tint.r);
        edits.undo();
        assertThat(Values.toString(hero().tint)).isEqualTo("Tint{r=1.0, g=1.0, b=1.0, a=0.5}");
    }

    @Test
    void anglesDoNotJumpWhenDraggedPastStraightUp() {
        desk.type("Transform.rotation.y", "30")
                .drag("Transform.rotation.x", 180)
                .drag("Transform.rotation.x", 60);
        assertThat(desk.text()).containsSubsequence("Rotation", "120", "30", "0", "Scale");
        Quaternionf expected =
                new Quaternionf().rotateY((float) Math.toRadians(30)).rotateX((float) Math.toRadians(120));
        assertThat(world.read(ada, Transform.class).rotation.equals(expected, 1e-6f))
                .isTrue();
    }

    @Test
    void anglesFollowAGizmoThroughWholeTurns() {
        for (int degrees = 0; degrees <= 400; degrees += 20) {
            edits.set(ada, "Transform.rotation", new Quaternionf().rotateX((float) Math.toRadians(degrees)));
            desk.frame();
        }
        assertThat(desk.text()).containsPattern("(?s)Rotation[^0-9]*400[^0-9.]+0[^0-9.]+0[^0-9.]+Scale");
    }

    @Test
    void structsOptionalsAndNulls() {
        desk.type("Hero.stats.strength", "9").click("Hero.luck:present").type("Hero.luck", "4");
        desk.click("Hero.twin:present").type("Hero.twin.strength", "1");
        assertThat(List.of(hero().stats.strength, hero().luck, hero().twin.strength))
                .containsExactly(9, Optional.of(4), 1);
        desk.click("Hero.luck:present").click("Hero.twin:present");
        assertThat(hero().luck).isEmpty();
        assertThat(hero().twin).isNull();
    }

    @Test
    void aSlotHasATypeChooser() {
        desk.choose("Hero.loot", "Coins").type("Hero.loot.count", "12");
        assertThat(hero().loot).isEqualTo(new Coins(12));
        desk.click("Hero.loot").keys("key").press(ImGuiKey.Enter).type("Hero.loot.door", "red");
        assertThat(hero().loot).isEqualTo(new DoorKey("red"));
        desk.choose("Hero.loot", "None");
        assertThat(hero().loot).isNull();
    }

    @Test
    void listsAndArraysAddRemoveAndReorder() {
        desk.click("Bag.names:add")
                .click("Bag.names:add")
                .type("Bag.names[0]", "a")
                .type("Bag.names[1]", "b")
                .click("Bag.names[1]:up");
        assertThat(bag().names).containsExactly("b", "a");
        desk.click("Bag.counts[0]:down")
                .click("Bag.counts[2]:remove")
                .click("Bag.counts:add")
                .click("Bag.counts[0]:up");
        assertThat(bag().counts).containsExactly(2, 1, 0);
        desk.click("Bag.loot:add").type("Bag.loot[0].count", "2");
        assertThat(bag().loot).containsExactly(new Coins(2));
    }

    @Test
    void aLongListIsShownInPages() {
        world.modify(ada, Bag.class, bag -> bag.counts = new int[5000]);
        assertThat(desk.select(ada).shows("Bag.counts[50]")).isFalse();
        desk.click("Bag.counts:more").type("Bag.counts[60]", "1");
        assertThat(bag().counts[60]).isOne();
    }

    @Test
    void mapsAndSetsRefuseADuplicate() {
        desk.click("Bag.prices:add")
                .click("Bag.prices:add")
                .type("Bag.prices[0]:key", "tea")
                .type("Bag.prices[\"tea\"]", "2");
        assertThat(desk.type("Bag.prices[1]:key", "tea").text()).contains("this key is there already");
        desk.click("Bag.prices[0]:down");
        assertThat(bag().prices).containsExactly(Map.entry("new 2", 0f), Map.entry("tea", 2f));
        edits.undo();
        assertThat(bag().prices.keySet()).containsExactly("tea", "new 2");
        desk.click("Bag.rewards:add").choose("Bag.rewards[0]:key", "Very angry").type("Bag.rewards[ANGRY].count", "5");
        assertThat(bag().rewards).containsExactly(Map.entry(Mood.ANGRY, new Coins(5)));
        desk.click("Bag.moods:add").click("Bag.moods:add").choose("Bag.moods[1]", "CALM");
        assertThat(desk.text()).contains("this is there already");
        assertThat(bag().moods).containsExactly(Mood.CALM, Mood.ANGRY);
    }

    @Test
    void objectsBehavioursAndAssetsArePicked() {
        desk.choose("Links.target", "Bob")
                .choose("Links.lamp", "Bob")
                .click("Links.file")
                .keys("a/b.png")
                .press(ImGuiKey.Enter);
        assertThat(List.of(links().target, links().lamp, links().file))
                .containsExactly(bob, world.get(bob, Lamp.class), new Asset("a/b.png"));
        desk.choose("Links.roles:add", "Bob");
        assertThat(links().roles).containsEntry("new", bob);
        world.destroy(bob);
        desk.select(ada).choose("Links.target", "None");
        assertThat(links().target).isNull();
    }

    @Test
    void anObjectIsDroppedOnAField() {
        desk.alongside = () -> {
            ImGui.setNextWindowPos(700, 0);
            ImGui.setNextWindowSize(200, 200);
            ImGui.begin("Tree");
            ImGui.button("Bob", 150, 150);
            if (ImGui.beginDragDropSource()) {
                ImGui.setDragDropPayload(Inspector.ENTITY_PAYLOAD, bob);
                ImGui.endDragDropSource();
            }
            ImGui.end();
        };
        desk.select(ada)
                .point(750, 80)
                .button(0, true)
                .point(770, 90)
                .point("Links.target")
                .letGo();
        assertThat(links().target).isEqualTo(bob);
    }

    @Test
    void aSignalIsConnectedAndKeepsTheListenersOfCode() {
        Lamp lamp = world.get(ada, Lamp.class);
        List<String> heard = new ArrayList<>();
        lamp.switched.connect(unused -> heard.add("code"));
        desk.choose("Lamp.switched:add", "Bob/Lamp.toggle");
        lamp.switched.emit();
        desk.click("Lamp.switched[0]:remove");
        lamp.switched.emit();
        assertThat(world.<Lamp>get(bob, Lamp.class).lit).isTrue();
        assertThat(heard).hasSize(2);
    }

    @Test
    void aMethodIsCalledWithItsArgumentsAndUndone() {
        desk.type("Hero.grow.years", "3").click("Hero.grow");
        assertThat(desk.text()).contains("= 23");
        edits.undo();
        assertThat(hero().age).isEqualTo(20);
        assertThat(desk.type("Hero.grow.years", "-1").click("Hero.grow").text()).contains("must be at least 0");
    }

    @Test
    void baseFieldsComeFirstWithCategoriesTooltipsAndSearch() {
        assertThat(desk.text()).containsSubsequence("Transform", "Hero", "Age", "Jump height", "Looks", "Tint");
        assertThat(desk.point("Hero.jumpHeight:label").text()).contains("How high, 100%s sure.", "at most 10, in m");
        desk.type(":search", "STRENG");
        assertThat(desk.shows("Hero.stats.strength")).isTrue();
        assertThat(desk.text()).doesNotContain("Skills", "Age", "Transform");
    }

    @Test
    void whatIsReadOnlyCannotBeDragged() {
        desk.drag("Hero.serial", 50);
        assertThat(hero().serial).isEqualTo(7);
        assertThat(desk.text()).doesNotContain("read-only");
    }
}
