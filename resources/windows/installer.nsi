; Installs the editor and the player for one user, without an administrator. build-installer runs this.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma
Target amd64-unicode

Name "Quadrangle"
OutFile "${OUTPUT}"
BrandingText "Quadrangle ${VERSION}"
!finalize '"${__FILEDIR__}/sign" "%1"' = 0
!uninstfinalize '"${__FILEDIR__}/sign" "%1"' = 0

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Quadrangle"
InstallDir "$LOCALAPPDATA\Programs\Quadrangle"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Quadrangle"
VIAddVersionKey /LANG=0 FileDescription "Quadrangle Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "${BUILD}/quadrangle.ico"
!define MUI_UNICON "${BUILD}/quadrangle.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\quadrangle-editor.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Russian

; The Chinese and the Russian are model-translated.
!macro Text name english chinese russian
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
    LangString ${name} ${LANG_RUSSIAN} "${russian}"
!macroend
!insertmacro Text Editor "Quadrangle Editor" "Quadrangle 编辑器" "Редактор Quadrangle"
!insertmacro Text Player "Quadrangle Player" "Quadrangle 播放器" "Проигрыватель Quadrangle"
!insertmacro Text Project "Quadrangle project" "Quadrangle 项目" "Проект Quadrangle"
!insertmacro Text Course "Quadrangle course" "Quadrangle 课程" "Курс Quadrangle"
!insertmacro Text Result "Quadrangle result" "Quadrangle 成绩文件" "Результаты Quadrangle"
!insertmacro Text Running "Quadrangle is running. Close it, then try again." "Quadrangle 正在运行。请关闭它，然后重试。" \
    "Quadrangle запущен. Закройте его и повторите попытку."

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
    ${While} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${EndWhile}
!macroend

!macro AddFileType ending description
    WriteRegStr HKCU "${CLASSES}\.${ending}" "" "Quadrangle.${ending}"
    WriteRegStr HKCU "${CLASSES}\Quadrangle.${ending}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\Quadrangle.${ending}\DefaultIcon" "" "$INSTDIR\quadrangle-editor.exe,0"
!macroend

!macro OpenWith ending program
    WriteRegStr HKCU "${CLASSES}\Quadrangle.${ending}\shell\open\command" "" '"$INSTDIR\${program}" "%1"'
!macroend

!macro RemoveFileType ending
    DeleteRegKey HKCU "${CLASSES}\Quadrangle.${ending}"
    ReadRegStr $0 HKCU "${CLASSES}\.${ending}" ""
    ${If} $0 == "Quadrangle.${ending}"
        DeleteRegKey HKCU "${CLASSES}\.${ending}"
    ${EndIf}
!macroend

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    !insertmacro WaitUntilClosed quadrangle-editor.exe
    !insertmacro WaitUntilClosed quadrangle-player.exe
    ; An earlier version may have files that this one has not, and exports would carry them.
    ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
    ${If} $0 == $INSTDIR
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${BUILD}/installer/files/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    CreateShortcut "$SMPROGRAMS\$(Editor).lnk" "$INSTDIR\quadrangle-editor.exe"
    CreateShortcut "$SMPROGRAMS\$(Player).lnk" "$INSTDIR\quadrangle-player.exe"
    WriteRegStr HKCU "${ENTRY}" "EditorShortcut" "$SMPROGRAMS\$(Editor).lnk"
    WriteRegStr HKCU "${ENTRY}" "PlayerShortcut" "$SMPROGRAMS\$(Player).lnk"

    !insertmacro AddFileType quadrangle "$(Project)"
    !insertmacro AddFileType qcourse "$(Course)"
    !insertmacro AddFileType qresult "$(Result)"
    !insertmacro OpenWith quadrangle quadrangle-editor.exe
    !insertmacro OpenWith qcourse quadrangle-player.exe
    !insertmacro TellExplorer

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Quadrangle"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\quadrangle-editor.exe"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

; Projects, settings, signing keys and students' progress stay.
Section Uninstall
    !insertmacro WaitUntilClosed quadrangle-editor.exe
    !insertmacro WaitUntilClosed quadrangle-player.exe
    !include "${BUILD}/installer/remove-files.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ReadRegStr $0 HKCU "${ENTRY}" "EditorShortcut"
    Delete "$0"
    ReadRegStr $0 HKCU "${ENTRY}" "PlayerShortcut"
    Delete "$0"

    !insertmacro RemoveFileType quadrangle
    !insertmacro RemoveFileType qcourse
    !insertmacro RemoveFileType qresult
    !insertmacro TellExplorer
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
