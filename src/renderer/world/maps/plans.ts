import { MEADOW } from '../art/biomes'
import type { MapId } from '../types'
import type { Plan } from './plan'

const FIELDS: Plan = {
  size: [2560, 1600],
  biome: MEADOW,
  clearing: '160,420 700,350 1400,360 2080,420 2140,900 2060,1380 1200,1420 220,1380 130,900',
  paths: [[76, '700,250 700,480 820,700 1200,860 1700,1000']],
  tallGrass: ['300,700 560,660 620,860 360,920', '1200,520 1520,500 1560,700 1260,720'],
  props: { greatTree: '1760,860', apple: '400,1160 1000,1200' },
  gate: [700, 370],
  lair: [1760, 960],
  welcome: [930, 580],
  haunts: '450,800 1380,620 900,1000 1400,1150 600,1200',
  findSpots: '500,520 1100,700 1500,900 800,1300',
}

export const PLANS: Record<MapId, Plan> = {
  village: FIELDS,
  fields: FIELDS,
  lake: FIELDS,
  caves: FIELDS,
  ridge: FIELDS,
  marsh: FIELDS,
  summit: FIELDS,
  ranch: { ...FIELDS, gate: undefined },
}
