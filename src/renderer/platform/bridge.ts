import type { Bridge } from '../../shared/ipc'

declare global {
  interface Window {
    readonly tilefall: Bridge
  }
}

export const main: Bridge = window.tilefall
