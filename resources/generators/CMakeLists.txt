# The programs that make the manual's pictures and the sample's media.
add_executable(quadrangle-pictures pictures/Pictures.cpp)
target_link_libraries(quadrangle-pictures PRIVATE ui_driver)
target_precompile_headers(quadrangle-pictures REUSE_FROM pch_widgets)

file(GLOB sample_sources CONFIGURE_DEPENDS sample/*.cpp)
add_executable(quadrangle-sample-media ${sample_sources})
target_link_libraries(quadrangle-sample-media PRIVATE test_support)
target_precompile_headers(quadrangle-sample-media REUSE_FROM pch_core)

quad_optimise_lightly(quadrangle-pictures quadrangle-sample-media)
