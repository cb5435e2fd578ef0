import { execFileSync } from 'node:child_process'

/** Playwright's own keys and clicks go straight to the page, past the menu bar and its shortcuts. */
const xdotool = (...words) => void execFileSync('xdotool', words.map(String))

export const HAS_X11 = process.platform === 'linux'

export const pressOnDesktop = (keys) => xdotool('key', keys)

export async function clickFirstMenu(game) {
  const { x, y } = await game.inWindow((window) => window.getContentBounds())
  xdotool('mousemove', x + 20, y - 12, 'click', 1)
}
