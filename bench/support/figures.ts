export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.min(Math.ceil(share * sorted.length), sorted.length) - 1]
}

export const median = (values) => percentile(values, 0.5)

const rounded = (value) => Number(value.toPrecision(value >= 1000 ? 4 : 3))

/** One line of the report. `target` is `{ most }`, `{ least }` or absent. */
export function figure(name, value, unit, { most = undefined, least = undefined } = {}) {
  const target = most === undefined ? `at least ${least}` : `at most ${most}`
  const verdict = value > most || value < least ? 'MISSED' : 'met'
  const hasTarget = most !== undefined || least !== undefined
  const measured = `${rounded(value)} ${unit}`
  return `${name.padEnd(62)} ${measured.padEnd(14)} ${hasTarget ? `${target}: ${verdict}` : ''}`
}
