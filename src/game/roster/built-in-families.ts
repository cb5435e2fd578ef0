import type { Roster } from './monster'

/** Each line runs from a first stage to a last. A family that branches has a line a branch. */
const LINES: readonly (readonly string[])[] = [
  ['Bulbasaur', 'Ivysaur', 'Venusaur'],
  ['Charmander', 'Charmeleon', 'Charizard'],
  ['Squirtle', 'Wartortle', 'Blastoise'],
  ['Caterpie', 'Metapod', 'Butterfree'],
  ['Weedle', 'Kakuna', 'Beedrill'],
  ['Pidgey', 'Pidgeotto', 'Pidgeot'],
  ['Rattata', 'Raticate'],
  ['Spearow', 'Fearow'],
  ['Ekans', 'Arbok'],
  ['Pikachu', 'Raichu'],
  ['Sandshrew', 'Sandslash'],
  ['Nidoran♀', 'Nidorina', 'Nidoqueen'],
  ['Nidoran♂', 'Nidorino', 'Nidoking'],
  ['Clefairy', 'Clefable'],
  ['Vulpix', 'Ninetales'],
  ['Jigglypuff', 'Wigglytuff'],
  ['Zubat', 'Golbat'],
  ['Oddish', 'Gloom', 'Vileplume'],
  ['Paras', 'Parasect'],
  ['Venonat', 'Venomoth'],
  ['Diglett', 'Dugtrio'],
  ['Meowth', 'Persian'],
  ['Psyduck', 'Golduck'],
  ['Mankey', 'Primeape'],
  ['Growlithe', 'Arcanine'],
  ['Poliwag', 'Poliwhirl', 'Poliwrath'],
  ['Abra', 'Kadabra', 'Alakazam'],
  ['Machop', 'Machoke', 'Machamp'],
  ['Bellsprout', 'Weepinbell', 'Victreebel'],
  ['Tentacool', 'Tentacruel'],
  ['Geodude', 'Graveler', 'Golem'],
  ['Ponyta', 'Rapidash'],
  ['Slowpoke', 'Slowbro'],
  ['Magnemite', 'Magneton'],
  ['Doduo', 'Dodrio'],
  ['Seel', 'Dewgong'],
  ['Grimer', 'Muk'],
  ['Shellder', 'Cloyster'],
  ['Gastly', 'Haunter', 'Gengar'],
  ['Drowzee', 'Hypno'],
  ['Krabby', 'Kingler'],
  ['Voltorb', 'Electrode'],
  ['Exeggcute', 'Exeggutor'],
  ['Cubone', 'Marowak'],
  ['Koffing', 'Weezing'],
  ['Rhyhorn', 'Rhydon'],
  ['Horsea', 'Seadra'],
  ['Goldeen', 'Seaking'],
  ['Staryu', 'Starmie'],
  ['Magikarp', 'Gyarados'],
  ['Eevee', 'Vaporeon'],
  ['Eevee', 'Jolteon'],
  ['Eevee', 'Flareon'],
  ['Omanyte', 'Omastar'],
  ['Kabuto', 'Kabutops'],
  ['Dratini', 'Dragonair', 'Dragonite'],
]

/** The built-in roster with its evolutions, for which the roster file has no column. */
export function withBuiltInFamilies(roster: Roster): Roster {
  const names = new Set(roster.map(({ name }) => name))
  return roster.map((monster) => {
    const evolvesInto = LINES.filter((line) => line.includes(monster.name))
      .flatMap((line) => line[line.indexOf(monster.name) + 1] ?? [])
      .filter((name) => names.has(name))
    return evolvesInto.length > 0 ? { ...monster, evolvesInto } : monster
  })
}
