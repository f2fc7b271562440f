uniform mat4 uRays;

in vec3 inPosition;

// In a cube map's axes, which are left-handed with y up.
out vec3 vRay;

void main() {
    vRay = mat3(uRays) * vec3(inPosition.xy, -1.0);
    gl_Position = vec4(inPosition.xy, 1.0, 1.0);
}
