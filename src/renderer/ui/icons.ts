// Line icons on a 24-unit grid. The bundled font has no arrows, so those are here too.

export const ICONS = {
  left: 'M19 12H5m6-6-6 6 6 6',
  right: 'M5 12h14m-6-6 6 6-6 6',
  up: 'M12 19V5m-6 6 6-6 6 6',
  down: 'M12 5v14m-6-6 6 6 6-6',
  undo: 'M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10',
  redo: 'M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14',
  hint: 'M10 21h4M9.5 17.5c0-3.5-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8.5z',
  pause: 'M8.5 5.5v13m7-13v13',
  play: 'M8 5.5v13l10.5-6.5z',
  back: 'M6.5 6v12M18 6v12l-8-6z',
  forward: 'M17.5 6v12M6 6v12l8-6z',
  plus: 'M12 5v14M5 12h14',
  close: 'm6.5 6.5 11 11m0-11-11 11',
  expand: 'm7 10 5 5 5-5',
  shrink: 'M8.5 3.5v5h-5m12-5v5h5m0 7h-5v5m-7 0v-5h-5',
  replay: 'M4.5 4.5V9H9M4.9 9A7.5 7.5 0 1 1 4.6 13.5',
  chart: 'm4 17 5-6 4 3 7-8',
  save: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
  tick: 'm5.5 12.5 4.5 4.5 8.5-9.5',
  learn: 'm2.5 9.5 9.5-5 9.5 5-9.5 5zM6.5 12v4.5c3 3 8 3 11 0V12M21.5 9.5v5',
  rising: 'm6 12 6-6 6 6M6 18.5l6-6 6 6',
  endless: 'M12 12c-2-2.7-3.5-4-5.5-4a4 4 0 0 0 0 8c2 0 3.5-1.3 5.5-4s3.5-4 5.5-4a4 4 0 0 1 0 8c-2 0-3.5-1.3-5.5-4z',
  flag: 'M6 21V4h13l-3.5 4.5L19 13H6',
  stopwatch: 'M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zm0 4v3.5l2.5 1.5M9.5 2.5h5',
  sliders: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  pencil: 'm4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5',
  mirror: 'M12 3.5v17M8.5 7.5v9h-5zm7 0v9h5z',
  bin: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
} as const

export type IconName = keyof typeof ICONS

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg')
  const path = document.createElementNS(svg.namespaceURI, 'path')
  svg.setAttribute('viewBox', '0 0 24 24')
  svg.setAttribute('class', 'icon')
  svg.setAttribute('aria-hidden', 'true')
  path.setAttribute('d', ICONS[name])
  svg.append(path)
  return svg
}
