import { describe, expect, test } from 'vitest'
import { menuTemplate } from './menu'

const entries = (platform, developing) =>
  menuTemplate(platform, { developing })
    .flatMap((menu) => [menu, ...(menu.submenu ?? [])])
    .map((item) => item.role ?? item.label)

describe.each(['darwin', 'win32', 'linux'])('the menu on %s', (platform) => {
  test('has the usual roles and our own entries', () => {
    const ours = ['Settings…', 'How to play', 'About Grassy Fields', 'Open save folder']
    const roles = ['quit', 'editMenu', 'windowMenu', 'togglefullscreen', 'help']
    expect(entries(platform, false)).toEqual(expect.arrayContaining([...ours, ...roles]))
  })

  test('names every entry itself, but for the one that macOS names after the game', () => {
    const all = menuTemplate(platform, {}).flatMap((menu) => [menu, ...menu.submenu])
    const unnamed = all.filter(({ label, type, role }) => !label && !type && role !== 'appMenu')
    expect(unnamed).toEqual([])
  })

  test.each(['reload', 'toggleDevTools'])('has %s only in development', (role) => {
    expect(entries(platform, false)).not.toContain(role)
    expect(entries(platform, true)).toContain(role)
  })
})

test('macOS has its application menu first', () => {
  expect(entries('darwin', false).slice(0, 2)).toEqual(['appMenu', 'About Grassy Fields'])
})
