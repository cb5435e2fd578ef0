import { readFileSync } from 'node:fs'
import { skipScene } from './support/adventure'
import { startClassic } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'
import { SMALL_WINDOW_WALKS } from './support/looks'
import { dropFile, exportRoster, field, importFile, openRosters } from './support/rosters'

const POND = 'Name,Type,Strength,Rarity\nZoé,Water,300,1\n=1+1,Psychic,420,3\n'
const MESSY =
  'Our class\nTyp;Name;Stärke\nGras;Mössling;318,0\nBug;Pip;40\nBug;Pip;44\nIce;Oops;lots\nIce;;5'

const row = (game, name) => game.button(new RegExp(`^${name}( |$)`))

async function importPond(game) {
  await openRosters(game)
  await importFile(game, 'Pond.csv', POND)
  await game.button('Save roster').click()
  await game.button('Play with Pond').waitFor()
}

test('a messy file is dropped, mended, named and played; the trainer outlives it', async ({
  game,
}) => {
  await openRosters(game)
  await dropFile(game, 'class.csv', Buffer.from(MESSY, 'latin1'))
  await expect(game.heading('3 monsters')).toBeVisible()
  await expect(game.text(/windows-1252 was assumed/)).toBeVisible()
  await expect(game.text(/Line 3: .*typo for “Grass”/)).toBeVisible()
  await expect(game.text(/Line 6 \(.+\): The strength “lots”/)).toBeVisible()

  await game.button('Fix line 6').click()
  await game.button('Done').click()
  await expect(field(game, 'Strength')).toHaveAttribute('aria-invalid', 'true')
  await field(game, 'Strength').fill('500')
  await game.page.keyboard.press('Enter')
  await expect(game.heading('4 monsters')).toBeVisible()
  await field(game, 'Roster name').fill('Class 4B')
  await game.button('Go on without 1 row').click()

  await game.button('Play with Class 4B').click()
  await expect(game.button('Monsters: Class 4B')).toBeVisible()
  await startClassic(game)
  await game.button('Switch trainer').click()
  await openRosters(game)
  await game.button('Delete Class 4B').click()
  await game.button('Delete').click()
  await expect(game.button('Play with Class 4B')).toHaveCount(0)

  await game.button('Back').click()
  await game.button('Continue').click()
  await game.button('Monster index').click()
  for (const name of ['Mössling', 'Pip 2', 'Oops']) await expect(game.button(name)).toBeVisible()
})

test('the preview mends many rows at once, and a fix follows the player’s choices', async ({
  game,
}) => {
  const rows = [
    'Ana,Pip,Watre,lots,2,Al',
    'Ben,Al,Watre,lots,8,',
    'Cy,Bo,Ice,30 HP,9,',
    'Di,Mo,Ice,50 HP,3,',
  ]
  await openRosters(game)
  await importFile(
    game,
    'Class.csv',
    ['Name,Critter,Type,Strength,Rarity,Evolves into', ...rows].join('\n'),
  )
  await game.button('Mend all 2').click()
  await game.button('Fix line 2').click()
  await field(game, 'Strength').fill('120')
  await game.button('Done').click()
  await game.button('Use “Water” on 2 lines').click()
  await game.button('Name: Name').click()
  await game.button('Critter Pip').click()
  await expect(game.button(/^Al Water · 120 .* \d+ in Adventure/)).toBeVisible()

  await game.button('Open line 2 again').click()
  await expect(game.text(rows[0])).toBeVisible()
  await expect(field(game, 'Name')).toHaveValue('Pip')
  await expect(field(game, 'Evolves into')).toHaveValue('Al')
  await game.button('Put it back as typed').click()
  await expect(game.heading('3 monsters')).toBeVisible()
  await game.button('Undo').click()
  await expect(game.heading('4 monsters')).toBeVisible()
  await game.button('Keep as typed').click()
  await expect(game.heading('2 monsters')).toBeVisible()
  await game.button('More choices').click()
  await game.page.getByRole('switch', { name: /^Spread the rarities/ }).check()
  await game.page.getByRole('switch', { name: 'Line 1 holds headings' }).uncheck()
  await game.button('Done').click()
  await expect(game.text(/There are no headings|Which column holds what/).first()).toBeVisible()
})

test('an Adventure starts on the roster chosen after a restart', async ({ game, launch }) => {
  await importPond(game)
  await game.close()
  const again = await launch({ userData: game.userData })
  await again.button('Monsters: Grassy Fields').click()
  await again.button(/^Pond/).click()
  await field(again, 'Trainer name').fill('Ray')
  await again.button('Start').click()
  await skipScene(again)
  await expect(again.button('Choose Zoé')).toBeVisible()
})

test('a gamepad alone makes a roster from scratch', async ({ game }) => {
  const pad = await plugInGamepad(game)
  await openRosters(game)

  async function walk(direction, target) {
    const arrived = target.and(game.page.locator(':focus'))
    for (let step = 0; step < 6 && (await arrived.count()) === 0; step++) await pad.press(direction)
    await expect(
      target,
      `focus is on ${await game.page.locator(':focus').ariaSnapshot()}`,
    ).toBeFocused()
  }
  await walk('down', game.button('Start from scratch'))
  await pad.press('confirm')
  await expect(field(game, 'Name')).toBeFocused()
  await walk('up', game.button('Redo'))
  await walk('down', game.button(/^Evolves into: /))
  await walk('left', game.button('Add a monster'))
  await pad.press('confirm')
  await expect(game.text('2 monsters')).toBeVisible()
  await walk('up', game.button('Redo'))
  await walk('right', game.button('Save'))
  await pad.press('confirm')
  await pad.press('down')
  await walk('right', game.button('Use this name'))
  await pad.press('confirm')
  await expect(game.text('Roster saved.')).toBeVisible()
})

test('a file’s encoding is detected, and another can be chosen', async ({ game }) => {
  await openRosters(game)
  const name = Buffer.from('835283508adb', 'hex')
  await importFile(
    game,
    'old.csv',
    Buffer.concat([Buffer.from('Name,Type,Strength\n'), name, Buffer.from(',Bug,40\n')]),
  )
  await expect(game.button(/^コケ丸 Bug/)).toBeVisible()
  await expect(game.text(/shift_jis was assumed/)).toBeVisible()
  await game.button(/^Encoding/).click()
  await game.button(/^Western European/).click()
  await expect(game.button(/^ƒRƒPŠÛ Bug/)).toBeVisible()
})

test('a picture is explained, and unclear columns are asked for', async ({ game }) => {
  await openRosters(game)
  await importFile(game, 'cat.csv', readFileSync('resources/icon.png'))
  await expect(game.text(/This is a picture/)).toBeVisible()
  await dropFile(game, 'huge.csv', Buffer.alloc(21 * 1024 * 1024, 'a'))
  await expect(game.text(/larger than 20 MB/)).toBeVisible()

  await importFile(game, 'odd.csv', 'No,Critter,Type,HP,Bite\n1,Pip,Bug,40,2\n')
  await expect(game.button('Save roster')).toBeDisabled()
  await game.button('Name: Choose…').click()
  await game.button('Critter Pip').click()
  await game.button('Strength: Choose…').click()
  await game.button('HP 40').click()
  await game.button('Bite 2').click()
  await game.button('Done').click()
  await expect(game.button(/^Pip Bug · 42/)).toBeVisible()
})

test('the workshop adds, changes, deletes and undoes, and its export imports back', async ({
  game,
}) => {
  await importPond(game)
  await game.button('Edit Pond').click()
  await game.button('Add a monster').click()
  await expect(field(game, 'Name')).toBeFocused()
  await game.page.keyboard.type('Zoé')
  await expect(game.text(/Another monster has this name/)).toBeVisible()
  await field(game, 'Name').fill('Brie')
  await field(game, 'Strength').fill('500')
  await game.page.getByRole('radio', { name: '4 stars' }).check()
  await expect(game.text('1,901 in 3,901')).toBeVisible()
  await game.button(/^Type: /).click()
  await field(game, 'Or make up a type').fill('cheese')
  await game.button('Use it').click()
  await game.button('Evolves into: Nothing').click()
  await field(game, 'Find a monster').fill('zoe')
  await game.button('Zoé Water').click()
  await game.button('Done').click()

  await row(game, 'Zoé').click()
  await game.button('Delete this monster').click()
  await expect(row(game, 'Zoé')).toHaveCount(0)
  await game.button('Undo').click()
  await field(game, 'Strength').fill('7')
  await game.page.keyboard.press('ControlOrMeta+z')
  await game.button('Save').click()
  await expect(game.button('Save')).toBeDisabled()
  await game.button('Back').click()

  const exported = readFileSync(await exportRoster(game, 'Pond'), 'utf8')
  expect(exported).toBe(
    "\uFEFFName,Type,Strength,Rarity,Evolves into\r\nZoé,Water,300,1,\r\n'=1+1,Psychic,420,3,\r\nBrie,Cheese,500,4,Zoé\r\n",
  )
  await importFile(game, 'Twin.csv', exported)
  await game.button('Save roster').click()
  expect(readFileSync(await exportRoster(game, 'Twin'), 'utf8')).toBe(exported)
})

test('a row keeps the focus when it is scrolled far out of sight', async ({ game }) => {
  await openRosters(game)
  await game.button('Edit a copy of Grassy Fields').click()
  await row(game, 'Ivysaur').click()
  await game.page.mouse.wheel(0, 100_000)
  await expect(row(game, 'Mew')).toBeInViewport()
  await expect(row(game, 'Ivysaur')).toBeFocused()
  await game.page.keyboard.press('ArrowDown')
  await expect(row(game, 'Venusaur')).toBeFocused()
  await expect(row(game, 'Venusaur')).toBeInViewport()
})

test('undoing a rolled name brings back the typed one, on a Russian keyboard too', async ({
  game,
}) => {
  await openRosters(game)
  await game.button('Edit a copy of Grassy Fields').click()
  await field(game, 'Name').fill('Sprout')
  await game.button('Make up a name').click()
  await expect(field(game, 'Name')).not.toHaveValue('Sprout')
  const devTools = await game.page.context().newCDPSession(game.page)
  const controlZ = { type: 'rawKeyDown', modifiers: 2, code: 'KeyZ', key: 'я' }
  await devTools.send('Input.dispatchKeyEvent', controlZ)
  await expect(field(game, 'Name')).toHaveValue('Sprout')
})

test('focus stays on the screen when a roster is deleted', async ({ game }) => {
  await importPond(game)
  await game.button('Delete Pond').click()
  await expect(game.button('Cancel')).toBeFocused()
  await game.page.keyboard.press('ArrowRight')
  await game.page.keyboard.press('Enter')
  await expect(game.button('Delete Pond')).toHaveCount(0)
  await expect(game.page.locator('main :focus')).toHaveCount(1)
})

test('unsaved work is not lost without asking', async ({ game }) => {
  await openRosters(game)
  await game.button('Edit a copy of Grassy Fields').click()
  await field(game, 'Name').fill('Sprout')
  await game.page.keyboard.press('Escape')
  await game.button('Keep working').click()

  await game.inWindow((window) => window.close())
  await game.button('Keep working').click()

  await game.button('Save').click()
  await game.button('Use this name').click()
  await game.button('Back').click()
  await expect(game.text('151 monsters · 15 types')).toHaveCount(2)
})

for (const { name, settings, language, size, check } of SMALL_WINDOW_WALKS) {
  test(`the screens are accessible ${name}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language })
    game.typed = [
      'Our class',
      'Typ',
      'Name',
      'Stärke',
      'Gras',
      'Mössling',
      'Pip',
      'Oops',
      'lots',
      'M'.repeat(80),
    ]
    await game.resize(...size)
    await openRosters(game)
    await importFile(
      game,
      `${'W'.repeat(40)}.csv`,
      `${MESSY}\n${'M'.repeat(80)};${'W'.repeat(80)};9`,
    )
    await game.button('Strength: Stärke').click()
    await check(game)
    await game.button('Cancel').click()
    await check(game)
    await game.button('Go on without 2 rows').click()
    await game.button(/^Edit W/).waitFor()
    await check(game)
    await game.button(/^Delete W/).click()
    await check(game)
    await game.button('Delete').click()
    await game.button('Recently deleted').click()
    await game.button(/^Bring back W/).waitFor()
    await check(game)
    await game.button(/^Bring back W/).click()
    await game.button(/^Edit W/).click()
    await row(game, 'W+').click()
    await check(game)
    await game.button(/^Type: /).click()
    await check(game)
  })
}
