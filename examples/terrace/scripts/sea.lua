-- The uniforms of shaders/sea.glsl.
component "Sea" {
    deep = struct("Color", { 0.02, 0.27, 0.42 }),
    shallow = struct("Color", { 0.1, 0.62, 0.6 }),
    choppiness = number(0.5, { min = 0, max = 2 }),
}
