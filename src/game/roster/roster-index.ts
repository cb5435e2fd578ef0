import { monsterText, type Monster, type Roster } from './monster'

/** A roster, grouped by type in file order. */
export class RosterIndex {
  readonly #byType = new Map<string, Monster[]>()
  readonly #byName = new Map<string, Monster>()

  constructor(readonly monsters: Roster) {
    for (const monster of monsters) {
      const group = this.#byType.get(monster.type) ?? []
      group.push(monster)
      this.#byType.set(monster.type, group)
      this.#byName.set(monster.name, monster)
    }
  }

  get types(): readonly string[] {
    return [...this.#byType.keys()]
  }

  ofType(type: string): readonly Monster[] {
    return this.#byType.get(type) ?? []
  }

  countOf(type: string): number {
    return this.ofType(type).length
  }

  at(type: string, position: number): Monster | undefined {
    return this.ofType(type)[position]
  }

  has(name: string): boolean {
    return this.#byName.has(name)
  }

  /** For names out of a game's state, which are checked against the roster when it is loaded. */
  named(name: string): Monster {
    const monster = this.#byName.get(name)
    if (!monster) throw new RangeError(`The roster has no monster named ${name}.`)
    return monster
  }

  listing(type: string): string {
    const entries = this.ofType(type).map(
      (monster, position) => `${position}) ${monsterText(monster)}`,
    )
    return [`TYPE: ${type}`, ...entries].join('\n')
  }
}
