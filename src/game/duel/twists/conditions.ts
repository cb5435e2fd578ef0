import type { MoveKind } from '../moves'
import type { Party, Test } from './clauses'

export const using =
  (kind: MoveKind): Test =>
  ({ own }) =>
    own.kind === kind

export const facing =
  (kind: MoveKind): Test =>
  ({ foe }) =>
    foe.kind === kind

export const fromRound =
  (first: number): Test =>
  ({ round }) =>
    round >= first

/** With Guard or with Thorns. */
export const isGuarding = ({ rule }: Party): boolean => rule?.guards === true

export const isHitting = ({ rule }: Party): boolean => rule !== null && rule.damage !== null

export const afterAFaint: Test = ({ own }) => own.left?.fainted === true
