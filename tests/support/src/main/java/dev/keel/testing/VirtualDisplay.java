package dev.keel.testing;

/** An X server of the test's own, so that no window or key press ever reaches the developer's desktop. */
public final class VirtualDisplay implements AutoCloseable {
    private final Command.Running server;
    private final String name;

    private VirtualDisplay(Command.Running server) {
        this.server = server;
        this.name = ":" + server.awaitLine("").strip();
    }

    public static VirtualDisplay start() {
        Checkout.require(Command.isInstalled("Xvfb"), "Xvfb is not installed");
        // Without -noreset the server restarts between clients, and xdotool may be dropped meanwhile.
        return new VirtualDisplay(
                Command.of("Xvfb", "-displayfd", 1, "-screen", 0, "1280x720x24", "-nolisten", "tcp", "-noreset")
                        .start());
    }

    /** The value for {@code DISPLAY}. */
    public String name() {
        return name;
    }

    /** Sends real key presses and mouse moves. */
    public Command.Result xdotool(String... arguments) {
        Checkout.require(Command.isInstalled("xdotool"), "xdotool is not installed");
        Object[] words = new Object[arguments.length + 1];
        words[0] = "xdotool";
        System.arraycopy(arguments, 0, words, 1, arguments.length);
        return Command.of(words).on(this).run();
    }

    @Override
    public void close() {
        server.close();
    }
}
