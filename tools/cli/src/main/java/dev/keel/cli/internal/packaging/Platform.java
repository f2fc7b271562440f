package dev.keel.cli.internal.packaging;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** An operating system and a processor, as in {@code linux-x64}. */
record Platform(String system, String processor) {
    private static final int ELF = 0x464C457F;
    private static final int MACH_O = 0xFEEDFACF;
    private static final short DOS = 0x5A4D;

    private static final Map<Integer, String> ELF_MACHINES = Map.of(3, "x86", 40, "arm", 62, "x64", 183, "arm64");
    private static final Map<Integer, String> MACH_O_MACHINES = Map.of(0x1000007, "x64", 0x100000C, "arm64");
    private static final Map<Integer, String> PE_MACHINES = Map.of(0x14C, "x86", 0x8664, "x64", 0xAA64, "arm64");

    static Platform current() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).replaceAll(" .*", "");
        String processor = System.getProperty("os.arch");
        return new Platform(
                system.equals("mac") ? "macos" : system,
                switch (processor) {
                    case "amd64", "x86_64" -> "x64";
                    case "aarch64" -> "arm64";
                    case "i386" -> "x86";
                    default -> processor;
                });
    }

    static boolean isLibrary(String fileName) {
        return fileName.endsWith(".so") || fileName.endsWith(".dll") || fileName.endsWith(".dylib");
    }

    /** Goes by the library's header, since each project names its files in its own way. If in doubt, it can. */
    boolean canLoad(byte[] library) {
        try {
            return of(ByteBuffer.wrap(library).order(ByteOrder.LITTLE_ENDIAN))
                    .map(this::equals)
                    .orElse(true);
        } catch (IndexOutOfBoundsException tooShortForAHeader) {
            return true;
        }
    }

    private static Optional<Platform> of(ByteBuffer header) {
        if (header.getInt(0) == ELF) {
            return named("linux", ELF_MACHINES, header.getChar(18));
        } else if (header.getInt(0) == MACH_O) {
            return named("macos", MACH_O_MACHINES, header.getInt(4));
        } else if (header.getShort(0) == DOS) {
            return named("windows", PE_MACHINES, header.getChar(header.getInt(0x3C) + 4));
        }
        return Optional.empty();
    }

    private static Optional<Platform> named(String system, Map<Integer, String> processors, int machine) {
        return Optional.ofNullable(processors.get(machine)).map(processor -> new Platform(system, processor));
    }

    @Override
    public String toString() {
        return system + "-" + processor;
    }
}
