import type { ResearchTask } from '../ids'
import type { AdventureGame } from '../state'
import type { Turn } from '../turn'
import type { Species } from '../world/world'
import { hasSeen, isAmong } from './census'
import { advanceRequests } from './requests'

/** A game has these, and so has the index in its view. */
type Findings = Pick<AdventureGame, 'caught' | 'seen' | 'research'>

export interface TaskView {
  readonly task: ResearchTask
  readonly done: boolean
  readonly coins: number
}

const COINS: Record<ResearchTask, (species: Species) => number> = {
  meet: () => 5,
  'catch-again': ({ rarity }) => 15 + 5 * rarity,
  win: () => 20,
  evolve: () => 40,
}

/** To win with a monster is to win a duel with it, or to make a catch with it as the partner. */
const tasksOf = ({ evolvesInto }: Species): ResearchTask[] => [
  'meet',
  'catch-again',
  evolvesInto.length > 0 ? 'evolve' : 'win',
]

export const isDone = (findings: Findings, name: string, task: ResearchTask): boolean =>
  task === 'meet' ? hasSeen(findings, name) : isAmong(findings.research[task], name)

export function researchOf(species: Species, findings: Findings): TaskView[] {
  return tasksOf(species).map((task) => ({
    task,
    done: isDone(findings, species.name, task),
    coins: COINS[task](species),
  }))
}

/** Not counting the first task of each species, which is only to meet it. */
export const tasksDone = ({ research }: Findings): number =>
  Object.values(research).reduce((sum, names) => sum + names.length, 0)

/** Pays for the task, if it is one of the species' and is still to be done. */
export function finishTask(turn: Turn, species: Species, task: ResearchTask): void {
  const { name } = species
  const { seen, research } = turn.game
  if (!tasksOf(species).includes(task) || isDone(turn.game, name, task)) return
  if (task === 'meet') turn.update({ seen: [...seen, name] })
  else turn.update({ research: { ...research, [task]: [...research[task], name] } })
  const coins = COINS[task](species)
  turn.earn(coins)
  turn.tell({ type: 'research-done', name, task, coins })
  if (task !== 'meet') advanceRequests(turn, ({ kind }) => kind === 'research')
}
