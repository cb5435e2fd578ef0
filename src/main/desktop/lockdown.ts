import { app, type Session, type WebContents } from 'electron'

const BEYOND_THE_APP = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']

/** Denies every page and session all that the game does not need. Must run before the app is ready. */
export function lockDown(devServer: string | undefined): void {
  const devHost = devServer && new URL(devServer).hostname
  // Below the request filter, for what never passes it: preconnects, WebRTC and Chromium's own services.
  const exception = devHost ? `, EXCLUDE ${devHost}` : ''
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exception}`)
  // Looking for a proxy is itself a request.
  app.commandLine.appendSwitch('no-proxy-server')

  app.on('session-created', (session) => restrictSession(session, devHost))
  app.on('web-contents-created', (_event, page) => restrictPage(page))
}

function restrictSession(session: Session, devHost: string | undefined): void {
  session.setPermissionRequestHandler((_page, _permission, grant) => grant(false))
  session.setPermissionCheckHandler(() => false)
  session.setSpellCheckerEnabled(false)
  // A dictionary is fetched for each language even while the checker is off.
  session.setSpellCheckerLanguages([])
  session.on('will-download', (event) => event.preventDefault())
  session.protocol.handle('file', () => new Response(null, { status: 403 }))
  session.webRequest.onBeforeRequest({ urls: BEYOND_THE_APP }, ({ url }, answer) =>
    answer({ cancel: new URL(url).hostname !== devHost }),
  )
}

function restrictPage(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  page.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  page.on('will-attach-webview', (event) => event.preventDefault())
}
