# Most of the time that Qt takes to compile goes into reading the same private headers again and again. This is included
# into each of Qt's builds, and precompiles them.
function(quad_precompile target)
    if(TARGET ${target})
        get_target_property(imported ${target} IMPORTED)
        if(NOT imported)
            list(TRANSFORM ARGN REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
            target_precompile_headers(${target} PRIVATE ${ARGN})
        endif()
    endif()
endfunction()

function(quad_precompile_all)
    set(core private/qobject_p.h QtCore/qdebug.h QtCore/qloggingcategory.h QtCore/qcoreapplication.h QtCore/qtimer.h
        QtCore/qthread.h QtCore/qmutex.h QtCore/qurl.h)
    set(gui ${core} QtGui/qevent.h QtGui/qpainter.h QtGui/qmatrix4x4.h QtGui/qwindow.h)
    set(nodes ${gui} Qt3DCore/qentity.h Qt3DCore/qaspectjob.h Qt3DCore/private/qcomponent_p.h
        Qt3DCore/private/qbackendnode_p.h)
    set(render ${nodes} Qt3DRender/private/managers_p.h Qt3DRender/private/nodemanagers_p.h
        Qt3DRender/private/abstractrenderer_p.h Qt3DRender/private/qframegraphnode_p.h)

    quad_precompile(Widgets ${gui} private/qwidget_p.h private/qapplication_p.h QtWidgets/qstyleoption.h
                    QtGui/qaccessible.h qpa/qplatformtheme.h)
    quad_precompile(OpenGL ${gui} QtGui/qopenglcontext.h QtGui/qopenglextrafunctions.h)
    quad_precompile(Test ${core})
    quad_precompile(QSchannelBackendPlugin ${core} QtNetwork/qsslsocket.h)
    quad_precompile(QWindowsIntegrationPlugin ${gui} QtCore/qt_windows.h private/qguiapplication_p.h QtGui/qaccessible.h
                    qpa/qplatformwindow.h)
    quad_precompile(3DCore ${nodes})
    quad_precompile(3DRender ${render})
    quad_precompile(OpenGLRendererPlugin ${render})
    quad_precompile(Multimedia ${gui})
    quad_precompile(QFFmpegMediaPlugin ${gui} QtMultimedia/qmediaplayer.h QtMultimedia/qvideoframe.h)
endfunction()

if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    cmake_language(DEFER CALL quad_precompile_all)
endif()
