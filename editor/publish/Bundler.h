#pragma once

#include "editor/publish/PlayerFiles.h"
#include "runtime/base/Progress.h"
#include "runtime/model/Field.h"
#include "runtime/platform/System.h"

#include <QDir>

namespace quad {

constexpr auto choices(System) {
    return std::to_array<Choice>({{"linux", Tr::later("Linux")}, {"windows", Tr::later("Windows")}});
}

/// Puts the player for one system into an export, and knows all that differs between the systems' exports.
class Bundler {
public:
    virtual ~Bundler() = default;

    virtual System system() const = 0;
    /// What a student starts, at the top of the export.
    virtual QString launcher() const = 0;
    /// What the launcher starts.
    virtual QString program() const = 0;
    /// The places in an export of the files that must be marked as programs.
    virtual QStringList executables() const = 0;

    /// Of the archives that this system unpacks by itself.
    virtual QString archiveEnding() const = 0;
    /// For the student's guide.
    virtual QString howToStart() const = 0;
    virtual QString selfTestCommand() const = 0;
    /// For a teacher whose Quadrangle lacks this player.
    virtual QString howToGetPlayer() const = 0;

    /// Whether there is a player to export. The error says what to do.
    virtual Status available() const;
    /// Adds a launcher that bears the course's name, where the system has such a thing.
    virtual Status addNamedLauncher(const QString& courseName, const QDir& package) const;

    /// Copies the player into `package`, with its libraries, fonts and licences.
    Status bundle(const QDir& package, Progress& progress) const;
    /// Writes the player alone into a new or empty folder, for the editor on another system to export.
    Status writePrebuiltPlayer(const QString& folder, Progress& progress) const;

protected:
    /// It may refuse.
    virtual PlayerFiles files() const;
};

const Bundler& bundlerFor(System system);

} // namespace quad
