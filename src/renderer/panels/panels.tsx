import type { App } from '../app'
export function openPanel(_app: App, _name: string): void {}
