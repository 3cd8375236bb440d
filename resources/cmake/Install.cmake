include(GNUInstallDirs)

# The three stay side by side: the editor runs `quadrangle`, and an export copies the player.
install(TARGETS quadrangle quadrangle-editor quadrangle-player)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/quadrangle)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/quadrangle)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

# What exports are made from. The programs look for it in ../lib, whatever the system calls that folder.
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/quadrangle/ffmpeg DESTINATION lib/quadrangle)
install(DIRECTORY ${windows_player} DESTINATION lib/quadrangle/players OPTIONAL)

set(desktop resources/desktop)
install(FILES ${desktop}/quadrangle-editor.desktop ${desktop}/quadrangle-player.desktop
        DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/quadrangle.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/quadrangle.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/quadrangle.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/quadrangle RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME quadrangle)
set(CPACK_PACKAGE_CONTACT "The Quadrangle project" CACHE STRING "The Maintainer field of the Debian package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor and player for 3D campuses")
set(CPACK_PACKAGE_DESCRIPTION "Staff build a campus of colleges and studios, attach videos, PDFs and exercises,
and export a course that students walk through.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/lib/quadrangle/ffmpeg)
# What is loaded while running, or copied into an export, and so is unknown to dpkg-shlibdeps.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ffmpeg qt6-qpa-plugins qt6-image-formats-plugins libqt6sql6-sqlite libssl3
       "qt6-svg-plugins | libqt6svg6"
       libgl1-mesa-dri gstreamer1.0-plugins-base gstreamer1.0-plugins-good gstreamer1.0-plugins-bad gstreamer1.0-libav
       fonts-inter fonts-wqy-microhei qt6-translations-l10n)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates desktop-file-utils hicolor-icon-theme shared-mime-info)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libreoffice-impress, libreoffice-writer")
include(CPack)
