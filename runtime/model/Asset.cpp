#include "runtime/model/Asset.h"

#include "runtime/base/Files.h"

namespace quad {

QString Asset::fault() const {
    return staysInside(path) ? QString() : Tr::tr("the path “%1” leaves the project folder").arg(path);
}

} // namespace quad
