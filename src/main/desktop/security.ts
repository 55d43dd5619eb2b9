// The page is served from the app's own folder over a private scheme, and can reach nothing else.

import { existsSync, readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, protocol, type ProtocolResponse } from 'electron'

const SCHEME = 'app'
const ORIGIN = `${SCHEME}://tilefall`

const developmentServer = import.meta.env.DEV ? process.env['ELECTRON_RENDERER_URL'] : undefined
export const PAGE_URL = `${developmentServer ?? ORIGIN}/index.html`

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.bin': 'application/octet-stream',
}

/** Matches only the names that the build produces, so a request cannot leave the page's folder. */
const BUILT_FILE = new RegExp(`^${ORIGIN}/((?:assets/)?\\w[\\w.-]*)$`)

/** Reads at once, because each step of an asynchronous read would wait its turn behind the opening of the window. */
function serve(url: string): ProtocolResponse {
  const name = BUILT_FILE.exec(url)?.[1] ?? ''
  const mimeType = TYPES[extname(name)]
  const path = join(__dirname, '../renderer', name)
  if (!mimeType || !existsSync(path)) return { statusCode: 404, data: Buffer.alloc(0) }
  return { data: readFileSync(path), mimeType, charset: 'utf-8', headers: { 'content-security-policy': POLICY } }
}

/** Must be called before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
  app.on('session-created', (session) => {
    // Turning the spellchecker off is not enough to keep it from downloading dictionaries.
    session.setSpellCheckerLanguages([])
    session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
    session.setPermissionCheckHandler(() => false)
    session.on('will-download', (event) => event.preventDefault())
  })
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      if (!developmentServer || event.url !== PAGE_URL) event.preventDefault()
    })
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

export function servePage(): void {
  // The newer protocol.handle loads all of Node's fetch first, which makes start-up a fifth slower.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => respond(serve(url)))
}
