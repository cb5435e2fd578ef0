import { monsterText, type Monster } from '../roster/monster'

export const MAX_PARTY = 6
export const MAX_CAPSULES = 10

interface TrainerStats {
  readonly name: string
  readonly capsules: number
  readonly party: readonly Monster[]
}

export function trainerText({ name, capsules, party }: TrainerStats): string {
  const heading = ['Trainer Stats:', name, `Capsules: ${capsules}`, 'Monsters:']
  return [...heading, ...party.map(monsterText)].join('\n')
}
