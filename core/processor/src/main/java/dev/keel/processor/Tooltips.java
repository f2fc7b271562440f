package dev.keel.processor;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.util.Elements;

/** Javadoc as the plain text that an editor shows. */
final class Tooltips {
    private static final int LONGEST = 2000;
    private static final Pattern EXAMPLE = Pattern.compile("<pre>.*?</pre>", Pattern.DOTALL);
    private static final Pattern BLOCK_TAG = Pattern.compile("^\\s*@(?=\\w)", Pattern.MULTILINE);
    private static final Pattern SPACE = Pattern.compile("\\s+");

    /** One pass over all markup, so that what stands inside {@code code} is not taken for HTML afterwards. */
    private static final Pattern MARKUP = Pattern.compile("\\{@(?:code|literal) (?<code>(?:[^{}]++|\\{[^{}]*+})*+)}"
            + "|\\{@link(?:plain)? #?(?<target>[^ (}]*+(?:\\([^)]*\\))?) ?(?<label>[^}]*)}"
            + "|\\{@\\w+[^}]*}|</?(?:a|b|i|p|br|em|li|ol|ul|code|strong)\\b[^<>]*>|&(?<entity>lt|gt|amp|quot);");

    private static final Map<String, String> ENTITIES = Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"");

    private Tooltips() {}

    /** A parameter and a record's component have theirs in a {@code param} tag of what declares them. */
    static Optional<String> of(Element element, Elements elements) {
        boolean inTag = element.getKind() == ElementKind.PARAMETER
                || (element.getKind() == ElementKind.FIELD
                        && Compilation.ownerOf(element).getKind() == ElementKind.RECORD);
        String javadoc = elements.getDocComment(inTag ? Compilation.ownerOf(element) : element);
        if (javadoc == null) {
            return Optional.empty();
        }
        String tag = "param " + element.getSimpleName() + " ";
        Stream<String> sections = Stream.of(
                        BLOCK_TAG.split(EXAMPLE.matcher(javadoc).replaceAll(""), -1))
                .map(section -> SPACE.matcher(section).replaceAll(" "));
        return (inTag
                        ? sections.skip(1)
                                .filter(section -> section.startsWith(tag))
                                .map(section -> section.substring(tag.length()))
                        : sections)
                .findFirst()
                .map(Tooltips::plain)
                .filter(text -> !text.isEmpty());
    }

    private static String plain(String javadoc) {
        Matcher markup = MARKUP.matcher(javadoc);
        String text = markup.replaceAll(unused -> Matcher.quoteReplacement(textOf(markup)))
                .strip();
        return text.length() > LONGEST ? text.substring(0, LONGEST) : text;
    }

    private static String textOf(Matcher markup) {
        if (markup.group("code") != null) {
            return markup.group("code");
        } else if (markup.group("target") != null) {
            return markup.group("label").isEmpty() ? markup.group("target").replace('#', '.') : markup.group("label");
        }
        return markup.group("entity") == null ? "" : ENTITIES.getOrDefault(markup.group("entity"), "");
    }
}
