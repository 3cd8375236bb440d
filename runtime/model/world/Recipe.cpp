#include "runtime/model/world/Recipe.h"

#include "runtime/base/Hash.h"
#include "runtime/geometry/Geometry.h"

namespace quad {

namespace {

template <class T>
void addToHash(Hasher& hasher, const T& value) {
    if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, QByteArray>)
        hasher.add(value.size()).list(value);
    else if constexpr (std::is_same_v<T, QColor>)
        hasher.add(value.isValid(), value.rgb());
    else if constexpr (HasTable<T>)
        T::table([&](auto member, const Field&) { addToHash(hasher, value.*member); });
    else if constexpr (isList<T>) {
        hasher.add(value.size());
        for (const auto& item : value) addToHash(hasher, item);
    } else
        hasher.add(value);
}

} // namespace

ModelRef generated(Recipe recipe) {
    Hasher hasher;
    hasher.add(recipe.settings.index());
    std::visit([&](const auto& settings) { addToHash(hasher, settings); }, recipe.settings);
    return {{}, {}, std::make_shared<const Recipe>(std::move(recipe)), hasher.value()};
}

ModelRef styled(const ModelRef& model, const Style& style) {
    if (model.kit.isEmpty() || style == Style()) return model;
    ModelRef result = generated({style});
    result.kit = model.kit;
    return result;
}

} // namespace quad
