#pragma once

#include "runtime/assets/Model.h"
#include "runtime/model/ProjectFile.h"

#include <QJsonObject>
#include <QProcessEnvironment>

#include <random>

namespace quad {

/// Of an export without its course. A sanitizer adds its checks to the program, and its own library.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr qint64 mostPlayerBytes = 300'000'000;
#elif QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
constexpr qint64 mostPlayerBytes = 170'000'000; // its Multimedia needs Qt Quick and OpenSSL
#else
constexpr qint64 mostPlayerBytes = 130'000'000;
#endif

/// The same numbers on every platform.
class SeededRandom {
public:
    explicit SeededRandom(quint64 seed) : m_engine(seed) {}

    float between(float low, float high) { return low + (high - low) * float(m_engine() >> 40) / float(1 << 24); }

    int below(qsizetype count) { return int(m_engine() % quint64(count)); }

private:
    std::mt19937_64 m_engine;
};

/// Returns the path.
QString writeFixture(const QString& path, const QByteArray& bytes);
QByteArray contentsOf(const QString& path);

/// A square of this side in the XY plane, facing +Z, with UVs that have (0, 0) at the top left.
Model quadModel(Material material, float side = 2);
/// A smooth, bumpy, textured sheet of 2 × n × n triangles.
Model terrainModel(int n);
Model boxModel(QVector3D size);
ProjectFile sampleIn(const QString& folder);
/// Adds it to the project, on the first practice table.
void offerExercise(Project& project, const Exercise& exercise);
/// For this program and those that it starts, in place of the user's data folder.
void useDataFolder(const QString& folder);

/// Hand-written glTF: one triangle of area 2, to be bent into each special case.
class GltfFixture {
public:
    GltfFixture();

    template <class T>
    int addView(const std::vector<T>& items) {
        return addBytes({reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(T))});
    }

    int addBytes(const QByteArray& bytes);
    int addFloats(const std::vector<float>& numbers, const char* type, int count);
    /// `path` is like "meshes/0/primitives/0/mode". An index one past the end of a list appends.
    void set(const QString& path, const QJsonValue& value);
    int append(const char* list, const QJsonObject& item);
    QByteArray json() const;

    const QByteArray& binary() const { return m_binary; }

private:
    QJsonObject m_root;
    QByteArray m_binary;
};

struct Ran {
    int status = -1;
    QString out, err;

    QJsonObject json() const;
};

/// Of one of the programs that were built.
QString programPath(const QString& name);
/// A bare name is one of the programs that were built.
Ran runProgram(const QString& program, const QStringList& arguments,
               const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// Text in an encoding of one or two bytes to a letter. Qt for Windows cannot write these.
QByteArray inLegacyEncoding(const QString& text, const QString& encoding);
/// A stored project as it is saved today.
QByteArray withoutRetiredKeys(const QByteArray& project);

} // namespace quad
