in vec3 vertexPosition;
in vec3 pattern; // xy: round the fence and up it, in stripes; z: the share of its height
out vec3 vPattern;

void main() {
    vPattern = pattern;
    gl_Position = viewProjection * vec4(vertexPosition, 1.0);
}
