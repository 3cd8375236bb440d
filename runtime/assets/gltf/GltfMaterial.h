#pragma once

#include "runtime/assets/gltf/GltfFile.h"

namespace quad {

/// Fills the model's materials, and the images they use.
void readMaterials(GltfFile& file, const ResourceFinder& finder, Model& model);

/// Where a glTF material keeps each TextureSlot.
struct SlotKey {
    const char* key;
    bool insidePbr;
    const char* strengthKey;
};

constexpr std::array<SlotKey, TextureSlotCount> slotKeys{{{"baseColorTexture", true, nullptr},
                                                          {"metallicRoughnessTexture", true, nullptr},
                                                          {"normalTexture", false, "scale"},
                                                          {"occlusionTexture", false, "strength"},
                                                          {"emissiveTexture", false, nullptr}}};

/// Which of a file's sets of texture coordinates a mesh with this material keeps beside the first.
int secondUvSetOf(const QJsonObject& material);

} // namespace quad
