package dev.keel.orx;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import dev.keel.reflect.Reflect;
/** The file behind {@link OrxConfig}. */
@Reflect
final class OrxSections {
    /** The items of each key of each section, as they were written. */
    Map<String, Map<String, List<String>>> sections = new LinkedHashMap<>();
}
