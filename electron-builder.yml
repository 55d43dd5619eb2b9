appId: app.tilefall.Tilefall
copyright: Copyright © 2026 The Tilefall developers
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null

# Everything is bundled into out/, so there are no modules to ship or rebuild.
files:
  - out/**
  - '!**/*.map'
  - '!**/licences.json'
npmRebuild: false
electronLanguages: [en, es, pt-BR, fr, de, ru, ja, ko, zh-CN]
afterPack: ./scripts/lib/packaging/after-pack.mjs

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  # Changing a fuse breaks the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: tilefall
    name: Tilefall game
    description: Tilefall game
    mimeType: application/x-tilefall
    role: Editor
    rank: Owner

win:
  target: [nsis, portable]
nsis:
  artifactName: ${name}-${version}-setup.${ext}
  oneClick: false
  # electron-builder documents file associations only for installs that serve every user.
  perMachine: true
  deleteAppDataOnUninstall: false
portable:
  artifactName: ${name}-${version}-portable.${ext}
  # A folder for each launch, or a second would remove the first one's files. The option's docs say false, wrongly.
  unpackDirName: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.puzzle-games
  minimumSystemVersion: '13.0'
  # Ad hoc. `npm run dist` signs with a certificate instead when CSC_LINK or CSC_NAME gives one.
  identity: '-'

linux:
  target: [deb, AppImage, tar.gz]
  category: Game;LogicGame;BlocksGame
  # A reserved name, which reaches nobody. `npm run dist` takes DEBFULLNAME and DEBEMAIL instead where they are set.
  maintainer: The Tilefall developers <maintainer@tilefall.example>
  vendor: The Tilefall developers
  synopsis: Slide and merge tiles, or stack falling pieces
  syncDesktopName: true
  desktop:
    entry:
      GenericName: Puzzle Game
      Keywords: 1024;2048;puzzle;tiles;blocks;
deb:
  packageCategory: games
  # Added to electron-builder's own list, which lacks them.
  fpm: ['--depends=libgbm1', '--depends=libasound2t64 | libasound2']
toolsets:
  # The default runtime needs FUSE 2, which current Ubuntu lacks. This one is static.
  appimage: 1.0.3

extraMetadata:
  # A deb must name a home page; this reserved name stands in until the project has one.
  homepage: https://tilefall.example
