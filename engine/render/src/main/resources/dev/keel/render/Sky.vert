uniform mat4 g_ViewMatrix;
uniform mat4 g_ProjectionMatrix;
uniform vec3 m_Up;

in vec3 inPosition;

// In a cube map's axes, which are left-handed with y up.
out vec3 ray;

void main() {
    vec2 screen = inPosition.xy * 2.0 - 1.0;
    vec3 inView = vec3(screen.x / g_ProjectionMatrix[0][0], screen.y / g_ProjectionMatrix[1][1], -1.0);
    vec3 inWorld = transpose(mat3(g_ViewMatrix)) * inView;
    ray = vec3(inWorld.x, dot(inWorld, m_Up), dot(inWorld, cross(m_Up, vec3(1.0, 0.0, 0.0))));
    gl_Position = vec4(screen, 1.0, 1.0);
}
