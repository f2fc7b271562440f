plugins { application }

repositories {
    mavenLocal { content { includeGroup("dev.keel") } }
    mavenCentral()
}

dependencies {
    val gdx = "1.14.2"
    implementation("com.badlogicgames.gdx:gdx-backend-lwjgl3:$gdx")
    runtimeOnly("com.badlogicgames.gdx:gdx-platform:$gdx:natives-desktop")

    val keel = platform("dev.keel:keel-bom:0.1.0-SNAPSHOT")
    implementation(keel)
    implementation("dev.keel:keel-scene")
    implementation("dev.keel:keel-inspector")
    annotationProcessor(keel)
    annotationProcessor("dev.keel:keel-processor")

    // Feeds Dear ImGui from libGDX's window, and draws it there.
    implementation("io.github.spair:imgui-java-lwjgl3:1.86.11")
}

tasks.withType<JavaCompile> { options.release = 17 }

application {
    mainClass = "galaxy.Launcher"
    applicationDefaultJvmArgs = listOfNotNull(
        "--enable-native-access=ALL-UNNAMED",
        "-XstartOnFirstThread".takeIf { System.getProperty("os.name").startsWith("Mac") })
}
