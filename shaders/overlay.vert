// Lines are quads, widened here so that they keep their width on screen.
in vec3 vertexPosition;
in vec4 other; // the line's other end; w: pixels to one side, 0 in a filled triangle
in vec4 colour;
out vec4 vColour;

vec4 lifted(vec3 p) {
    // Drawn a little nearer than they are, so that they stay on top of the floor they lie on.
    vec3 toEye = eye.xyz - p;
    return viewProjection * vec4(p + toEye * min(0.5, 0.003 + 0.06 / length(toEye)), 1.0);
}

void main() {
    vColour = colour;
    vec4 here = lifted(vertexPosition);
    if (other.w != 0.0) {
        vec4 there = lifted(other.xyz);
        float behind = here.z + here.w, ahead = there.z + there.w;
        if (behind < 0.0 && ahead > 0.0) here = mix(here, there, behind / (behind - ahead));
        if (ahead < 0.0 && behind > 0.0) there = mix(here, there, behind / (behind - ahead));
        vec2 along = normalize((there.xy / there.w - here.xy / here.w) * screen.xy + 1e-9);
        here.xy += (vec2(-along.y, along.x) * other.w - along * abs(other.w) * 0.5) * 2.0 * screen.z / screen.xy * here.w;
    }
    gl_Position = here;
}
