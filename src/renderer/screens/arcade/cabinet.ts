import type { Standing } from '@game/arcade/rules'
import type { Command } from '@shared/commands'
import type { Component } from 'vue'
import type { MessageKey } from '@shared/locales/language'
import type { Livery } from './art/cabinet'

export interface Control {
  readonly label: MessageKey
  readonly commands: readonly Command[]
  readonly isForSecondPlayer?: boolean
}

export interface Figure {
  readonly label: string
  readonly value: string
}

export type Outcome = Pick<Standing, 'score' | 'figures'>

/** All that the shared screens need to know to show one game. */
export interface Cabinet {
  readonly livery: Livery
  readonly controls: readonly Control[]
  /** Takes the place of the arcade's tent behind the game's screens. */
  readonly Backdrop?: Component
  /** Draws the run, plays its sounds and takes its presses. Its prop is `run`. */
  readonly Board: Component
  /** Stands in the header. Its prop is `run`. */
  readonly Scoreboard: Component
  /** A result in a few words, as best results are listed. */
  summaryOf(outcome: Outcome): string
  /** What the result screen shows, the main thing first. */
  figuresOf(outcome: Outcome): readonly Figure[]
}
