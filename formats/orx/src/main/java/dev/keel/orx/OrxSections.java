package dev.keel.orx;

import dev.keel.reflect.Reflect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The file behind {@link OrxConfig}. */
@Reflect
final class OrxSections {
    /** The items of each key of each section, as they were written. */
    Map<String, Map<String, List<String>>> sections = new LinkedHashMap<>();
}
