import { clamp } from '@game/lib/clamp'
import { roll, stepsToEnd, type Ball } from '@game/arcade/snakepong/ball'
import { COURT, STEPS_PER_SECOND } from '@game/arcade/snakepong/court'
import { add, same } from '@game/arcade/snakepong/geometry'
import { drawNormal } from '@game/arcade/snakepong/paddle'
import type { Direction } from '@game/arcade/snakepong/snake'
import type { SnakepongState } from '@game/arcade/snakepong/snakepong'
import type { Dice } from '@game/lib/random'
import { bestRoute, type Outlook, type Route } from './snakepong-route'

export interface Skill {
  /** How old its picture of the ball is, and how long it keeps to a plan. */
  readonly reactionSeconds: number
  /** The deviation of its guess at the ball's height, in cells for each second ahead. */
  readonly aimError: number
  /** The share of its turns that come a step late. */
  readonly lateTurns: number
}

/** Easy draws the ball's path, which takes out some of the guessing. */
const AIM_ERROR_WITH_PATH = 0.5
const HOME = { x: COURT.width - 6, y: COURT.height / 2 }
const STEPS_AHEAD = 5

/** What the bot makes of a ball seen `age` steps ago, misjudging it by `drift` cells a step. */
function outlookOn(ball: Ball, age: number, drift: number): Outlook {
  const guess = (steps: number): Ball => {
    const expected = roll(ball, steps)
    return { ...expected, position: add(expected.position, { x: 0, y: drift * steps }) }
  }
  const stepsToHome = (HOME.x - ball.position.x) / ball.velocity.x
  const encounter = Math.min(Math.max(stepsToHome, age + STEPS_AHEAD), stepsToEnd(ball))
  const { x, y } = ball.velocity.x > 0 ? guess(encounter).position : HOME
  return {
    guesses: Array.from({ length: STEPS_AHEAD }, (_, step) => guess(age + step + 1)),
    target: { x: Math.min(x + 1, COURT.width - 3), y: clamp(y, 2, COURT.height - 2) },
  }
}

/** A player: given each state in turn, it answers with the keys that it presses. */
export function createBot(skill: Skill, dice: Dice): (state: SnakepongState) => Direction[] {
  const delay = Math.round(skill.reactionSeconds * STEPS_PER_SECOND)
  let seen: Ball[] = []
  let plan: Route['keys'] = []
  let misjudgement = 0

  return ({ phase, ball, snake, difficulty }) => {
    seen = phase.name === 'rally' ? [...seen, ball].slice(-delay - 2) : []
    const [earlier, noticed] = seen
    if (!earlier || !noticed || seen.length < delay + 2) {
      plan = []
      misjudgement = drawNormal(dice)
      return []
    }
    if (!same(earlier.velocity, noticed.velocity)) misjudgement = drawNormal(dice)

    if (plan.length === 0) {
      const error = skill.aimError * (difficulty === 'easy' ? AIM_ERROR_WITH_PATH : 1)
      const outlook = outlookOn(noticed, delay, (misjudgement * error) / STEPS_PER_SECOND)
      plan = bestRoute(snake, outlook)
        .keys.slice(0, delay)
        .flatMap((key) => (key && dice.fraction() < skill.lateTurns ? [undefined, key] : [key]))
    }
    const [key, ...rest] = plan
    plan = rest
    return key ? [key] : []
  }
}
