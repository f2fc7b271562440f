package dev.keel.orx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.input.Input;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Orx's keys become. Each text starts in {@code [Scene]}, and {@code a.png} is 65 by 32 pixels. */
class MappingTest {
    private OrxGame game;

    @BeforeEach
    void makeGame(@TempDir Path folder) {
        game = new OrxGame(folder).picture("a.png", 65, 32);
    }

    @AfterEach
    void close() {
        game.close();
    }

    private void assertValue(String path, String value) {
        assertThat(game.value(path)).isEqualTo(value);
        assertThat(game.warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Pivot = bottom right                              | Sprite.pivot       | [1,1]
            Pivot = center truncate                           | Sprite.pivotPixels | [-0.5,0]
            Pivot = (3, 4)                                    | Sprite.pivotPixels | [3,4]
            TextureOrigin = (5, 2)                            | Sprite.region      | [5,2,60,30]
            Color = red // RGB = (0, 1, 0)                    | Sprite.color       | [1,0,0,1]
            HSV = (0.5, 1, 1)                                 | Sprite.color       | [0,1,1,1]
            HSL = cyan                                        | Sprite.color       | [0,1,1,1]
            Alpha = 7                                         | Sprite.alpha       | 1
            Flip = Both                                       | Sprite.flipY       | true
            BlendMode = premul                                | Sprite.blend       | 'PREMULTIPLIED'
            [Display] // Smoothing = true                     | Sprite.smooth      | true
            Texture = pixel // Size = (8, 2)                  | Sprite.size        | [8,2]
            Graphic = G // Alpha = 0.5 // [G] // Texture = a.png // Alpha = 0.25 | Sprite.alpha | 0.5
            AutoScroll = x                                    | Parallax.xByDepth  | true
            Position = 3                                      | Transform.position | [0,0,3]
            Position = bottom right -> (1, 1)                 | Transform.position | [-64,-31,0]
            SphericalPosition = (2, 0, 90)                    | Transform.position.x | 2
            UseParentSpace = true // Position = (0.5, 2)      | Transform.position | [0.5,2,0]
            LifeTime = track // TrackList = T // [T] // 2.5 = x | Lifetime.seconds | 2.5
            Texture = // Text = @ // String = $Hi // [Locale] // LanguageList = Fr // [Fr] // Hi = Salut | Text.string | 'Salut'
            Texture = // Text = @ // String = $Hi // [Locale] // LanguageList = Fr // [Fr] // Text = T // [T] // Hi = Salut | Text.string | 'Salut'
            Texture = // Text = @ // Font = F // [F] // Texture = a.png // CharacterList = "ab#" // CharacterSize = (8, 9) | Text.bitmapFont.characters | 'ab#'
            """)
    void aGraphicsKeysBecome(String keys, String path, String value) {
        game.load("Graphic = @ // Texture = a.png // " + keys);
        assertValue("Scene/" + path, value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Position = bottom right (1, 2)                   | 242 | 124 | 2
            UseParentSpace = position // Position = (0.5, 0) | 220 | 100 | 2
            UseParentSpace = scale // Scale = (0.5, 0)       | 200 | 100 | 20
            Position = (3, 0) // IgnoreFromParent = scale    | 206 | 100 | 1
            Position = (3, 0) // IgnoreFromParent = Position.Scale scale | 203 | 100 | 1
            Position = (3, 0) // IgnoreFromParent = all      | 3   | 0   | 1
            ParentCamera = Eye // Position = (0.5, -0.5)     | 450 | -300 | 1
            ParentCamera = Eye // Scale = 1                  | 50  | 0   | 800
            """)
    void aChildIsPlacedByItsParent(String keys, float x, float y, float scale) {
        game.load("""
                Size = (20, 10) // Position = (200, 100) // Scale = 2 // ChildList = Child
                [Eye] // FrustumWidth = 800 // FrustumHeight = 600 // Position = (50, 0)
                [Child] // Graphic = @ // Texture = pixel
                """ + keys);
        Entity child = game.world.owned(game.world.find("Scene").orElseThrow()).get(0);
        Transform pose = Transforms.inWorld(game.world, child, new Transform());

        assertThat(List.of(pose.position.x, pose.position.y, pose.scale.x)).containsExactly(x, y, scale);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Run = 2                                   | Run.frames[1].region  | [16,0,16,16]
            Run = -1                                  | Run.frames[7].region  | [48,16,16,16]
            Direction = up # left                     | Run.frames[1].region  | [49,0,16,16]
            [Run] // TextureOrigin = (1, 16)          | Run.frames[0].region  | [1,16,16,16]
            [Run2] // FrameIndex = 5                  | Run.frames[1].region  | [0,16,16,16]
            [Run2] // KeyEvent = step # 3             | Run.events            | [{'frame':1,'name':'step','value':3}]
            [Run@Slow] // [Slow] // KeyDuration = 2   | Run.frames[0].seconds | 2
            [Run2@Slow] // [Slow] // KeyDuration = 2  | Run.frames[1].seconds | 2
            Run = walk # png // Digits = 2            | Run.frames[1].texture | 'walk02.png'
            Run-> = .!+Jump                           | Run.links             | [{'to':'Jump','immediate':true,'priority':7,'clearsTarget':true}]
            Run-> =                                   | Run.loop              | false
            """)
    void anAnimationSetBecomesClips(String keys, String path, String value) {
        game.picture("walk01.png", 4, 4).picture("walk02.png", 4, 4).load("""
                AnimationSet = Set
                [Set] // Texture = a.png // FrameSize = (16, 16) // KeyDuration = 0.5 // StartAnim = Run
                """ + keys);
        assertValue("Scene/SpriteAnimator.clips" + path.replace("Run", "[\"Run\"]"), value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Size = (200, 100) // Position = bottom right      | Viewport/Viewport.pixels     | [-200,-100,200,100]
            RelativeSize = (0.5, 1) // RelativePosition = right | Viewport/Viewport.area     | [0.5,0,0.5,1]
            BackgroundColor = blue // BackgroundAlpha = 0.5   | Viewport/Viewport.background | [0,0,1,0.5]
            [Eye] // Zoom = 4                                 | Eye/Transform.scale          | [0.25,0.25,1]
            [Eye] // GroupList = Back # default               | Eye/Camera.groups            | ['Back','default']
            [Eye] // ParentCamera = Rig // [Rig]              | Viewport/Viewport.camera     | 'Rig/Eye'
            [Main] // ViewportList = Other // [Other@Viewport] | Other/Viewport.camera       | 'Eye'
            [Scene] // Group = Back // ChildList = C // [C] // Graphic = @ // Texture = pixel | Scene/C/Sprite.group | 'Back'
            """)
    void viewportsAndCamerasComeWithEveryScene(String keys, String path, String value) {
        game.load("[Eye] // FrustumWidth = 800 // FrustumHeight = 600 // [Viewport] // Camera = Eye // " + keys);
        assertValue(path, value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Type = alpha // EndValue = -1                              | Sprite.alpha          | 0.5
            Type = Color // Absolute = true // EndValue = red          | Sprite.color.r        | 0.5
            Type = hsv // Absolute = true // StartValue = (0, 1, 1) // EndValue = (0.5, 1, 1) | Sprite.color.r | 0.5
            Type = size // EndValue = (10, 0)                          | Sprite.region.width   | 70
            Type = origin // Absolute = true // EndValue = (10, 0)     | Sprite.region.x       | 5
            Type = scale // EndValue = 3 // Curve = easeInQuad         | Transform.scale.y     | 1.5
            Type = position // EndValue = 8 // Curve = bezier # (0, 1) # (1, 1) | Transform.position.x | 7
            Type = position // EndValue = (8, 0) // [Scene] // FXFrequency = 0.5 | Transform.position.x | 2
            Type = position // EndValue = (8, 0) // Stagger = false # 0.25 | Transform.position.x | 2
            Type = speed // EndValue = (8, 0)                          | Motion.velocity.x     | 4
            Type = position // EndValue = (8, 0) // [Scene] // FXRecursiveList = true // ChildList = C // [C] | C/Transform.position.x | 4
            Type = position // EndValue = (8, 0) // [Scene] // Clock = Slow // [Slow] // ModifierList = multiply 0.25 | Transform.position.x | 1
            Type = position // EndValue = (8, 0) // [Scene] // Clock = Slow // [Slow] // Frequency = 64 | Transform.position.x | 1
            """)
    void anEffectOfASecondIsHalfWayAfterHalfASecond(String keys, String path, double value) {
        game.play("Graphic = @ // Texture = a.png // FXList = FX // [FX] // SlotList = @ // EndTime = 1 // " + keys, 8);
        assertThat(Double.parseDouble(game.value("Scene/" + path))).isCloseTo(value, within(0.01));
        assertThat(game.warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            CheckMask = Ground                    | 90
            CheckMask = 0xFFFF // Type = box      | 90
            CheckMask = Ground // Type = mesh // VertexList = (-9, 0) # (9, 0) # (9, 20) # (-9, 20) | 80
            CheckMask = Other                     | 206
            CheckMask = Ground // Solid = false   | 206
            CheckMask = Ground // PartList =      | 206
            CheckMask = Other // CustomGravity = (0, 50) | 103
            """)
    void aBodyFallsUntilItMeetsWhatItsMaskNames(String keys, double height) {
        game.play("""
                ChildList = Floor # Ball
                [Physics] // Gravity = (0, 100)
                [Floor] // Body = @ // PartList = @ // Type = box // Solid = true // Size = (400, 20) // Pivot = top
                Position = (0, 100, 0.9) // SelfFlags = Ground // CheckMask = Ball
                [Ball] // Body = @ // PartList = @ // Type = sphere // Solid = true // Size = (20, 20) // Pivot = center
                Dynamic = true // SelfFlags = Ball
                """ + keys, 32);
        assertThat(Double.parseDouble(game.value("Scene/Ball/Transform.position.y")))
                .isCloseTo(height, within(7.0));
        assertValue("Scene/Ball/Transform.position.z", "0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UseColor = true                                       | Drop/Sprite.color        | [1,0,0,1]
            UseAlpha = true                                       | Drop/Sprite.alpha        | 0.5
            ObjectSpeed = (3, 0)                                  | Drop/Motion.velocity     | [3,0,0]
            ObjectSpeed = (3, 0) // UseRelativeSpeed = spawner    | Drop/Motion.velocity     | [6,0,0]
            UseScale = false                                      | Drop/Transform.scale     | [1,1,1]
            UseSelfAsParent = true                                | Scene/Drop/Transform.scale | [1,1,1]
            TotalObject = 1 // AutoReset = count                  | Drop[1]/Sprite.group     | 'Rain'
            [Drop] // UseParentSpace = true // Position = (1, 0)  | Drop/Transform.position  | [2,0,0]
            UseSelfAsParent = true // [Drop] // UseParentSpace = true // Position = (1, 0) | Scene/Drop/Transform.position | [65,0,0]
            """)
    void aSpawnerPassesOn(String keys, String path, String value) {
        game.play("""
                Graphic = @ // Texture = a.png // Color = red // Alpha = 0.5 // Scale = 2 // Group = Rain // Spawner = S
                [Drop] // Graphic = @ // Texture = pixel // [S] // Object = Drop // WaveSize = 1
                """ + keys, 3);
        assertValue(path, value);
    }

    @Test
    void aSectionIsCreatedByNameAtAnyTimeWithItsOwnDraws() {
        game.picture("b.png", 8, 8).load("""
                [Big Rock/2] // Graphic = @ // Texture = a.png # b.png // Scale = 1 ~ 2 // Pivot = center truncate
                """);
        List<Entity> rocks = Stream.generate(() -> Scenes.of(game.world).spawn("Big Rock/2"))
                .limit(50)
                .toList();

        assertThat(rocks).extracting(game.world::name).containsOnly("Big Rock/2");
        assertThat(rocks.stream().map(rock -> game.world.read(rock, Transform.class).scale))
                .doesNotHaveDuplicates()
                .allMatch(scale -> scale.x == scale.y && scale.x >= 1 && scale.x <= 2);
        assertThat(IntStream.range(0, 50)
                        .mapToObj(i -> "\"Big Rock/2\"[" + i + "]/Sprite.")
                        .map(sprite -> game.value(sprite + "texture") + game.value(sprite + "pivotPixels")))
                .containsOnly("'a.png'[-0.5,0]", "'b.png'[0,0]");
    }

    @Test
    void aSoundKeepsItsSettingsAndIsFoundInTheListedFolders() {
        game.write("sfx/bip.wav", "").load("""
                SoundList = Bip // [Bip] // Music = bip.wav // Volume = 0.5 // Panning = -3 // Bus = ui // Loop = 1
                [Resource] // Sound = bundle: # nowhere # sfx
                """);
        assertThat(Stream.of("file", "volume", "pan", "bus", "loop")
                        .map(key -> game.value("Scene/Sounds.list[0]." + key)))
                .containsExactly("'sfx/bip.wav'", "0.5", "-1", "'ui'", "true");
    }

    @Test
    void aFileThatListsNoFoldersFindsPicturesInThoseOfData() {
        game.picture("data/object/b.png", 1, 1).load("Graphic = @ // Texture = b.png");
        assertValue("Scene/Sprite.texture", "'data/object/b.png'");
    }

    @Test
    void bindingsBecomeActions() {
        game.play("""
                [Input] // KEY_LCTRL = Fire // SetList = Pad // KEY_NUMPAD_1 = Fire # Walk // KEY_PAGE_UP = Walk
                [Pad] // -JOY_LX_2 = Walk // JOY_A_1 = Fire // MOUSE_WHEEL_UP = Fire
                """, 0);
        assertThat(Input.of(game.world).controlsOf("Fire"))
                .hasToString("[key.leftControl, key.keypad1, pad.a, mouse.wheelUp]");
        assertThat(Input.of(game.world).controlsOf("Walk")).hasToString("[key.keypad1, key.pageUp, pad.leftStickLeft]");
    }
}
