package dev.keel.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What the readers of one type share: the type, the mistakes so far, and the reading of a single value. */
final class Reading {
    final Request request;
    final TypeElement type;
    final Compilation compilation;
    final String descriptorPackage;

    private final ValueTypes valueTypes;
    private final List<Mistake> mistakes = new ArrayList<>();

    Reading(Request request, Compilation compilation) {
        this.request = request;
        this.type = request.type();
        this.compilation = compilation;
        this.descriptorPackage = request.descriptor(compilation).packageName();
        this.valueTypes = new ValueTypes(compilation, descriptorPackage);
    }

    List<Mistake> mistakes() {
        return mistakes;
    }

    boolean sawUnresolvedType() {
        return valueTypes.sawUnresolvedType() || type.getSuperclass().getKind() == TypeKind.ERROR;
    }

    /** The type of a member, with the type arguments of a generic base class filled in. */
    TypeMirror typeOf(Element member) {
        return Compilation.ownerOf(member).equals(type)
                ? member.asType()
                : compilation.types().asMemberOf((DeclaredType) type.asType(), member);
    }

    /** Empty, with a mistake, for a type that will not do. {@code wayOut} is a fix that keeps the type. */
    Optional<CodeBlock> valueType(Element element, TypeMirror declared, String wayOut) {
        try {
            return Optional.of(valueTypes.expression(declared, ValueTypes.isNullable(element)));
        } catch (ValueTypes.Unsupported e) {
            refuse(
                    element,
                    "'" + element.getSimpleName() + "' cannot be reflected: " + e.getMessage(),
                    e.fix + ", or " + wayOut);
            return Optional.empty();
        }
    }

    /** The metadata of one thing that may be declared in several places, as a field, its getter and its setter are. */
    CodeBlock metadata(List<? extends Element> elements, TypeMirror declared) {
        return new MetadataReader(this, elements).expression(valueTypes.isNumber(declared));
    }

    /** An element of another class may have no source here, so its mistakes show on the annotated class. */
    void refuse(Element element, String cause, String fix) {
        Element owner = element;
        while (!(owner instanceof TypeElement)) {
            owner = Compilation.ownerOf(owner);
        }
        boolean own = owner.equals(request.origin());
        mistakes.add(new Mistake(own ? element : request.origin(), own ? cause : "in " + owner + ", " + cause, fix));
    }
}
