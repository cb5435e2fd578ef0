import { execFileSync } from 'node:child_process'
import {
  appendFileSync,
  chmodSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { ask, logOf, readJson, toast, trainerFolders } from '../saves/support'
import { amountField, buyCapsules, EXPLORE, startClassic } from '../support/classic'
import { expect, test } from '../support/fixtures'
import { asOrdinaryUser, onSmallDisk } from './machines'

const statesIn = (folder) => ['a', 'b'].map((copy) => readJson(folder, `state-${copy}.json`))

/** A purchase is refused while the disk is at fault, and goes through once it is mended. */
async function expectRefusalThenPlay(game, folder, { cause, spoil = () => undefined, mend }) {
  await game.button('Enter the shop').click()
  await amountField(game).fill('6')
  // A file size limit would also break the shared memory that new pictures need.
  await game.settle()
  await spoil()
  const before = statesIn(folder)
  await game.button('Buy').click()
  const message = game.text(/could not save, so nothing has changed/).first()
  await expect(message).toHaveText(new RegExp(`^\\W*${cause}[^/]*$`))
  await expect(game.text('Capsules: 0')).toBeVisible()
  expect((await ask(game, 'startUp')).value.session.trainer.game.capsules).toBe(0)
  expect(statesIn(folder)).toEqual(before)

  await mend()
  await game.button('Buy').click()
  await expect(game.text('Capsules: 6')).toBeVisible()
  expect(statesIn(folder).map((state) => state.game.capsules)).toEqual([6, 6])
}

async function continueOnlyToLook(game) {
  await game.button('Continue').click()
  await game.button(EXPLORE).waitFor()
  await expect(toast(game)).toContainText('can’t save just now')
}

function fill({ reach, userData }) {
  const filler = reach(path.join(userData, '../filler'))
  expect(() => appendFileSync(filler, Buffer.alloc(32 * 2 ** 20))).toThrow('ENOSPC')
  return () => rmSync(filler)
}

test('a short write, under a file size limit', async ({ game }) => {
  await startClassic(game)
  const pid = await game.app.evaluate(() => {
    // Otherwise the limit ends the process instead of shortening the write.
    process.on('SIGXFSZ', () => undefined)
    return process.pid
  })
  const limit = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`])
  await expectRefusalThenPlay(game, trainerFolders(game.userData)[0], {
    cause: 'The disk is full or failing',
    spoil: () => limit(100),
    mend: () => limit('unlimited'),
  })
})

test('a disk that fills up during play', () =>
  onSmallDisk(async (disk) => {
    const game = await disk.launch()
    await startClassic(game)
    let makeRoom
    await expectRefusalThenPlay(game, trainerFolders(disk.reach(disk.userData))[0], {
      cause: 'The disk is full',
      spoil: () => (makeRoom = fill(disk)),
      mend: () => makeRoom(),
    })
  }))

test('a full disk at the start, with a damaged copy to set aside', () =>
  onSmallDisk(async (disk) => {
    const first = await disk.launch()
    await startClassic(first)
    await first.close()
    const [folder] = trainerFolders(disk.reach(disk.userData))
    writeFileSync(path.join(folder, 'state-a.json'), '{"form')
    const makeRoom = fill(disk)

    const game = await disk.launch()
    await expect(game.text(/was restored from the other/).first()).toBeVisible()
    expect(readFileSync(path.join(folder, 'state-a.json.damaged-1'), 'utf8')).toBe('{"form')
    // Chromium frees a little as it starts. If that lets a save through, fill the disk again.
    await game.settle()
    await expect(async () => {
      if (await game.button(EXPLORE).isVisible()) await game.button('Switch trainer').click()
      await game.button('Continue').waitFor()
      fill(disk)
      await continueOnlyToLook(game)
    }).toPass()
    makeRoom()
    await game.button('Enter the shop').click()
    await game.button('Buy').click()
    await expect(game.text('Capsules: 10')).toBeVisible()
    expect(statesIn(folder).map((state) => state.game.capsules)).toEqual([10, 10])
  }))

test('files that something else holds, so that they can’t be replaced', () =>
  onSmallDisk(async (disk) => {
    const game = await disk.launch()
    await startClassic(game)
    const [folder] = trainerFolders(disk.reach(disk.userData))
    const held = ['a', 'b'].map((copy) =>
      path.join(disk.userData, 'saves', path.basename(folder), `state-${copy}.json`),
    )
    // Renaming over a mount point fails with EBUSY, as it does over an open file on Windows.
    await expectRefusalThenPlay(game, folder, {
      cause: 'Another program is using the file',
      spoil: () => held.forEach((file) => disk.run('mount', '--bind', file, file)),
      mend: () => held.forEach((file) => disk.run('umount', file)),
    })
  }))

test('one held file costs no action, and is mended once it is free', () =>
  onSmallDisk(async (disk) => {
    const game = await disk.launch()
    await startClassic(game)
    const [folder] = trainerFolders(disk.reach(disk.userData))
    const held = path.join(disk.userData, 'saves', path.basename(folder), 'state-a.json')
    const capsules = () => statesIn(folder).map((state) => state.game.capsules)
    disk.run('mount', '--bind', held, held)
    await buyCapsules(game, 6)
    expect(capsules()).toEqual([0, 6])
    disk.run('umount', held)
    await expect.poll(capsules).toEqual([6, 6])
  }))

test('a read-only folder, as an ordinary user, in play and at the start', () =>
  asOrdinaryUser(async ({ launch, userData }) => {
    const first = await launch()
    expect(await first.app.evaluate(() => process.getuid())).not.toBe(0)
    await startClassic(first)
    const [folder] = trainerFolders(userData)
    chmodSync(folder, 0o555)
    expect(
      (await ask(first, 'renameTrainer', { id: path.basename(folder), name: 'Kim' })).error.code,
    ).toBe('save-failed')
    expect(logOf(first)).toContain('EACCES')
    await first.close()

    execFileSync('chmod', ['-R', 'a-w', userData])
    const game = await launch()
    await continueOnlyToLook(game)
    await expectRefusalThenPlay(game, folder, {
      cause: 'The file or its folder is read-only',
      mend: () => execFileSync('chmod', ['-R', 'u+w', userData]),
    })
  }))

test('a newer copy that can’t be read for a while is not taken for a damaged one', () =>
  asOrdinaryUser(async ({ launch, userData }) => {
    const first = await launch()
    await startClassic(first)
    await first.close()
    const [folder] = trainerFolders(userData)
    const [state] = statesIn(folder)
    const newer = path.join(folder, 'state-b.json')
    writeFileSync(
      newer,
      JSON.stringify({
        ...state,
        checksum: undefined,
        sequence: state.sequence + 1,
        game: { ...state.game, capsules: 9 },
      }),
    )
    chmodSync(newer, 0o000)
    const names = readdirSync(folder)

    const game = await launch()
    await expect(game.page.getByRole('main')).toContainText('can’t be read just now')
    expect(readdirSync(folder)).toEqual(names)
    chmodSync(newer, 0o644)
    await game.button('Look again').click()
    await game.button('Continue').click()
    await expect(game.text('Capsules: 9')).toBeVisible()
  }))
