package dev.keel.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** {@code PATH=VALUE} from the command line. */
record Assignment(String path, String value) {
    static final class Converter implements ITypeConverter<Assignment> {
        /** Up to the first equals sign that is not in a quoted name. */
        private static final Pattern PATH = Pattern.compile("(?:[^\"=]++|\"(?:[^\"\\\\]++|\\\\.)*+\")++=");

        @Override
        public Assignment convert(String text) {
            Matcher path = PATH.matcher(text);
            if (!path.lookingAt()) {
                throw new TypeConversionException(
                        "expected PATH=VALUE, as in Player/Motor.jumpHeight=5, found '" + text + "'");
            }
            return new Assignment(text.substring(0, path.end() - 1).strip(), text.substring(path.end()));
        }
    }
}
