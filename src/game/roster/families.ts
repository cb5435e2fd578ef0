import type { Roster } from './monster'

export interface Kinship {
  /** From 1. */
  readonly stage: number
  /** Everyone related to it, itself included, by stage. The first gives the family its name. */
  readonly family: readonly string[]
  readonly evolvesInto: readonly string[]
}

type Links = ReadonlyMap<string, readonly string[]>

/** Reads `evolvesInto`, passing over names that the roster lacks. Cycles are harmless. */
export function traceFamilies(roster: Roster): ReadonlyMap<string, Kinship> {
  const names = new Set(roster.map(({ name }) => name))
  const children: Links = new Map(
    roster.map(({ name, evolvesInto }) => [
      name,
      [...new Set(evolvesInto)].filter((child) => child !== name && names.has(child)),
    ]),
  )
  const parents = reversed(children)
  const stages = stagesOf(children, parents)
  const stageOf = (name: string): number => stages.get(name) ?? 1

  const kinships = new Map<string, Kinship>()
  for (const name of names) {
    if (kinships.has(name)) continue
    const family = relativesOf(name, [children, parents]).sort((a, b) => stageOf(a) - stageOf(b))
    for (const member of family) {
      const evolvesInto = children.get(member) ?? []
      kinships.set(member, { stage: stageOf(member), family, evolvesInto })
    }
  }
  return kinships
}

function reversed(links: Links): Links {
  const back = new Map<string, string[]>()
  for (const [from, targets] of links) {
    for (const target of targets) {
      const sources = back.get(target) ?? []
      sources.push(from)
      back.set(target, sources)
    }
  }
  return back
}

function stagesOf(children: Links, parents: Links): ReadonlyMap<string, number> {
  const stages = new Map<string, number>()
  const descendFrom = (roots: readonly string[]): void => {
    const reached = new Map(roots.map((root) => [root, 1]))
    for (const [name, stage] of reached) {
      stages.set(name, stage)
      for (const child of children.get(name) ?? []) {
        if (!reached.has(child) && !stages.has(child)) reached.set(child, stage + 1)
      }
    }
  }
  descendFrom([...children.keys()].filter((name) => !parents.has(name)))
  // A cycle has no first stage, so its first member in the file stands in.
  for (const name of children.keys()) if (!stages.has(name)) descendFrom([name])
  return stages
}

function relativesOf(name: string, directions: readonly Links[]): string[] {
  const relatives = new Set([name])
  for (const member of relatives) {
    for (const links of directions) links.get(member)?.forEach((other) => relatives.add(other))
  }
  return [...relatives]
}
