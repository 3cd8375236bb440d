// Variants: INSTANCED, SKINNED, SHADOW_PASS, UNLIT, VERTEX_LIT (matte and untextured: lit here, not per pixel), TEXTURED.
in vec3 vertexPosition;
in vec3 normal;
in vec4 colour;
in vec4 uv;

#ifdef INSTANCED
in vec4 row0;
in vec4 row1;
in vec4 row2;
#endif
#ifdef SKINNED
in vec4 joints;
in vec4 weights;
layout(std140) uniform Palette { vec4 rows[1020]; };

vec4 blendedRow(int row) {
    ivec4 at = ivec4(joints) * 3 + row;
    return rows[at.x] * weights.x + rows[at.y] * weights.y + rows[at.z] * weights.z + rows[at.w] * weights.w;
}
#endif

uniform vec3 emissive;

out vec4 vColour;
out vec3 vShadow;
#if !defined(SKINNED) && !defined(SHADOW_PASS)
out vec4 vPeephole; // xy: across the line of sight; zw: positive where it may cut. See Peephole in Drawables.h.
#endif
#ifdef VERTEX_LIT
out vec3 vSunlit;
#else
out vec3 vPosition;
out vec3 vNormal;
#endif
#ifdef TEXTURED
out vec4 vUv;
#endif

void main() {
    vec3 p = vertexPosition;
    vec3 n = normal;
#ifdef SKINNED
    vec4 row0 = blendedRow(0), row1 = blendedRow(1), row2 = blendedRow(2);
#endif
#if defined(INSTANCED) || defined(SKINNED)
    p = vec4(p, 1.0) * mat3x4(row0, row1, row2);
    mat3 cofactors = mat3(cross(row1.xyz, row2.xyz), cross(row2.xyz, row0.xyz), cross(row0.xyz, row1.xyz));
    n = normalize(n * cofactors) * sign(dot(row0.xyz, cofactors[0]));
#endif
#ifdef TEXTURED
    vUv = uv;
#endif
    vColour = colour;
#ifdef SHADOW_PASS
    gl_Position = shadowProjection * vec4(p, 1.0);
#else
    gl_Position = viewProjection * vec4(p, 1.0);
#ifndef SKINNED
    vec3 off = p - peephole.xyz, back = normalize(eye.xyz - peephole.xyz);
    vec3 levelBack = normalize(vec3(back.x, 0.0, back.z) + 1e-6), right = vec3(levelBack.z, 0.0, -levelBack.x);
    vPeephole = vec4(dot(off, right), dot(off, cross(back, right)), off.y + 0.85, dot(off, levelBack) - 0.3);
#endif
    // Looking the shadow up a little off the surface, on its sunny side, stops it from shadowing itself.
    vec3 offset = n * sign(dot(n, sun.xyz)) * 2.2 + sun.xyz;
    vShadow = (shadowProjection * vec4(p + offset * sun.w, 1.0)).xyz * 0.5 + 0.5;
#if defined(VERTEX_LIT) && defined(UNLIT)
    vColour.rgb = toSrgb(colour.rgb);
#elif defined(VERTEX_LIT)
    vec3 shade = colour.rgb * ambient(n) + emissive;
    vColour.rgb = toSrgb(shade);
    vSunlit = toSrgb(shade + colour.rgb * sunLight * max(dot(n, sun.xyz), 0.0));
#else
    vPosition = p;
    vNormal = n;
#endif
#endif
}
