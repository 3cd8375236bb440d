#pragma once

#include <QSaveFile>

namespace quad {

#ifdef Q_OS_WIN
/// Like QSaveFile, which gives up and deletes what was written if a virus scanner has either file open at the end.
class SaveFile : public QFile {
public:
    explicit SaveFile(const QString& path);
    /// Without commit(), the file at `path` stays as it was.
    ~SaveFile() override;

    QString fileName() const override;
    bool open(OpenMode mode) override;
    bool commit();

protected:
    qint64 writeData(const char* bytes, qint64 size) override;

private:
    QString m_named;
    QString m_target; ///< Differs if the name is that of a link.
    bool m_pending = false;
    bool m_writeFailed = false;
};
#else
using SaveFile = QSaveFile;
#endif

} // namespace quad
