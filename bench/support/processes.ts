import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

// These read Linux's /proc.
const TICKS_A_SECOND = 100

function readProc(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return '' // The process has ended.
  }
}

/** The fields after the process's name, which may itself hold spaces. */
const statOf = (pid) => readProc(pid, 'stat').split(') ').at(-1).split(' ').map(Number)

function familyOf(root) {
  const all = readdirSync('/proc').map(Number).filter(Boolean)
  const parents = new Map(all.map((pid) => [pid, statOf(pid)[1]]))
  const descends = (pid) => pid === root || (parents.has(pid) && descends(parents.get(pid)))
  return all.filter(descends)
}

const sumOver = (root, amountOf) =>
  familyOf(root).reduce((sum, pid) => sum + (amountOf(pid) || 0), 0)

/** The proportional set size of a process and all its descendants. */
export const memoryMiB = (root) =>
  sumOver(root, (pid) => Number(/^Pss: +(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1])) / 1024

/** The share of one core that a process and all its descendants use over a while. */
export async function cpuPercent(root, seconds) {
  const ticks = () => sumOver(root, (pid) => statOf(pid)[11] + statOf(pid)[12])
  const before = ticks()
  await sleep(seconds * 1000)
  return (100 * (ticks() - before)) / TICKS_A_SECOND / seconds
}
