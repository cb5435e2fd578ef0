import type { ClassicRefusal } from '@game/classic/events'
import { classicActionSchema } from '@game/classic/schema'
import type { Result } from '@game/result'
import type { NameRefusal } from '@game/trainer/name'
import * as z from 'zod'
import type { RosterProblem } from './csv/read-roster'
import type { Settings } from './settings'
import { settingsSchema } from './settings-schema'
import type { Session, TrainerList, Turn, WindowState } from './views'

export type Refusal =
  | ClassicRefusal
  | NameRefusal
  | RosterProblem
  | { readonly code: 'save-failed' | 'unexpected'; readonly cause: string }
  | { readonly code: 'stale' | 'no-such-trainer' | 'no-trainer-open' | 'bad-request' }

export type Reply<Value> = Result<Value, Refusal>

export interface Startup {
  readonly version: string
  readonly settings: Settings
  readonly window: WindowState
  readonly trainers: TrainerList
  /** Not null when the page reloads in the middle of play. */
  readonly session: Session | null
}

/** Pairs the schema of a request with the type of its reply, which exists only for the compiler. */
const replying =
  <Value>() =>
  <Request extends z.ZodType>(request: Request): { request: Request; reply?: Value } => ({
    request,
  })

const nothing = z.void()
const id = z.uuid()
const name = z.string()

/** Everything that the renderer may ask. The preload and the gateway are both made from it. */
export const contract = {
  startUp: replying<Startup>()(nothing),
  createTrainer: replying<Session>()(z.object({ name, rules: z.literal('classic') })),
  openTrainer: replying<Session>()(z.object({ id })),
  closeTrainer: replying<TrainerList>()(nothing),
  renameTrainer: replying<TrainerList>()(z.object({ id, name })),
  deleteTrainer: replying<TrainerList>()(z.object({ id })),
  act: replying<Turn>()(z.object({ revision: z.int(), action: classicActionSchema })),
  saveSettings: replying<null>()(settingsSchema),
  setFullScreen: replying<null>()(z.boolean()),
  copyText: replying<null>()(z.string().max(10_000_000)),
  openSaveFolder: replying<null>()(nothing),
  quit: replying<null>()(nothing),
}

export type Method = keyof typeof contract
export type RequestOf<M extends Method> = z.infer<(typeof contract)[M]['request']>
export type ValueOf<M extends Method> = Required<(typeof contract)[M]>['reply']

export const METHODS = Object.keys(contract) as Method[]

export type Overlay = 'settings' | 'help' | 'about'

/** What main tells the renderer unasked. */
export type Notice =
  | { readonly type: 'window'; readonly window: WindowState }
  | { readonly type: 'show'; readonly overlay: Overlay }

export const NOTICE_CHANNEL = 'notice'

export type Bridge = {
  readonly [M in Method]: (request: RequestOf<M>) => Promise<Reply<ValueOf<M>>>
} & {
  /** Returns its own clean-up. */
  readonly onNotice: (listener: (notice: Notice) => void) => () => void
}
