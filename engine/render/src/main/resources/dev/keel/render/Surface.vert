struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec3 local;
};

uniform float time;

// A material's own shader goes here.

uniform mat4 uClip;
uniform float uTiling;

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;
// Three rows of the matrix into the world, and the tint.
in mat4 inInstanceData;

out vec3 vPosition;
out vec3 vNormal;
out vec2 vUv;
out vec3 vLocal;
out vec4 vTint;

#ifdef COLORS
in vec4 inColor;
#endif

#ifdef SKINNED
// A joint's matrix is one row of three texels.
uniform sampler2D uJoints;

in vec4 inBoneIndex;
in vec4 inBoneWeight;

mat3x4 jointRows(float joint) {
    int y = min(int(joint), textureSize(uJoints, 0).y - 1);
    return mat3x4(texelFetch(uJoints, ivec2(0, y), 0), texelFetch(uJoints, ivec2(1, y), 0), texelFetch(uJoints, ivec2(2, y), 0));
}
#endif

#if !defined(DETAILED) && !defined(DEPTH)
#include "Ambient.glsl"

uniform mat4 uSunProjections[3];
uniform vec4 uSunTexels;

out vec3 vAmbient;
out vec3 vInShadowMap;
#endif

// The cofactors do for a normal what the inverse transpose would, and survive a scale of zero.
void moveVertex(inout Vertex v, mat3x4 rows) {
    v.position = vec4(v.position, 1.0) * rows;
    mat3 cofactors = mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
    vec3 normal = v.normal * cofactors * (dot(rows[0].xyz, cofactors[0]) < 0.0 ? -1.0 : 1.0);
    v.normal = normal * inversesqrt(max(dot(normal, normal), 1e-36));
}

void main() {
    Vertex v = Vertex(inPosition, inNormal, inTexCoord * uTiling, inPosition);
#ifdef SKINNED
    moveVertex(v, jointRows(inBoneIndex.x) * inBoneWeight.x + jointRows(inBoneIndex.y) * inBoneWeight.y
        + jointRows(inBoneIndex.z) * inBoneWeight.z + jointRows(inBoneIndex.w) * inBoneWeight.w);
#endif
    moveVertex(v, mat3x4(inInstanceData));
#ifdef OWN_VERTEX
    vertex(v);
#endif
    vPosition = v.position;
    vNormal = v.normal;
    vUv = v.uv;
    vLocal = v.local;
    vTint = inInstanceData[3];
#ifdef COLORS
    vTint *= inColor;
#endif
#if !defined(DETAILED) && !defined(DEPTH)
    vAmbient = ambientLight(v.normal);
    vInShadowMap = 0.5 + 0.5 * (uSunProjections[0] * vec4(v.position + v.normal * (1.5 * uSunTexels.x), 1.0)).xyz;
#endif
    gl_Position = uClip * vec4(v.position, 1.0);
}
