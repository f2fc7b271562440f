package dev.keel.render.internal.gl;

/** In pixels. */
public record Size(int width, int height) {}
