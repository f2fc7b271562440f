uniform float uOpacity;

in vec4 vColor;

out vec4 result;

void main() {
    result = vColor * uOpacity;
}
