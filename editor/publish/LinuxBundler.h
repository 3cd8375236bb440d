#pragma once

#include "editor/publish/Bundler.h"

namespace quad {

/// On Linux it gathers the player from this computer. Elsewhere it needs a prebuilt one.
class LinuxBundler final : public Bundler {
public:
    System system() const override;
    QString launcher() const override;
    QString program() const override;
    QStringList executables() const override;
    QString archiveEnding() const override;
    QString howToStart() const override;
    QString selfTestCommand() const override;
    QString howToGetPlayer() const override;
    Status available() const override;
    Status addNamedLauncher(const QString& courseName, const QDir& package) const override;

protected:
    PlayerFiles files() const override;
};

} // namespace quad
