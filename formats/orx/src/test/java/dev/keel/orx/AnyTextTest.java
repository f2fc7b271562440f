package dev.keel.orx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.keel.gameplay.objects.SpawnLimits;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random files. Orx refuses no value of a key, so Keel's stricter components must get none that they refuse. */
class AnyTextTest {
    private static final int TRIES = 5;

    private static final List<String> KEYS = List.of("""
            Position Rotation Scale Speed AngularVelocity UseRelativeSpeed LifeTime UseParentSpace Group Color HSL Alpha \
            Pivot Size Origin Flip FXFrequency Repeat BlendMode Smoothing SphericalPosition IgnoreFromParent Texture \
            TextureOrigin TextureSize String CharacterSize CharacterWidthList CharacterHeight CharacterSpacing Frequency \
            ModifierList WaveSize WaveDelay TotalObject ActiveObject ObjectSpeed Interpolate Immediate UseSelfAsParent \
            Type StartTime EndTime StartValue EndValue Curve Period Phase Amplification Acceleration Pow Absolute Stagger \
            Loop Volume Pitch Panning Zoom FrustumWidth FrustumHeight FrustumNear FrustumFar RelativeSize BackgroundColor \
            Dynamic Mass Density Friction Restitution Radius TopLeft VertexList SelfFlags CustomGravity LinearDamping \
            FrameSize FrameGrid FrameIndex KeyDuration KeyEvent Direction Run Run-> AnimationFrequency""".split(" "));

    private static final List<String> VALUES = List.of(
            "",
            "0",
            "1",
            "-1",
            "0.5",
            "1e30",
            "-1e30",
            "1e-30",
            "2 ~ -2",
            "0 ~ 0.3 ~ 1",
            "1 # 2",
            "-1e38 ~ 3e38",
            "0 ~ 1e-20 ~ 1",
            "(0, 0)",
            "(3, -4, 5)",
            "(1e30, 1e30)",
            "(-2, -2) ~ (9, 9)",
            "(0, 0) # (5, 0) # (5, 5)",
            "(0, 0) ~ (2, 0) ~ (8, 8)",
            "true",
            "both",
            "top left",
            "center -> left 2",
            "red ~ blue",
            "pixel",
            "Run",
            "scale",
            "color",
            "hsv",
            "size",
            "volume",
            "sphere",
            "box",
            "chain",
            "bezier",
            "fx anim",
            "fixed 3",
            "% 1",
            "$");

    private static final String GAME = """
            [Scene] // ChildList = A # B // Spawner = S // Clock = Time // [Time]
            [A] // Graphic = G // FXList = FX // Body = Part // SoundList = Bip // ParentCamera = Eye
            [B] // Graphic = T # G // AnimationSet = Set // FXList = FX
            [G] // Texture = a.png // [T] // Text = @ // Font = F // [F] // Texture = a.png // CharacterList = ab
            [S] // Object = B // WaveSize = 1 // [FX] // SlotList = @ // Type = position // EndTime = 1
            [Part] // PartList = @ // Type = box // [Bip] // Sound = a.png // [Viewport] // Camera = Eye // [Eye]
            [Set] // StartAnim = Run // Texture = a.png // KeyDuration = 1 // FrameSize = (8, 8) // [Run1]
            """;
    private static final List<String> SECTIONS =
            List.of("Scene Time A B G T F S FX Part Bip Viewport Eye Set Run1".split(" "));

    @TempDir
    Path folder;

    private static String any(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void anyValueOfAnyKeyLoadsAndPlays() {
        for (int seed = 0; seed < TRIES; seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(GAME);
            for (String section : SECTIONS) {
                text.append("\n[").append(section).append(']');
                for (int i = 0; i < 25; i++) {
                    text.append('\n').append(any(KEYS, random)).append(" = ").append(any(VALUES, random));
                }
            }
            try (OrxGame game = new OrxGame(folder).picture("a.png", 16, 16)) {
                assertThat(game.check(text.toString()))
                        .as("seed %d", seed)
                        .noneMatch(
                                problem -> problem.isError() || problem.cause().contains("unknown"));
                SpawnLimits few = new SpawnLimits();
                few.objects = 50;
                game.world.setSingleton(few);
                assertThatCode(() -> game.play(text.toString(), 3))
                        .as("seed %d", seed)
                        .doesNotThrowAnyException();
            }
        }
    }

    @Test
    void anyTextIsReadOrRefusedWithAPlace() {
        List<String> pieces = List.of(
                "[",
                "]",
                "@",
                "@@",
                "!",
                "A",
                "B",
                ".",
                "=",
                "+=",
                "#",
                "\"",
                ";",
                "%",
                "?",
                "~",
                " ",
                "\n",
                "\r",
                "\n[A@B]\n",
                "\nk=");
        OrxGame game = new OrxGame(folder);
        for (int seed = 0; seed < TRIES * 20; seed++) {
            Random random = new Random(seed);
            game.write(
                    "game.ini",
                    Stream.generate(() -> any(pieces, random)).limit(40).collect(Collectors.joining("", "[A]\n", "")));
            try {
                assertThat(OrxFormat.sectionsOf(game.open()).toString()).contains("A");
            } catch (ProblemException refusal) {
                assertThat(refusal.problems())
                        .extracting(Problem::location)
                        .allMatch(at -> at != null && at.line() > 0);
            }
        }
    }
}
