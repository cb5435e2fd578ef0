import { fitsLabel, MAX_LABEL_LENGTH } from '@game/roster/limits'
import type { Note, Noted } from './reading'

/** Leaves room for a space and five digits. */
const STEM_LENGTH = MAX_LABEL_LENGTH - 6

interface Named {
  readonly line: number
  readonly name: string
  readonly form: string
}

/** Tells repeated names apart by their forms, or else by numbers. Other names never change. */
export function withDistinctNames<Row extends Named>(rows: readonly Row[]): Noted<Row[]> {
  const counts = new Map<string, number>()
  for (const { name } of rows) counts.set(name, (counts.get(name) ?? 0) + 1)
  const given = new Set<string>()
  const isFree = (name: string): boolean => !counts.has(name) && !given.has(name)
  const lastNumbers = new Map<string, number>()

  function numbered(name: string): string {
    const stem = fitsLabel(name, STEM_LENGTH) ? name : [...name].slice(0, STEM_LENGTH).join('')
    let number = (lastNumbers.get(stem) ?? 1) + 1
    while (!isFree(`${stem} ${number}`)) number++
    lastNumbers.set(stem, number)
    return `${stem} ${number}`
  }

  const notes: Note[] = []
  const distinct = rows.map((row) => {
    const { line, name: value } = row
    const byForm = counts.get(value) === 1 ? undefined : nameWithForm(row)
    const formHelps = byForm !== undefined && isFree(byForm)
    const name = formHelps ? byForm : given.has(value) ? numbered(value) : value
    given.add(name)
    if (name === value) return row
    notes.push({ code: formHelps ? 'named-by-form' : 'numbered', line, value, result: name })
    return { ...row, name }
  })
  return [distinct, notes]
}

function nameWithForm({ name, form }: Named): string | undefined {
  const full = form.includes(name) ? form : `${name} (${form})`
  return form && fitsLabel(full) ? full : undefined
}
