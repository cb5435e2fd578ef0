/** A release can be undone until the next action, which starts from the game that this gives. */
export function withoutLastRelease<Game extends { readonly lastRelease?: unknown }>(
  game: Game,
): Game {
  if (!game.lastRelease) return game
  const settled: Omit<Game, 'lastRelease'> & { lastRelease?: unknown } = { ...game }
  delete settled.lastRelease
  return settled as Game
}
