!include FileFunc.nsh

# electron-builder's installer keeps a copy of itself for its updater, which Tilefall does not use. This removes it.
!macro customInstall
  Push $0
  # The copy is in the current user's folder, even when installing for every user.
  SetShellVarContext current
  ${GetParent} "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}" $0
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  RMDir "$0"
  ${if} $installMode == "all"
    SetShellVarContext all
  ${endif}
  Pop $0
!macroend
