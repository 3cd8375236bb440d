#pragma once

#include "runtime/assets/kit/Builder.h"

namespace quad {

/// What several pieces have in common.
namespace kit {

inline constexpr std::array spines{palette::coral, palette::teal, palette::gold, palette::navy,
                                   palette::cream, palette::leaf, palette::brick};

void legs(Builder& b, float width, float depth, float height, QRgb colour);
/// With its keyboard and mouse, unless it stands `alone`.
void monitor(Builder& b, QVector3D foot, QRgb picture, bool alone = false);
/// A round, upright face towards +Z.
void disc(Builder& b, QVector3D centre, float radius, QRgb colour);
/// A square bar between two points.
void bar(Builder& b, QVector3D from, QVector3D to, float thickness, QRgb colour);
/// Leaves that arch out from `root`, seen from both sides.
void fronds(Builder& b, QVector3D root, float length, int count);
/// A handrail on posts, between two points on the floor.
void rail(Builder& b, QVector3D from, QVector3D to);
QRgb mixed(QRgb a, QRgb b, float t);

} // namespace kit

} // namespace quad
