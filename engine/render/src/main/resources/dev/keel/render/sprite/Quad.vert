// Places one corner of a quad, which it reads from the buffer that Quads.java fills.
uniform samplerBuffer uQuads;
uniform float uDown; // The sign of the scene's Y towards the bottom of a picture.

uniform bool uOnScreen;
uniform vec3 uScreen; // Width, height, and pixels for each unit.

uniform mat4 uProjection;
uniform vec3 uEye;
uniform vec3 uRight;
uniform vec3 uAbove;
uniform bool uFlat;
uniform float uFar;

out vec2 vCorner;
flat out vec4 vRegion;
flat out vec4 vTint;
flat out vec2 vRepeat;
flat out int vFlags;
#ifdef CUSTOM
out vec3 vPosition;
out vec2 vLocal;
#endif

const int X_BY_DEPTH = 1;
const int Y_BY_DEPTH = 2;
const int SCALE_BY_DEPTH = 4;
const int BILLBOARD = 8;

float depthFactor(float depth) {
    float halfway = 0.5 * uFar;
    if (depth <= 0.0 || halfway <= 0.0) {
        return 1.0;
    }
    return depth < halfway ? halfway / depth : (uFar - depth) / halfway;
}

void main() {
    int first = (gl_VertexID >> 2) * 7;
    vec3 position = texelFetch(uQuads, first).xyz;
    vec4 xAxis = texelFetch(uQuads, first + 1);
    vec4 yAxis = texelFetch(uQuads, first + 2);
    vec4 box = texelFetch(uQuads, first + 3);
    vRegion = texelFetch(uQuads, first + 4);
    vec4 color = texelFetch(uQuads, first + 5);
    vec4 rest = texelFetch(uQuads, first + 6);
    vTint = vec4(color.rgb * color.a, color.a);
    vRepeat = rest.xy;
    vFlags = int(rest.z);

    vCorner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 local = box.xy + vCorner * box.zw;
    vec3 reach = xAxis.xyz * local.x + yAxis.xyz * (local.y * uDown);
    vec2 follow = vec2(xAxis.w, yAxis.w);
#ifdef CUSTOM
    vLocal = vec2(local.x, local.y * uDown);
#endif

    if (uOnScreen) {
        vec2 origin = floor(follow * uScreen.xy + position.xy * uScreen.z + 0.5);
        vec2 pixel = origin + vec2(reach.x, reach.y * uDown) * uScreen.z;
#ifdef CUSTOM
        vPosition = vec3(pixel / uScreen.z, 0.0);
#endif
        gl_Position = vec4((pixel / uScreen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
        return;
    }

    if ((vFlags & BILLBOARD) != 0) {
        reach = uRight * reach.x - uAbove * (reach.y * uDown);
    }
    vec3 behind = cross(uRight, uAbove);
    vec3 fromEye = position - uEye;
    if (uFlat) {
        float factor = depthFactor(-dot(fromEye, behind));
        fromEye.x *= follow.x * ((vFlags & X_BY_DEPTH) != 0 ? factor : 1.0);
        fromEye.y *= follow.y * ((vFlags & Y_BY_DEPTH) != 0 ? factor : 1.0);
        reach *= (vFlags & SCALE_BY_DEPTH) != 0 ? factor : 1.0;
    }
    vec3 point = fromEye + reach;
#ifdef CUSTOM
    vPosition = uEye + point;
#endif
    gl_Position = uProjection * vec4(dot(point, uRight), dot(point, uAbove), dot(point, behind), 1.0);
}
