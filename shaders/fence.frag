in vec3 vPattern;
out vec4 fragment;

void main() {
    float stripe = step(0.5, mod(vPattern.x + vPattern.y + sea.w * 0.7, 1.0));
    float rail = step(0.4, abs(vPattern.z - 0.5));
    fragment = vec4(1.0, 0.77, 0.24, max(stripe * 0.8, rail));
}
