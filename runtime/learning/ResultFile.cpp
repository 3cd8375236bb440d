#include "runtime/learning/ResultFile.h"

#include "runtime/model/serialization/LabelledFile.h"

namespace quad {

Status writeResult(const QString& path, const HandIn& result) {
    return writeFile(path, labelledJson(result));
}

Result<HandIn> readResult(const QString& path) {
    return readLabelledFile<HandIn>(path, maxResultBytes, Tr::tr("This is not a Quadrangle result."));
}

} // namespace quad
