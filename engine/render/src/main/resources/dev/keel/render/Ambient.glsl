uniform vec4 uAmbient[9];

// The light from all around on a surface that faces this way.
vec3 ambientLight(vec3 n) {
    vec4 sum = uAmbient[0] + uAmbient[1] * n.x + uAmbient[2] * n.y + uAmbient[3] * n.z
        + uAmbient[4] * (n.x * n.y) + uAmbient[5] * (n.y * n.z) + uAmbient[6] * (n.z * n.x)
        + uAmbient[7] * (3.0 * n.z * n.z - 1.0) + uAmbient[8] * (n.x * n.x - n.y * n.y);
    return max(sum.rgb, 0.0);
}
