#pragma once

#include <QHashFunctions>
#include <QString>

#include <compare>
#include <optional>

namespace quad {

quint64 randomIdValue();
std::optional<quint64> parseIdValue(const QString& text);

/// A stable identity: 48 random bits, written as 12 hex digits. Zero means "none".
template <class Tag>
struct Id {
    quint64 value = 0;

    static Id generate() { return {randomIdValue()}; }

    explicit operator bool() const { return value != 0; }

    QString toString() const { return value ? QString::number(value, 16).rightJustified(12, '0') : QString(); }

    auto operator<=>(const Id&) const = default;

    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

using AssetId = Id<struct Asset>;
using CollegeId = Id<struct College>;
using ObjectId = Id<struct Object>;
using SceneId = Id<struct Scene>;
using BookId = Id<struct Book>;
using LineId = Id<struct Line>;
using AchievementId = Id<struct Achievement>;
using AnswerId = Id<struct Answer>;
using CourseId = Id<struct Edition>;
using ExerciseId = Id<struct Exercise>;
using QuestionId = Id<struct Question>;
using StepId = Id<struct Step>;
using TaskId = Id<struct Task>;

} // namespace quad
