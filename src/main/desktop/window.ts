// Creates the window, and works out its size and position.

import { join } from 'node:path'
import { BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron'
import ICON from '../../../build/icons/64x64.png?asset'
import type { Settings } from '../../shared/settings/settings'
import { type Skin, SKINS } from '../../shared/settings/skins'
import { say } from '../../shared/i18n/say'
import { PAGE_URL } from './security'
import type { WindowPlace } from '../store/app-state'

const DEFAULT_SIZE = { width: 720, height: 820 }
const MIN_PAGE_SIZE = { width: 360, height: 480 }
/** This much of a remembered window must be on a screen, so that the player can drag it. */
const MIN_VISIBLE_PX = 80
/** At a display scale such as 125%, a window reports bounds that are a few pixels off those that it was given. */
const ROUNDING_PX = 8
const REMEMBER_AFTER_MS = 400

export function applyTheme(theme: Settings['theme']): void {
  const source = theme === 'contrast' ? 'dark' : theme
  if (nativeTheme.themeSource !== source) nativeTheme.themeSource = source
}

/** If the window's screen has been unplugged, it keeps its size and the system chooses its position. */
function initialBounds(place: WindowPlace | null, workAreas: readonly Rectangle[]): Partial<Rectangle> {
  const { width, height } = place ?? DEFAULT_SIZE
  const isWithinReach = (area: Rectangle): boolean =>
    place !== null &&
    place.x + width > area.x + MIN_VISIBLE_PX &&
    place.x < area.x + area.width - MIN_VISIBLE_PX &&
    place.y > area.y - MIN_VISIBLE_PX &&
    place.y < area.y + area.height - MIN_VISIBLE_PX
  if (place && workAreas.some(isWithinReach)) return { x: place.x, y: place.y, width, height }
  return {
    width: Math.min(width, workAreas[0]?.width ?? width),
    height: Math.min(height, workAreas[0]?.height ?? height),
  }
}

/** Keeps each remembered number that differs only by rounding. Otherwise the window would grow with every launch. */
export function readPlacement(window: BrowserWindow, remembered: WindowPlace | null): WindowPlace {
  const bounds = window.getNormalBounds()
  for (const key of ['x', 'y', 'width', 'height'] as const) {
    if (remembered && Math.abs(bounds[key] - remembered[key]) <= ROUNDING_PX) bounds[key] = remembered[key]
  }
  return { ...bounds, maximized: window.isMaximized() }
}

/** The smallest page with its frame and menu bar. Electron cannot measure those until the window has been laid out. */
function minimumSize(): { minWidth: number; minHeight: number } {
  const frame = process.platform === 'win32' ? { width: 16, height: 60 } : { width: 0, height: 28 }
  return { minWidth: MIN_PAGE_SIZE.width + frame.width, minHeight: MIN_PAGE_SIZE.height + frame.height }
}

/** `onPlaced` is called once the player has finished moving or resizing the window. */
export function createWindow(skin: Skin, place: WindowPlace | null, onPlaced: () => void): BrowserWindow {
  const window = new BrowserWindow({
    ...initialBounds(
      place,
      screen.getAllDisplays().map((display) => display.workArea),
    ),
    ...minimumSize(),
    title: say('menu.app'),
    // Windows and macOS take the icon from the program's own file.
    ...(process.platform === 'linux' && { icon: ICON }),
    // The page's own background, so that nothing flashes before it is drawn.
    backgroundColor: SKINS[skin][nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: {
      preload: join(__dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: import.meta.env.DEV,
    },
  })
  if (place?.maximized) window.maximize()
  void window.loadURL(PAGE_URL).catch(console.error)

  let timer: NodeJS.Timeout | undefined
  const rememberSoon = (): void => {
    clearTimeout(timer)
    timer = setTimeout(onPlaced, REMEMBER_AFTER_MS)
  }
  window
    .on('resize', rememberSoon)
    .on('move', rememberSoon)
    .on('closed', () => clearTimeout(timer))
  return window
}
