#pragma once

#include "editor/publish/Bundler.h"

namespace quad {

/// Copies the prebuilt player unchanged, so that its signatures hold.
class WindowsBundler final : public Bundler {
public:
    System system() const override;
    QString launcher() const override;
    QString program() const override;
    QStringList executables() const override;
    QString archiveEnding() const override;
    QString howToStart() const override;
    QString selfTestCommand() const override;
    QString howToGetPlayer() const override;
};

} // namespace quad
