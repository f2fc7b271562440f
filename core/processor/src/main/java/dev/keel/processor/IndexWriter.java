package dev.keel.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.keel.reflect.internal.IndexEntry;
import dev.keel.reflect.internal.Indexes;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import javax.annotation.processing.Filer;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/** Writes the index of each package, keeping the types that an incremental build did not compile again. */
final class IndexWriter {
    private final Map<String, Map<String, IndexEntry>> packages = new TreeMap<>();

    void add(Request request, Compilation compilation) {
        String owner = compilation.packageOf(request.origin());
        IndexEntry entry = new IndexEntry(
                owner,
                compilation.binaryName(request.type()),
                request.qualifiedName(),
                request.name(),
                MetadataReader.formerNames(request.type()));
        packages.computeIfAbsent(owner, unused -> new TreeMap<>()).put(entry.binaryName(), entry);
    }

    void write(Compilation compilation) {
        Filer filer = compilation.environment().getFiler();
        packages.forEach((owner, entries) -> {
            String resource = Indexes.resourceOf(owner);
            for (IndexEntry earlier : IndexEntry.parse(owner, readEarlier(filer, resource))) {
                TypeElement type = compilation.elements().getTypeElement(earlier.qualifiedName());
                if (type != null && compilation.isReflected(type)) {
                    entries.putIfAbsent(earlier.binaryName(), earlier);
                }
            }
            try (var out = filer.createResource(StandardLocation.CLASS_OUTPUT, "", resource)
                    .openOutputStream()) {
                out.write(entries.values().stream()
                        .map(IndexEntry::toLine)
                        .collect(joining())
                        .getBytes(UTF_8));
            } catch (IOException e) {
                compilation
                        .environment()
                        .getMessager()
                        .printMessage(Diagnostic.Kind.ERROR, "cannot write " + resource + ": " + e);
            }
        });
    }

    private static String readEarlier(Filer filer, String resource) {
        try (InputStream in =
                filer.getResource(StandardLocation.CLASS_OUTPUT, "", resource).openInputStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException firstBuild) {
            return "";
        }
    }
}
