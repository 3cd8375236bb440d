in vec3 vSight;
out vec4 fragment;

void main() {
    float rise = vSight.y * inversesqrt(dot(vSight, vSight));
    // Below the horizon the colour deepens a little, so that a room with nothing round it has a backdrop.
    float share = rise > 0.0 ? 1.0 - (1.0 - rise) * (1.0 - rise) * (1.0 - rise) : rise * rise * 0.55;
    fragment = vec4(mix(horizonColour.rgb, skyColour.rgb, share), 1.0);
}
