// One triangle that covers the screen at the far plane.
in vec3 vertexPosition;
out vec2 vUv;
out vec3 vSight;

void main() {
    gl_Position = vec4(vertexPosition.xy, 1.0, 1.0);
    vUv = vertexPosition.xy * 0.5 + 0.5;
    vSight = (sightLines * gl_Position).xyz;
}
