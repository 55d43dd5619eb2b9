// Installs whatever is missing of the npm packages and Electron's binary.
import { prepareToBuild } from './lib/install/prepare.mjs'

prepareToBuild()
