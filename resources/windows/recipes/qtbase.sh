# Qt Core, Gui, Widgets, Network, Sql, OpenGL and Test, without the parts that Quadrangle does not use.
use_source qt6-base
mapfile -t unused < <(without \
    androiddeployqt windeployqt qmake pkg_config dbus printsupport xml vulkan \
    direct2d1_1 freetype tabletevent tuiotouch style_windowsvista \
    graphicsview graphicseffect mdiarea wizard fontdialog fontcombobox lcdnumber dial splashscreen columnview \
    datawidgetmapper systemtrayicon commandlinkbutton toolbox scroller textodfwriter textmarkdownwriter \
    sqlmodel sql_odbc sql_psql sql_mysql sql_ibase sql_db2 sql_oci \
    openssl dtls networkdiskcache dnslookup networklistmanager \
    jalalicalendar hijricalendar islamiccivilcalendar itemmodeltester concatenatetablesproxymodel transposeproxymodel)
qt_install "$source" "${unused[@]}" -DQT_QMAKE_TARGET_MKSPEC=win32-clang-g++ \
    -DINPUT_opengl=dynamic -DFEATURE_schannel=ON -DFEATURE_system_proxies=ON \
    -DFEATURE_system_sqlite=ON -DFEATURE_system_zlib=ON
