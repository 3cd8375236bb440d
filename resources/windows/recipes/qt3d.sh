# Qt 3D Core and Render, with the OpenGL renderer.
use_source qt6-3d
mapfile -t unused < <(without qt3d_{assimp,input,logic,extras,animation,rhi_renderer,vulkan,simd_avx2})
qt_install "$source" "${unused[@]}"
