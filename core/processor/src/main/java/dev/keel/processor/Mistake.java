package dev.keel.processor;

import javax.lang.model.element.Element;

/** A compile error: where it is, what is wrong, and what to do. */
record Mistake(Element where, String cause, String fix) {}
