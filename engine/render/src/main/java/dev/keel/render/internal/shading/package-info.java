/** Users' GLSL files, spliced into the shaders of meshes and sprites, with uniforms that are set from properties. */
@NullMarked
package dev.keel.render.internal.shading;

import org.jspecify.annotations.NullMarked;
