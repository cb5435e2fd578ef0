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

/** No escapes, no backslash, no drive letter and no `..`: the build's own names have none. */
const PLAIN_NAME = /^[\w-][\w.-]*$/

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** The file under `root` that an address names. Undefined when it names anything else. */
export function fileAt(root: string, url: string): string | undefined {
  if (!url.startsWith(APP_URL)) return undefined
  const { pathname } = new URL(url)
  if (pathname === '/') return path.join(root, 'index.html')
  const segments = pathname.split('/').slice(1)
  return segments.every((name) => PLAIN_NAME.test(name)) ? path.join(root, ...segments) : undefined
}

/** Serves the files under `root`, and no others. */
export function serveApp(root: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = fileAt(root, url)
    const contentType = file && CONTENT_TYPES[path.extname(file)]
    const body = contentType && (await readFile(file).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: {
        'Content-Type': contentType,
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    })
  })
}
