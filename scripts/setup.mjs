// Installs whatever is missing of the npm packages and Electron's binary.
import { prepareToBuild } from './lib/prepare.mjs'

prepareToBuild()
