#import "dev/keel/render/Ambient.glsl"

uniform mat4 g_WorldMatrix;
uniform mat4 g_WorldViewProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform float m_Tiling;
uniform mat4 m_ShadowMatrix;
uniform vec2 m_ShadowTexel;

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;

out vec3 toEye;
out vec3 normal;
out vec2 uv;
out vec3 inShadowMap;
out vec3 vertexAmbient;

void main() {
    // With no shear, dividing by the squared scale gives the inverse transpose.
    mat3 axes = mat3(g_WorldMatrix);
    vec3 squaredScale = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    normal = normalize(axes * (inNormal / max(squaredScale, 1e-12)));
    vertexAmbient = ambient(normal);

    vec3 position = (g_WorldMatrix * vec4(inPosition, 1.0)).xyz;
    toEye = g_CameraPosition - position;
    uv = inTexCoord * m_Tiling;
    // Looking the shadow up a little above the surface keeps the surface from shadowing itself.
    vec3 lifted = position + normal * (2.0 * m_ShadowTexel.x);
    inShadowMap = 0.5 + 0.5 * (m_ShadowMatrix * vec4(lifted, 1.0)).xyz;
    gl_Position = g_WorldViewProjectionMatrix * vec4(inPosition, 1.0);
}
