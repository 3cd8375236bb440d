#include "runtime/learning/ResultFile.h"

#include "runtime/model/TableJson.h"

namespace quad {

Status writeResult(const QString& path, const HandIn& result) {
    return writeFile(path, signedJson(result));
}

Result<HandIn> readResult(const QString& path) {
    return readSignedJson<HandIn>(path, maxResultBytes, Tr::tr("This is not a Quadrangle result."));
}

} // namespace quad
