uniform mat4 uClip;

in vec3 inPosition;
in vec4 inColor;

out vec4 vColor;

// Towards the eye, so that a line on a surface is not half hidden by it.
const float LIFT = 1e-4;

void main() {
    vColor = vec4(inColor.rgb, 1.0) * inColor.a;
    gl_Position = uClip * vec4(inPosition, 1.0);
    gl_Position.z -= LIFT * gl_Position.w;
}
