#include "runtime/base/Result.h"

#include <QDir>

namespace quad {

QString Error::message() const {
    if (file.isEmpty()) return cause;
    return Tr::tr("%1: %2").arg(file.contains("://") ? file : QDir::toNativeSeparators(file), cause);
}

Error presentError(const QString& file) {
    try {
        throw;
    } catch (Error& error) {
        if (error.file.isEmpty()) error.file = file;
        return error;
    } catch (const std::bad_alloc&) {
        return {file, Tr::tr("There is not enough memory.")};
    } catch (const std::exception& exception) {
        return {file, Tr::tr("Something unexpected went wrong: %1").arg(QString::fromUtf8(exception.what()))};
    } catch (...) {
        return {file, Tr::tr("Something unexpected went wrong.")};
    }
}

void refuse(const QString& cause) {
    throw Error{{}, cause};
}

} // namespace quad
