import type { Duel } from '../duel/duel'
import type { Team } from '../duel/team'
import type { Run } from '../gauntlet/state'
import type { Setup } from '../gauntlet/view-types'
import { ok, refuse, type Result } from '../lib/result'
import type { RosterIndex } from '../roster/roster-index'
import { pack, unpack, type Field, type FieldReader } from './digits'
import { duelFields, readDuel, readTeam, teamFields, type FinishedDuel } from './duel-fields'
import { seal, unseal, type CodeKind, type CodeRefusal } from './envelope'
import { fingerprintOf } from './fingerprint'
import { readRun, readSetup, runFields, setupFields } from './run-fields'

type Contents =
  | { readonly kind: 'team'; readonly team: Team }
  | { readonly kind: 'seed'; readonly setup: Setup }
  | ({ readonly kind: 'duel' } & FinishedDuel)
  | { readonly kind: 'run'; readonly run: Run }

/** `code` is the code as the game writes it. */
export type Challenge = Contents & { readonly code: string }

const codeOf = (kind: CodeKind, fields: readonly Field[], roster: RosterIndex): string =>
  seal({ kind, roster: fingerprintOf(roster), payload: pack(fields) })

/** For a legal team of the roster. */
export const teamCode = (team: Team, roster: RosterIndex): string =>
  codeOf('team', teamFields(team, roster), roster)

export const seedCode = (setup: Setup, roster: RosterIndex): string =>
  codeOf('seed', setupFields(setup), roster)

export const runCode = (run: Run): string => codeOf('run', runFields(run), run.roster)

/** Undefined unless the code would give back this very duel: a finished one, of plain teams. */
export function duelCode(duel: Duel, roster: RosterIndex): string | undefined {
  const fields = duelFields(duel, roster)
  if (fields.some(({ choice }) => choice < 0)) return undefined
  const read = readCode(codeOf('duel', fields, roster), roster)
  const isSame = read.ok && read.value.kind === 'duel' && textOf(read.value.duel) === textOf(duel)
  return isSame ? read.value.code : undefined
}

export function readCode(text: string, roster: RosterIndex): Result<Challenge, CodeRefusal> {
  const envelope = unseal(text)
  if (!envelope.ok) return envelope
  const { kind, roster: fingerprint, payload } = envelope.value
  if (fingerprint !== fingerprintOf(roster)) return refuse({ code: 'code-other-roster' })
  const contents = contentsOf(kind, unpack(payload), roster)
  // Writing it again checks the score against the replay, and that nothing is left over.
  const isTrue = contents && pack(fieldsOf(contents, roster)) === payload
  return isTrue ? ok({ ...contents, code: seal(envelope.value) }) : refuse({ code: 'code-false' })
}

function contentsOf(kind: CodeKind, read: FieldReader, roster: RosterIndex): Contents | undefined {
  switch (kind) {
    case 'team': {
      const team = readTeam(read, roster)
      return team && { kind, team }
    }
    case 'seed':
      return { kind, setup: readSetup(read) }
    case 'duel': {
      const finished = readDuel(read, roster)
      return finished && { kind, ...finished }
    }
    case 'run':
      return { kind, run: readRun(read, roster) }
  }
}

function fieldsOf(contents: Contents, roster: RosterIndex): Field[] {
  switch (contents.kind) {
    case 'team':
      return teamFields(contents.team, roster)
    case 'seed':
      return setupFields(contents.setup)
    case 'duel':
      return duelFields(contents.duel, roster)
    case 'run':
      return runFields(contents.run)
  }
}

/** With every object's keys in order, since a duel that was loaded has its schema's. */
const textOf = (duel: Duel): string =>
  JSON.stringify(duel, (_, value: unknown) =>
    value instanceof Object && !Array.isArray(value)
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  )
