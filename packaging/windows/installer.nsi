; installer.py passes TARGET, COMPRESS, VERSION, BUNDLE, PICTURES, KILOBYTES and OUT.
; It installs for one user, so it needs no administrator. It never touches the data folder.

Target ${TARGET}
SetCompress ${COMPRESS}
!if ${COMPRESS} != off
  SetCompressor /SOLID lzma
  SetCompressorDictSize 64
!endif
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\Koci sen.exe"
!define SHORTCUT "$SMPROGRAMS\Koci sen.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Koci sen"
!define EXTENSION "Software\Classes\.kocisen"
!define FILE_TYPE "Software\Classes\KociSen.Dream"

Name "Koci sen"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Koci sen"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Koci sen ${VERSION}"

; Backslashes: on Windows, NSIS finds no file after a forward slash.
!define MUI_ICON "${PICTURES}\koci-sen.ico"
!define MUI_UNICON "${PICTURES}\koci-sen.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\welcome.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(WelcomeText)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(FinishText)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(UninstallText)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The language is that of Windows, or else the first one here.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish

!macro Words name english polish
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_POLISH} "${polish}"
!macroend
!insertmacro Words WelcomeTitle "A cat is waiting at the door" "Kot czeka pod drzwiami"
!insertmacro Words WelcomeText \
  "Koci sen (Cat’s Dream) is a card game for one. You follow a cat into a dream, write down what \
  happens, and end with a little book.$\n$\nIt is installed just for you and needs no \
  administrator. An older copy is replaced, and your dreams stay as they are." \
  "Koci sen to karciana gra dla jednej osoby. Idziesz za kotem w sen, spisujesz, co się dzieje, \
  a na koniec masz własną książeczkę.$\n$\nProgram instaluje się tylko na twoim koncie i nie wymaga \
  uprawnień administratora. Zastępuje starszą wersję, a twoje sny zostają na miejscu."
!insertmacro Words FinishTitle "Sweet dreams" "Kolorowych snów"
!insertmacro Words FinishText \
  "Koci sen is installed. You will find it in the Start menu." \
  "Koci sen jest zainstalowany. Znajdziesz go w menu Start."
!insertmacro Words UninstallText \
  "Koci sen will be removed. Your dreams, packs and settings stay on this computer." \
  "Koci sen zostanie usunięty. Twoje sny, zestawy i ustawienia zostają na tym komputerze."
!insertmacro Words StillOpen \
  "Koci sen is open. Close it, then try again." \
  "Koci sen jest otwarty. Zamknij go i spróbuj ponownie."
!insertmacro Words TooOld \
  "Koci sen needs 64-bit Windows 10 or newer." \
  "Koci sen wymaga 64-bitowego systemu Windows 10 lub nowszego."
!insertmacro Words Summary \
  "Follow a cat through a dream and write its story" "Idź za kotem przez sen i spisz swoją opowieść"
!insertmacro Words FileType "A dream from Koci sen" "Sen z programu Koci sen"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Koci sen"
VIAddVersionKey /LANG=0 FileDescription "Koci sen"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed file
  ${DoWhile} ${FileExists} "${file}"
    ClearErrors
    FileOpen $0 "${file}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what is ours, since /D= can name a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\koci-sen.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\koci_sen_gui\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\koci-sen.exe"
!macroend

!macro RefreshExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram ; A module left by an older copy could still be imported.
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  SetOutPath "$DOCUMENTS" ; Where the program starts.
  CreateShortcut "${SHORTCUT}" "${PROGRAM}" "" "${PROGRAM}" 0 SW_SHOWNORMAL "" "$(Summary)"

  WriteRegStr HKCU "${EXTENSION}" "" "KociSen.Dream"
  WriteRegStr HKCU "${FILE_TYPE}" "" "$(FileType)"
  WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro RefreshExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName "Koci sen"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon '"${PROGRAM}",0'
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${EXTENSION}"
  DeleteRegKey HKCU "${FILE_TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro RefreshExplorer
SectionEnd
