import { protocol } from 'electron'
import { readFile } from 'node:fs/promises'
import path from 'node:path'

const SCHEME = 'app'
export const APP_URL = `${SCHEME}://grassy-fields/`

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // Art is made in the page, and reaches the rasteriser as blobs.
  'img-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Serves the files under `root`, and no others. */
export function serveApp(root: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Parsing resolves any `..`, and the path is never percent-decoded, so it can't leave `root`.
    const { pathname } = new URL(url)
    const file = path.join(root, pathname === '/' ? 'index.html' : pathname)
    const contentType = CONTENT_TYPES[path.extname(file)]
    const body = contentType && (await readFile(file).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: { 'Content-Type': contentType, 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
    })
  })
}
